package main

import (
	"math"
	"math/rand/v2"
	"strings"

	"zinedeck/layout/names"
)

// author writes the same varied nonsense every time. As in English, a few short words make up half the
// text and new ones keep coming (Zipf's law), so neither tool gains more from a cache than it would in use.
type author struct {
	random     *rand.Rand
	vocabulary []string
}

func newAuthor() *author {
	a := &author{random: rand.New(rand.NewPCG(1, 2))}
	a.vocabulary = strings.Fields("the of and to a in is you that it for on with as are this be at or from by one have not " +
		"what all when your can there each which they will if about out then them first")
	onsets := strings.Fields("b c d f g h l m n p r s t v w c d l m n p r s t br ch cl fl gr pl pr sh sp st th tr qu")
	vowels := strings.Fields("a e i o u a e i o e a ea ou ai")
	endings := strings.Fields("n r t s d l m ck ff nd st ng ft ed ing er ly tion ment s y")
	pick := func(parts []string) string { return parts[a.random.IntN(len(parts))] }
	for len(a.vocabulary) < 12_000 {
		word := ""
		for range 1 + a.random.IntN(min(2+len(a.vocabulary)/1000, 3)) {
			word += pick(onsets) + pick(vowels)
		}
		a.vocabulary = append(a.vocabulary, word+pick(endings))
	}
	return a
}

func (a *author) between(least, most int) int { return least + a.random.IntN(most-least+1) }

func (a *author) word() string {
	// The logarithm of a word's rank is spread evenly.
	return a.vocabulary[int(math.Pow(float64(len(a.vocabulary)), a.random.Float64()))-1]
}

func (a *author) phrase(least, most int) string {
	words := make([]string, a.between(least, most))
	for i := range words {
		words[i] = a.word()
	}
	return names.Capitalised(strings.Join(words, " "))
}

// bold stands for the mark round bold text, which the two tools write differently. Both take _ for italics.
const bold = "\x00"

// paragraph writes sentences up to about the given number of characters.
func (a *author) paragraph(length int) string {
	var text strings.Builder
	for text.Len() < length {
		text.WriteString(a.phrase(3, 8))
		clause := strings.ToLower(a.phrase(2, 7))
		switch a.random.IntN(12) {
		case 0:
			text.WriteString(" " + bold + clause + bold)
		case 1:
			text.WriteString(" _" + clause + "_")
		case 2:
			text.WriteString(", “" + clause + "”")
		case 3, 4, 5, 6:
			text.WriteString(", " + clause)
		}
		text.WriteString([]string{". ", ". ", ". ", "? "}[a.random.IntN(4)])
	}
	return strings.TrimSpace(text.String())
}
