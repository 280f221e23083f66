package merge

import (
	"strings"
	"unicode"
)

// bag counts the letters that each word brings to a text, so that long words weigh more than "a" and "of".
type bag struct {
	letters map[string]int
	size    int
}

func bagOf(text string) bag {
	b := bag{letters: map[string]int{}}
	isApart := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || r == '|' || r == '=' || r == cellBreak
	}
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isApart) {
		b.letters[word] += len(word)
		b.size += len(word)
	}
	return b
}

func (b bag) shared(other bag) (letters int) {
	for word, count := range b.letters {
		letters += min(count, other.letters[word])
	}
	return letters
}

// likeness is Dice's coefficient: 1 for the same words, and 0 for none in common.
func (b bag) likeness(other bag) float64 {
	return 2 * float64(b.shared(other)) / float64(max(b.size+other.size, 1))
}

// isWithin reports whether another text has nearly all of this one's words.
func (b bag) isWithin(other bag) bool {
	const nearlyAll = 0.8
	return b.size > 0 && float64(b.shared(other)) >= nearlyAll*float64(b.size)
}

// without returns the words that are left once another text's are taken out.
func (b bag) without(other bag) bag {
	rest := bag{letters: map[string]int{}}
	for word, count := range b.letters {
		rest.letters[word] = max(count-other.letters[word], 0)
		rest.size += rest.letters[word]
	}
	return rest
}
