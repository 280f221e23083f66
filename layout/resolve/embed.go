package resolve

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
	"zinedeck/layout/plan"
)

// codeEmbedLoop is a note that embeds itself, directly or through others.
const codeEmbedLoop diag.Code = "embed-loop"

// Bounds on notes within notes, which could otherwise multiply without end. The counts are for one chapter.
const (
	mostEmbedDepth     = 32
	mostEmbeds         = 10000
	mostIncludedBlocks = 200_000
)

// embed returns the prompt table, the card, or the blocks of another note, that an embed names. It is nil after an error.
func (e *expander) embed(embed *doc.Embed) doc.Block {
	prompts, note, problems := e.Files.Embed(embed.Name, embed.Source)
	if prompts == nil && note == nil && embed.Options != nil && e.Cards != nil {
		return e.card(embed)
	}
	e.problems.Add(problems...)
	switch {
	case prompts != nil:
		return e.table(prompts, embed)
	case note == nil:
	case slices.Contains(e.including, note) || note == e.written && embed.Fragment == "":
		e.problems.Add(diag.Errorf(codeEmbedLoop, embed.Source, "%q is embedded within itself", embed.Name).
			Hintf("to link to it instead, leave out the exclamation mark"))
	case len(e.including) >= mostEmbedDepth || len(e.sources) >= mostEmbeds:
		e.problems.Add(diag.Errorf(diag.OverLimit, embed.Source, "notes are embedded in notes more than %d deep, or more than %d times in one chapter", mostEmbedDepth, mostEmbeds))
	case e.included >= mostIncludedBlocks:
		e.problems.Add(diag.Errorf(diag.OverLimit, e.section.At(), "the notes embedded in this chapter come to more than %d paragraphs", mostIncludedBlocks))
	default:
		blocks, found := excerpt(note.Blocks, embed.Fragment)
		if !found {
			e.problems.Add(diag.Errorf(codeBrokenLink, embed.Source, "%q has no heading or block %q", embed.Name, embed.Fragment))
		}
		inclusion := &doc.Inclusion{At: embed.At, File: note.File, IsExcerpt: embed.Fragment != ""}
		e.sources[inclusion] = note
		e.including = append(e.including, note)
		inclusion.Blocks = e.blocks(blocks)
		e.including = e.including[:len(e.including)-1]
		return inclusion
	}
	return nil
}

// excerpt returns the marked block, or the heading with its section, that a fragment names.
func excerpt(blocks []doc.Block, fragment string) ([]doc.Block, bool) {
	if fragment == "" {
		// A title heads a chapter, not a note that is placed in one.
		if len(blocks) > 0 {
			if heading, ok := blocks[0].(*doc.Heading); ok && heading.FromTitle {
				return blocks[1:], true
			}
		}
		return blocks, true
	}
	if id, marked := strings.CutPrefix(fragment, "^"); marked {
		for block := range doc.Walk(blocks) {
			if block.Origin().ID == id {
				return []doc.Block{block}, true
			}
		}
	}
	var headings names.Index[int]
	for i, block := range blocks {
		if heading, ok := block.(*doc.Heading); ok {
			headings.Add(heading.Text.String(), i)
		}
	}
	found, _ := headings.Find(lastHeading(fragment))
	if found == nil {
		return nil, false
	}
	return section(blocks[found[0]:], blocks[found[0]].(*doc.Heading).Level), true
}

// lastHeading takes the end of a chain of headings such as "Rules#Scoring".
func lastHeading(fragment string) string { return fragment[strings.LastIndex(fragment, "#")+1:] }

// section returns the blocks up to the next heading of a level or above.
func section(blocks []doc.Block, level int) []doc.Block {
	for i, block := range blocks[1:] {
		if next, ok := block.(*doc.Heading); ok && next.Level <= level {
			return blocks[:i+1]
		}
	}
	return blocks
}

// Note returns the blocks that an embed names, with their lookups filled, for use outside any chapter.
// Its links are not bound. The result is a doc.Inclusion or a Table, or nil after an error.
func Note(in Input, embed *doc.Embed) (doc.Block, diag.List) {
	e := newExpander(&in, newSection(plan.Section{Source: embed.Source}))
	block := e.embed(embed)
	return block, e.problems
}
