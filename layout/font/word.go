package font

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/diag"
)

const (
	// codeMissingCharacter is a character that no font has.
	codeMissingCharacter diag.Code = "missing-character"
	// codeUnsupportedScript is writing that zinedeck cannot set correctly, such as right-to-left text.
	codeUnsupportedScript diag.Code = "unsupported-script"
)

// Word is shaped text. The texts of its runs add up to the text that was shaped.
type Word struct {
	Runs []Run
	// Missing lists the characters that no font has, and Refused those of scripts that we
	// cannot set. Both are drawn as U+FFFD, for drafts.
	Missing, Refused []rune
	// damaged is the path of a font that failed while shaping.
	damaged string
}

// Run is the part of a word that one font draws.
type Run struct {
	Font   *Font
	Text   string
	Glyphs []Glyph
	// Advance is the sum of the glyphs' advances, in font units.
	Advance int32
}

// Problems reports the characters that could not be drawn.
func (w *Word) Problems(at diag.Span) diag.List {
	var problems diag.List
	if w.damaged != "" {
		problems.Add(badFont(w.damaged, errDamaged))
	}
	if len(w.Missing) > 0 {
		problem := diag.Errorf(codeMissingCharacter, at, "no font has %s", describe(w.Missing))
		if slices.ContainsFunc(w.Missing, unicode.IsControl) {
			problem = problem.Hintf("a control character is invisible in most editors: delete the word and type it again")
		} else {
			problem = problem.Hintf("%s, and it will be used for what the others lack",
				diag.Advice("put a font that has it in content/fonts/ (the fonts folder beside zine.toml)", "type another character; or put a font that has it in a folder called fonts, among your game’s files", diag.NoAction))
		}
		problems.Add(problem)
	}
	if len(w.Refused) > 0 {
		problems.Add(diag.Errorf(codeUnsupportedScript, at, "zinedeck cannot set %s writing correctly", scriptName(w.Refused[0])).
			Hintf("it sets left-to-right scripts whose letters keep their order, such as Latin, Greek and Cyrillic").
			Hintf("for a few words, place them as a picture"))
	}
	return problems
}

// describe names the first few characters, each by its look and its number.
func describe(characters []rune) string {
	const most = 5
	var names []string
	for _, r := range characters[:min(len(characters), most)] {
		if unicode.IsGraphic(r) {
			names = append(names, fmt.Sprintf("%c (%U)", r, r))
		} else {
			names = append(names, fmt.Sprintf("%U", r))
		}
	}
	if rest := len(characters) - most; rest > 0 {
		names = append(names, fmt.Sprintf("%d more", rest))
	}
	return diag.Join(names, "or")
}

func scriptName(r rune) string {
	for name, script := range unicode.Scripts {
		if script != unicode.Common && script != unicode.Inherited && unicode.Is(script, r) {
			return strings.ReplaceAll(name, "_", " ")
		}
	}
	return "this"
}
