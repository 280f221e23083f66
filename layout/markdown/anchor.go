package markdown

import (
	"strings"

	"zinedeck/layout/doc"
)

// anchors are the places that a file names with "{#id}", id="…" or <a name>.
type anchors struct {
	// awaited are the names that the next block takes.
	awaited []string
	// blocks is keyed by anchorKey.
	blocks map[string]doc.Block
	last   doc.Block
}

func (a *anchors) await(name string) {
	if anchorKey(name) != "" {
		a.awaited = append(a.awaited, name)
	}
}

// anchorKey makes all marks between words alike, since exports escape the marks of an id in one place and not in another.
func anchorKey(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(c rune) bool { return !isWordRune(c) }), "-")
}

// attachAnchors gives a block the awaited names. The first becomes its ID, by which other files find it.
func (c *converter) attachAnchors(block doc.Block) {
	if c.website.InFlatBox() || c.notes.inside || block == nil {
		return
	}
	a := c.anchors
	for _, name := range a.awaited {
		if a.blocks == nil {
			a.blocks = map[string]doc.Block{}
		}
		if key := anchorKey(name); a.blocks[key] == nil {
			a.blocks[key] = block
			if block.Origin().ID == "" {
				setID(block, strings.ReplaceAll(name, "#", ""))
			}
		}
	}
	a.awaited, a.last = nil, block
}

func setID(block doc.Block, id string) { block.(interface{ SetID(string) }).SetID(id) }

// bindAnchors points the links within the file at their anchors, which come before any heading with the same words.
func (c *converter) bindAnchors() {
	c.attachAnchors(c.anchors.last)
	for _, link := range c.links.local {
		if block := c.anchors.blocks[anchorKey(link.Fragment)]; block != nil {
			link.Fragment = "^" + block.Origin().ID
		}
	}
}
