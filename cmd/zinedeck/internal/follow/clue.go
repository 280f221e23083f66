package follow

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/sentence"
)

// A chapter is written in its own words, so nothing can say where a change to its section belongs. But a phrase that the
// document has lost, and that the chapter or a term still has, is very likely the place.

// Bounds on a phrase that is worth looking for.
const (
	// longestPhrase is in words. Any phrase of that length tells, and a shorter one if it has a number.
	longestPhrase = 3
	// A word tells by itself if it has leastLetters, and no more than mostLoneWords were lost with it.
	leastLetters  = 4
	mostLoneWords = 2
)

// Clues returns the places, in a tie's file and among the terms, that have words that its section has lost.
func (s *Survey) Clues(tie *Tie) (places []diag.Span) {
	if tie.Kind != SectionLeader || tie.Picture != "" || tie.State != Changed {
		return nil
	}
	lost := map[string]bool{}
	for _, change := range tie.Changes {
		for _, phrase := range s.lostPhrases(change) {
			lost[phrase] = true
		}
	}
	hasLost := func(text string) bool {
		return slices.ContainsFunc(phrasesIn(text), func(phrase string) bool { return lost[phrase] })
	}
	if file := s.game.Source(tie.Warning.Span.File); file != nil {
		for i, line := range strings.Split(file.Text, "\n") {
			if hasLost(line) {
				places = append(places, diag.Span{File: file.Path, Line: i + 1, Column: len(line) - len(strings.TrimLeft(line, "|-*> ")) + 1})
			}
		}
	}
	return append(places, s.game.termsWith(hasLost)...)
}

func (s *Survey) lostPhrases(change sentence.Change) []string {
	var lone, longer []string
	for _, phrase := range phrasesIn(change.Was) {
		words := strings.Count(phrase, " ") + 1
		switch {
		case s.documentPhrases()[phrase]:
		case words == 1:
			lone = append(lone, phrase)
		case words == longestPhrase || strings.ContainsFunc(phrase, unicode.IsDigit):
			longer = append(longer, phrase)
		}
	}
	if len(lone) > mostLoneWords {
		return longer
	}
	return append(longer, slices.DeleteFunc(lone, func(word string) bool { return utf8.RuneCountInString(word) < leastLetters })...)
}

// termsWith leaves out a term that has the words only because it holds another. A name counts as a word after its
// term, as in seconds = 30.
func (g *Game) termsWith(hasWords func(text string) bool) (places []diag.Span) {
	var found []string
	for name, words := range g.terms() {
		if hasWords(words + " " + name) {
			found = append(found, name)
		}
	}
	for _, term := range g.Facts.Terms {
		words := g.terms()[term.Name]
		holdsOther := func(name string) bool { return g.terms()[name] != words && strings.Contains(words, g.terms()[name]) }
		if slices.Contains(found, term.Name) && !slices.ContainsFunc(found, holdsOther) {
			places = append(places, term.Source)
		}
	}
	return places
}

func phrasesOf(sections ...*Section) map[string]bool {
	all := map[string]bool{}
	for _, section := range sections {
		for _, part := range section.Parts {
			for _, phrase := range phrasesIn(part.Markdown) {
				all[phrase] = true
			}
		}
	}
	return all
}

// wordsIn returns a text's words in lower case, and without signs.
func wordsIn(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// phrasesIn returns every run of up to longestPhrase words.
func phrasesIn(text string) (phrases []string) {
	words := wordsIn(text)
	for start := range words {
		for end := start + 1; end <= min(start+longestPhrase, len(words)); end++ {
			phrases = append(phrases, strings.Join(words[start:end], " "))
		}
	}
	return phrases
}
