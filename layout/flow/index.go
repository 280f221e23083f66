package flow

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// codeHalfTable is a prompt table of which the zine shows one colour but not the other.
const codeHalfTable diag.Code = "half-table"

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
	chapters map[string]*place
	// within holds each part's headings and marked blocks.
	within  map[*part]map[string]*place
	anchors map[doc.Block]string
	places  []*place
	// outline lists the chapters and their own headings in order.
	outline     []*place
	hasColophon bool
}

// nameKey folds a name, so that "Build a Job" and "build-a-job" are the same.
func nameKey(name string) string {
	key := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	if key == "" {
		return name
	}
	return key
}

// fileKey is the nameKey of a path's last element, less any ".md".
func fileKey(name string) string {
	return nameKey(strings.TrimSuffix(strings.ToLower(path.Base(strings.ReplaceAll(name, `\`, "/"))), ".md"))
}

// fragmentKey folds a block's mark, or the last heading of a chain such as "Rules#Scoring".
func fragmentKey(fragment string) string {
	if strings.HasPrefix(fragment, "^") {
		return fragment
	}
	return nameKey(fragment[strings.LastIndex(fragment, "#")+1:])
}

func newIndex(parts []*part, files Files) (*index, diag.List) {
	x := &index{chapters: map[string]*place{}, within: map[*part]map[string]*place{}, anchors: map[doc.Block]string{}}
	var starts []*place
	for _, p := range parts {
		start := x.newPlace(p, doc.Plain(p.Title, p.at()))
		p.anchor, starts = start.anchor, append(starts, start)
		claim(x.chapters, fileKey(p.Chapter.Name), start)
	}
	shown := placedHalves{}
	for i, p := range parts {
		for _, name := range append([]string{p.Title, p.Chapter.Title}, p.Chapter.Aliases...) {
			claim(x.chapters, nameKey(name), starts[i])
		}
		x.within[p] = map[string]*place{}
	}
	for i, p := range parts {
		x.addBlocks(p, starts[i], files, &shown)
	}
	return x, shown.problems()
}

func claim(names map[string]*place, key string, to *place) {
	if names[key] == nil {
		names[key] = to
	}
}

func (x *index) newPlace(p *part, title doc.Text) *place {
	x.places = append(x.places, &place{anchor: "p" + strconv.Itoa(len(x.places)), title: title, part: p})
	return x.places[len(x.places)-1]
}

func (x *index) addBlocks(p *part, start *place, files Files, shown *placedHalves) {
	headings := map[doc.Block]*place{}
	for block := range doc.Walk(p.Chapter.Blocks) {
		var here *place
		at := func(title doc.Text) *place {
			if here == nil {
				here = x.newPlace(p, title)
				x.anchors[block] = here.anchor
			}
			return here
		}
		switch block := block.(type) {
		case *doc.Heading:
			headings[block] = at(wordsOf(block.Text))
			here.level = block.Level
			claim(x.within[p], nameKey(block.Text.String()), here)
		case *doc.Embed:
			if prompts, _, _ := files.Embed(block.Name, block.Source); prompts != nil {
				claim(x.chapters, fileKey(prompts.Name), at(doc.Plain(prompts.Title, block.Source)))
				shown.add(prompts.Name, block)
			}
		case *doc.Command:
			x.hasColophon = x.hasColophon || block.Kind == doc.Colophon
		}
		if id := block.Origin().ID; id != "" {
			claim(x.within[p], "^"+id, at(start.title))
		}
	}
	// The chapter's title stands for its first heading, if that is at the top level or says the same.
	start.level = 1
	x.outline = append(x.outline, start)
	first := true
	for _, block := range p.Chapter.Blocks {
		if heading := headings[block]; heading != nil {
			if !first || heading.level > 1 && heading.title.String() != p.Title {
				x.outline = append(x.outline, heading)
			}
			first = false
		}
	}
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

// placedHalves records which colours of each table the zine shows.
type placedHalves []placedTable

type placedTable struct {
	name  string
	cards deck.Set
	at    diag.Span
}

func (h *placedHalves) add(name string, embed *doc.Embed) {
	cards, isHalf := halves[strings.ToLower(embed.Fragment)]
	if !isHalf {
		cards = deck.All
	}
	if i := slices.IndexFunc(*h, func(t placedTable) bool { return t.name == name }); i >= 0 {
		(*h)[i].cards |= cards
	} else {
		*h = append(*h, placedTable{name, cards, embed.Source})
	}
}

func (h *placedHalves) problems() (problems diag.List) {
	for _, t := range *h {
		if t.cards != deck.All {
			missing := map[deck.Set]string{deck.Red: "black", deck.Black: "red"}[t.cards]
			problems.Add(diag.Warningf(codeHalfTable, t.at, "the %s half of %q is nowhere in the zine", missing, t.name).
				Hintf("place it with ![[%s#%s]]", t.name, missing))
		}
	}
	return problems
}
