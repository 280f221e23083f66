package check

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/reuse"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// codeVoice is a character or phrase that the project's own rules ban.
const codeVoice diag.Code = "voice"

// VoiceRule is one [[voice]] of zine.toml.
type VoiceRule struct {
	Ban    []string `toml:"ban"`
	Reason string   `toml:"reason"`
}

// Writing is all the text of a project.
type Writing struct {
	Chapters []*doc.Chapter
	Tables   []*table.Table
	// Lock, which may be nil, exempts the rows that it holds.
	Lock *table.Lock
	// Cards is the card templates' own text.
	Cards []doc.Text
	// File returns a text file by its path in messages, or nil. Waivers are read from it.
	File func(path string) *source.File
	// Kept has the work of earlier searches, or is nil.
	Kept *reuse.Store
}

// Voice warns of each banned character and phrase. The keys are those of the file that holds the rules.
func Voice(rules []VoiceRule, keys tomlfile.Keys, w Writing) diag.List {
	s := newSearch(w)
	for i, rule := range rules {
		if len(rule.Ban) == 0 || slices.ContainsFunc(rule.Ban, func(phrase string) bool { return strings.TrimSpace(phrase) == "" }) {
			s.problems.Add(diag.Errorf(diag.BadSetting, keys.At(fmt.Sprintf("voice[%d].ban", i)), "this voice rule has nothing to ban, or a blank among it").
				Hintf(`write it as ban = ["utilise", "in order to"]`))
			continue
		}
		for _, phrase := range rule.Ban {
			s.bans = append(s.bans, newBan(phrase, diag.Warningf(codeVoice, diag.Span{}, "%q is against this project's voice", phrase).Hintf("%s", rule.Reason)))
		}
	}
	if len(s.bans) == 0 {
		return s.problems
	}
	for _, chapter := range w.Chapters {
		s.unlessClean(searched{chapter: chapter}, func() { s.chapter(chapter) })
	}
	for _, t := range w.Tables {
		s.unlessClean(searched{table: t, lock: w.Lock}, func() { s.table(t) })
	}
	s.check(w.Cards...)
	return s.problems
}
