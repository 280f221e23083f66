package flow

import (
	"slices"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// place is a chapter, heading, marked block or placed table that a link can lead to.
type place struct {
	anchor string
	title  doc.Text
	part   *part
	// level is a heading's, for the contents and bookmarks; it is 0 for other places.
	level int
}

// index knows every place in the zine before any is laid out.
type index struct {
	// chapters are found by any of their names, as are placed tables.
	chapters names
	// within holds each part's headings and marked blocks.
	within  map[*part]names
	anchors map[doc.Block]*place
	places  []*place
	// outline lists the chapters and their own headings in order.
	outline     []*place
	hasColophon bool

	files   Files
	entered map[excerptKey]bool
	shown   placedHalves
}

type excerptKey struct {
	note     *doc.Chapter
	fragment string
}

func newIndex(parts []*part, files Files) (*index, diag.List) {
	x := &index{chapters: names{}, within: map[*part]names{}, anchors: map[doc.Block]*place{}, files: files, entered: map[excerptKey]bool{}}
	for _, p := range parts {
		p.start = x.newPlace(p, doc.Plain(p.Title, p.at()))
		p.start.level = 1
		x.chapters.add(stem(p.Chapter.Name), p.start)
		x.within[p] = names{}
	}
	for _, p := range parts {
		for _, name := range append([]string{p.Title, p.name}, p.Chapter.Aliases...) {
			x.chapters.add(name, p.start)
		}
	}
	for _, p := range parts {
		x.outline = append(x.outline, p.start)
		first := len(x.outline)
		x.addBlocks(p, p.Chapter.Blocks, true)
		// The chapter's title stands for its first heading, if that is at the top level or says the same.
		if len(x.outline) > first && (x.outline[first].level == 1 || x.outline[first].title.String() == p.Title) {
			x.outline = slices.Delete(x.outline, first, first+1)
		}
	}
	return x, x.shown.problems()
}

func (x *index) newPlace(p *part, title doc.Text) *place {
	x.places = append(x.places, &place{anchor: "p" + strconv.Itoa(len(x.places)), title: title, part: p})
	return x.places[len(x.places)-1]
}

// placeOf returns a block's place, making one if it has none.
func (x *index) placeOf(block doc.Block, p *part, title doc.Text) *place {
	if x.anchors[block] == nil {
		x.anchors[block] = x.newPlace(p, title)
	}
	return x.anchors[block]
}

// addBlocks lists the places among blocks. Only the chapter's own column has headings for the outline.
func (x *index) addBlocks(p *part, blocks []doc.Block, ownColumn bool) {
	for i := range blocks {
		for block := range doc.Walk(blocks[i : i+1]) {
			outlined := ownColumn && block == blocks[i]
			switch block := block.(type) {
			case *doc.Heading:
				if x.anchors[block] == nil && outlined {
					x.outline = append(x.outline, x.placeOf(block, p, wordsOf(block.Text)))
				}
				here := x.placeOf(block, p, wordsOf(block.Text))
				here.level = block.Level
				x.within[p].add(block.Text.String(), here)
			case *doc.Embed:
				x.addEmbed(p, block, outlined)
			case *doc.Command:
				x.hasColophon = x.hasColophon || block.Kind == doc.Colophon
			}
			if id := block.Origin().ID; id != "" {
				x.within[p].add("^"+id, x.placeOf(block, p, p.start.title))
			}
		}
	}
}

// addEmbed lists a placed table, or a note's places where the note is first embedded.
func (x *index) addEmbed(p *part, embed *doc.Embed, ownColumn bool) {
	prompts, note, _ := x.files.Embed(embed.Name, embed.Source)
	if prompts != nil {
		x.chapters.add(prompts.Name, x.placeOf(embed, p, doc.Plain(prompts.Title, embed.Source)))
		x.shown.add(prompts.Name, embed)
	}
	if note == nil || x.entered[excerptKey{note, embed.Fragment}] {
		return
	}
	x.entered[excerptKey{note, embed.Fragment}] = true
	if known := x.chapters.find(stem(note.Name)); known != nil && known.part.Chapter == note {
		return // it is a section too, and its places are there
	}
	x.chapters.add(stem(note.Name), x.placeOf(embed, p, doc.Plain(note.Title, embed.Source)))
	blocks, _ := excerpt(note.Blocks, embed.Fragment)
	x.addBlocks(p, blocks, ownColumn)
}

// wordsOf returns a heading's words for use elsewhere, without its links, notes and pictures.
func wordsOf(text doc.Text) (words doc.Text) {
	for _, piece := range text {
		if said := (doc.Text{piece}).String(); said != "" {
			words = append(words, doc.Inline{Text: said, Style: piece.Style, Source: piece.Source})
		}
	}
	return words
}
