package project

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/layout/diag"
	"zinedeck/layout/reuse"
	"zinedeck/layout/sentence"
)

// Replacements lists the files and terms of an edition that stand in place of the game's, with what those say now.
func (p *Project) Replacements() []follow.Replacement {
	if p.original == nil {
		return nil
	}
	var all []follow.Replacement
	for _, name := range p.names {
		if original := p.originalOf(name); original != "" {
			all = append(all, follow.Replacement{
				File: name, At: diag.Span{File: p.Path(name), Line: 1},
				Original: original, Shown: p.original.Path(original), Sentences: p.sentencesOf(original),
			})
		}
	}
	for _, term := range slices.Sorted(maps.Keys(p.originalTerms)) {
		if at := p.Keys.At("terms." + term); at.File == p.Path(p.editionSettings()) {
			all = append(all, follow.Replacement{
				File: p.editionSettings(), At: at,
				Original: term, Shown: fmt.Sprintf("the game's own term %q", term), Sentences: []string{p.originalTerms[term]},
			})
		}
	}
	return all
}

type originalKey struct{ path string }

type originalWords struct {
	sentences []string
	from      version
}

// sentencesOf reads one of the game's own files. Its faults are for a build of the game to tell.
func (p *Project) sentencesOf(name string) []string {
	game := p.original
	isCurrent := func(old originalWords) bool { return game.isCurrent(old.from) }
	return reuse.GetIf(p.Kept, originalKey{game.Path(name)}, isCurrent, func() originalWords {
		raw, _ := game.Read(name, diag.Span{})
		words := originalWords{from: game.versionOf(name, raw)}
		if !hasExtension(name, slices.Concat(chapterKind.extensions, []string{".csv", ".tsv", ".toml"})) {
			words.sentences = []string{fmt.Sprintf("a file of %d bytes, with the fingerprint %.6x", len(raw), sha256.Sum256(raw))}
			return words
		}
		file, _ := game.decoding.Decode(game.Path(name), raw)
		if file == nil {
			return words
		}
		words.sentences = sentence.AsTyped(file.Text, hasExtension(name, chapterKind.extensions))
		return words
	}).sentences
}
