package editor

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/merge"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/prose"
)

// question is the clashes between what was typed and what the file now has.
type question struct {
	// Version names the very texts that were compared.
	Version string  `json:"version"`
	Clashes []clash `json:"clashes"`
	// Text is the file's whole text, which the page needs to put back words that lose.
	Text string `json:"text"`
	// Title is the name by which the designer knows the file.
	Title string `json:"title"`
}

// answers has a choice for each clash of a question.
type answers struct {
	Version string         `json:"version"`
	Choices []merge.Choice `json:"choices"`
}

// clash is a merge.Clash as the page shows it.
type clash struct {
	Subject merge.Subject `json:"subject"`
	// Key names a setting, and Labels a row's cells.
	Key    string   `json:"key"`
	Labels []string `json:"labels"`
	// Base is the cells as they were, or the one text. Mine and Theirs are null for a side that removed them.
	Base    []string       `json:"base"`
	Mine    [][]merge.Span `json:"mine"`
	Theirs  [][]merge.Span `json:"theirs"`
	Keeping merge.Keeping  `json:"keeping"`
	// Blocks is set if the texts are a chapter's blocks, without their marks. It tells what each one is.
	Blocks *clashBlocks `json:"blocks,omitempty"`
}

// clashBlocks has a block for each text of a clash.
type clashBlocks struct {
	Base   []prose.Block `json:"base"`
	Mine   []prose.Block `json:"mine"`
	Theirs []prose.Block `json:"theirs"`
}

// mostLabelled bounds the rows whose labels are looked up, since each takes a reading of the file.
const mostLabelled = 20

func (ws workspace) mergeFile(name string) merge.File {
	return merge.File{Name: ws.at.Path(name), Reading: ws.reading(name)}
}

// versions sets what was typed beside a later text of its file.
func (ty *typist) versions(t typed, theirs string) merge.Versions {
	return merge.Versions{File: ty.mergeFile(ty.at.Name(t.Place.File)), Base: t.Base, Mine: ty.filled(t), Theirs: theirs}
}

func versionOf(v merge.Versions) string {
	sum := sha256.New()
	for _, text := range []string{v.Base, v.Mine, v.Theirs} {
		fmt.Fprintf(sum, "%d %s", len(text), text)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// settle reports whether these answer every clash, and were given for the same texts.
func (a answers) settle(v merge.Versions, clashes []merge.Clash) bool {
	isUnknown := func(c merge.Choice) bool { return c != merge.Mine && c != merge.Theirs && c != merge.Both }
	return len(a.Choices) == len(clashes) && !slices.ContainsFunc(a.Choices, isUnknown) && a.Version == versionOf(v)
}

// merged returns the file, and its text with what was typed. It refuses while any clash has no answer.
func (ty *typist) merged(t typed) (textFile, string, error) {
	file, err := ty.read(t.Place.File)
	if err != nil {
		return file, "", err
	}
	v := ty.versions(t, file.Text)
	text, clashes := v.Merge(t.Answers.Choices)
	if clashes == nil || t.Answers.settle(v, clashes) {
		return file, text, nil
	}
	r := &refusal{Reason: conflict, Message: "These words were changed elsewhere while you typed.", Theirs: ty.theirForm(t, file)}
	if t.Answers.Version != "" {
		r.Message = "The file was changed again while you chose."
	}
	r.Question = &question{Version: versionOf(v), Text: file.Text, Title: ty.live.Saved().TitleOf(file.name)}
	for i, c := range clashes {
		r.Question.Clashes = append(r.Question.Clashes, shownClash(c, v.Reading))
		if c.Subject == merge.AboutRow && i < mostLabelled {
			r.Question.Clashes[i].Labels = ty.labelsOf(v, c)
		}
	}
	return file, "", r
}

func shownClash(c merge.Clash, reading draft.Reading) clash {
	blocks := blocksOf(c, reading)
	if blocks != nil {
		c.Base, c.Mine, c.Theirs = wordsOfBlocks(blocks.Base), wordsOfBlocks(blocks.Mine), wordsOfBlocks(blocks.Theirs)
	}
	// Where one side removed the words, what matters is how the other changed them.
	compared := func(cells, others []string) (marked [][]merge.Span) {
		if others == nil {
			others = c.Base
		}
		for i, cell := range cells {
			other := ""
			if i < len(others) {
				other = others[i]
			}
			marked = append(marked, merge.Compared(cell, other))
		}
		return marked
	}
	return clash{Subject: c.Subject, Key: c.Key, Base: c.Base, Mine: compared(c.Mine, c.Theirs), Theirs: compared(c.Theirs, c.Mine), Keeping: c.Keeping, Blocks: blocks}
}

// blocksOf is nil unless a clash is in a chapter, and shows as one without its marks.
func blocksOf(c merge.Clash, reading draft.Reading) *clashBlocks {
	if reading.Role != project.ChapterFile || c.Subject != merge.AboutWords {
		return nil
	}
	read := func(texts []string) []prose.Block {
		return prose.ReadFragment(strings.Join(texts, "\n"), reading.Markdown)
	}
	blocks := &clashBlocks{read(c.Base), read(c.Mine), read(c.Theirs)}
	isLost := (c.Mine == nil) != (blocks.Mine == nil) || (c.Theirs == nil) != (blocks.Theirs == nil)
	if isLost || slices.Equal(blocks.Mine, blocks.Theirs) {
		return nil
	}
	return blocks
}

func wordsOfBlocks(blocks []prose.Block) (words []string) {
	for _, block := range blocks {
		words = append(words, block.Words)
	}
	return words
}

// labelsOf gives none for a row whose table has gained or lost columns, where they might be wrong.
func (ty *typist) labelsOf(v merge.Versions, c merge.Clash) []string {
	text := v.Mine
	if c.Mine == nil {
		text = v.Theirs
	}
	labels := ty.form(text, draft.Place{File: v.Name, Line: c.Line, Column: 1, Scope: draft.Part}).Labels
	if max(len(c.Mine), len(c.Theirs)) > len(labels) {
		return nil
	}
	return labels
}

// theirForm is the form that was typed in, as the file now has it. If its words were removed it is the old form,
// emptied, so that nothing typed into it can land on a neighbour.
func (ty *typist) theirForm(t typed, file textFile) *opened {
	if at, found := ty.followed(t.Place, t.Base, file); found {
		return ty.openIn(file, at)
	}
	gone := ty.openIn(file.asItWas(t.Base), t.Place)
	for _, row := range gone.Form.Rows {
		clear(row.Cells)
	}
	return gone
}
