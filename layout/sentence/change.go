package sentence

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Known is a sentence with its fingerprint. Its Words are "" if only the fingerprint was kept.
type Known struct{ Fingerprint, Words string }

// Know fingerprints some sentences. Those that are the same when Bare have the same fingerprint.
func Know(sentences ...string) []Known {
	const fingerprintBytes = 4
	known := make([]Known, len(sentences))
	for i, words := range sentences {
		sum := sha256.Sum256([]byte(Bare(words)))
		known[i] = Known{hex.EncodeToString(sum[:fingerprintBytes]), words}
	}
	return known
}

// Change is some words as they were and as they are. Either may be "".
type Change struct {
	Was string `json:"was"`
	Now string `json:"now"`
	// Unknown counts the sentences that are gone, and of which only fingerprints were kept.
	Unknown int `json:"unknown"`
}

// Changes tells how two wordings differ. It pairs sentences one to one where as many came as went, which is the usual rewording.
func Changes(was, now []Known) (changes []Change) {
	add := func(gone, come []Known) {
		change := Change{Was: told(gone), Now: told(come)}
		for _, old := range gone {
			if old.Words == "" {
				change.Unknown++
			}
		}
		// The same words may only be divided otherwise.
		if change.Unknown > 0 || Bare(joined(gone)) != Bare(joined(come)) {
			changes = append(changes, change)
		}
	}
	for _, d := range lcs.DiffLines(Fingerprints(was), Fingerprints(now)) {
		gone, come := was[d.Start:d.End], now[d.ReplStart:d.ReplEnd]
		if len(gone) != len(come) || Bare(joined(gone)) == Bare(joined(come)) {
			add(gone, come)
			continue
		}
		for i := range gone {
			add(gone[i:i+1], come[i:i+1])
		}
	}
	return changes
}

// Fingerprints returns that of each sentence.
func Fingerprints(sentences []Known) []string {
	prints := make([]string, len(sentences))
	for i, known := range sentences {
		prints[i] = known.Fingerprint
	}
	return prints
}

func joined(sentences []Known) string { return strings.Join(wordsIn(sentences), " ") }

// told joins sentences for a reader. It puts a slash after a heading, an item or a row, which has no full stop to part it from the next.
func told(sentences []Known) string {
	words := wordsIn(sentences)
	for i := range len(words) - 1 {
		if !Ends(words[i]) {
			words[i] += " /"
		}
	}
	return strings.Join(words, " ")
}

func wordsIn(sentences []Known) (words []string) {
	for _, known := range sentences {
		if known.Words != "" {
			words = append(words, known.Words)
		}
	}
	return words
}
