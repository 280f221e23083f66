package flow

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// codeEmbedLoop is a note that embeds itself, directly or through others.
const codeEmbedLoop diag.Code = "embed-loop"

// Bounds on notes within notes, which could otherwise multiply without end.
const (
	mostEmbedDepth = 32
	mostEmbeds     = 10000
)

// embed places a prompt table, or the blocks of another note.
func (b *builder) embed(embed *doc.Embed, a area) {
	prompts, note, problems := b.Files.Embed(embed.Name, embed.Source)
	b.problems.Add(problems...)
	switch {
	case prompts != nil:
		b.column.clear()
		b.promptTable(prompts, embed, a)
	case note == nil:
	case slices.Contains(b.embedding, note) || note == b.part.Chapter && embed.Fragment == "":
		b.problems.Add(diag.Errorf(codeEmbedLoop, embed.Source, "%q is embedded within itself", embed.Name).
			Hintf("to link to it instead, leave out the exclamation mark"))
	case len(b.embedding) >= mostEmbedDepth || b.embedded >= mostEmbeds:
		b.problems.Add(diag.Errorf(diag.OverLimit, embed.Source, "notes are embedded in notes more than %d deep, or more than %d times in one chapter", mostEmbedDepth, mostEmbeds))
	default:
		blocks, found := excerpt(note.Blocks, embed.Fragment)
		if !found {
			b.problems.Add(diag.Errorf(codeBrokenLink, embed.Source, "%q has no heading or block %q", embed.Name, embed.Fragment))
		}
		b.embedding, b.embedded = append(b.embedding, note), b.embedded+1
		b.blocks(blocks, a)
		b.embedding = b.embedding[:len(b.embedding)-1]
	}
}

// excerpt returns the marked block, or the heading with its section, that a fragment names.
func excerpt(blocks []doc.Block, fragment string) ([]doc.Block, bool) {
	if fragment == "" {
		return blocks, true
	}
	if id, marked := strings.CutPrefix(fragment, "^"); marked {
		for block := range doc.Walk(blocks) {
			if block.Origin().ID == id {
				return []doc.Block{block}, true
			}
		}
	}
	for _, key := range [...]func(string) nameKey{exactKey, looseKey} {
		wanted := key(lastHeading(fragment))
		for i, block := range blocks {
			if heading, ok := block.(*doc.Heading); ok && key(heading.Text.String()) == wanted {
				return section(blocks[i:], heading.Level), true
			}
		}
	}
	return nil, false
}

// section returns the blocks up to the next heading of a level or above.
func section(blocks []doc.Block, level int) []doc.Block {
	for i, block := range blocks[1:] {
		if next, ok := block.(*doc.Heading); ok && next.Level <= level {
			return blocks[:i+1]
		}
	}
	return blocks
}
