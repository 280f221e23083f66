package adopt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/carddesign"
	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// keyedTable is a table of the document that is read by cards or dice, and so gets a file of its own.
type keyedTable struct {
	*table.Table
	// section names the one that it follows.
	name, title, section string
}

// keyed reads a part as a file of tables/. It is nil unless that gives a table with keys, and no problem.
func (b *book) keyed(part follow.Part) *table.Table {
	// A link or a picture by reference needs its definition, which stays in the chapter.
	if part.Table == nil || strings.Contains(part.Markdown, "][") || strings.Contains(part.Markdown, "[^") {
		return nil
	}
	t, problems := table.Read("table.md", []byte(part.Markdown), project.NewestConventions().Tables)
	if len(problems) > 0 || t.IsNamed() {
		return nil
	}
	return t
}

// place returns what stands for a part in its chapter. A table with no title takes that of its column, or its section.
func (b *book) place(section *follow.Section, part follow.Part, title string) string {
	t := b.keyed(part)
	if t == nil {
		return part.Markdown
	}
	headings := slices.DeleteFunc(table.Words(t.Head[1:]), func(heading string) bool { return heading == "" })
	stem := cmp.Or(title, section.Name)
	if title == section.Title {
		stem = section.Name
	} else if len(headings) == 1 && !isGenericHeading(headings[0]) {
		title, stem = headings[0], headings[0]
	}
	k := &keyedTable{Table: t, title: cmp.Or(title, section.Name), section: b.document.NameOf(section)}
	if b.names[names.Fold(stem)] {
		stem += " table"
	}
	k.name = b.names.takeForTable(stem)
	b.tables = append(b.tables, k)
	b.write("tables/"+k.name+".md", "---\n"+property("title", k.title)+property("follows", k.section)+"---\n\n"+part.Markdown+"\n")
	return "![[" + k.name + "]]"
}

func isGenericHeading(heading string) bool {
	return slices.Contains([]string{"result", "results", "outcome", "effect", "entry", "description", "text", "name"}, strings.ToLower(heading))
}

// mostOnACard is how many tables one card gives a row of.
const mostOnACard = 6

// writeCardSets gives each deck or kind of dice a set, in which a card has its own row of every table that is read by that.
func (b *book) writeCardSets() {
	var domains []string
	alike := map[string][]*keyedTable{}
	for _, t := range b.tables {
		name := t.Domain().String()
		if alike[name] == nil {
			domains = append(domains, name)
		}
		alike[name] = append(alike[name], t)
	}
	for _, domain := range domains {
		for tables := range slices.Chunk(alike[domain], mostOnACard) {
			b.writeCardSet(tables)
		}
	}
}

// cardSet is one that has been written, and may yet prove not to fit.
type cardSet struct {
	file   string
	tables []*keyedTable
}

// What stands in a card's corner: the rank and suit of a playing card, or else the key of its row.
const (
	rankCorner = `{ text = "{rank}{suit}", size = 20, weight = "bold", color = "suit" }`
	keyCorner  = `{ text = "{card}", size = 20, min-size = 9, max-lines = 1, weight = "bold", color = "accent" }`
)

func (b *book) writeCardSet(tables []*keyedTable) {
	first := tables[0]
	which, corner := `cards = "all"`, rankCorner
	var sections []string
	for _, t := range tables {
		sections = append(sections, t.section)
	}
	title := first.title
	if len(tables) > 1 {
		title = "Prompts"
	}
	switch domain := first.Domain(); {
	case domain == deck.Standard && (len(tables) > 1 || len(first.Rows) == deck.Standard.All().Len()): // It is all 52 cards.
	case len(tables) == 1:
		which, corner = "rows = "+tomlfile.Quote(first.name), keyCorner
	default:
		which, corner = "deck = "+tomlfile.Quote(deckName(domain)), keyCorner
		title += ", " + deckName(domain)
	}
	text := fmt.Sprintf(`# Each card has its own row of %s. Every setting: zinedeck help cards
format = 3
title = %s
follows = %s
size = "poker"
margin = "5mm"
%s

[styles.label]
size = 7.5
min-size = 6.5
weight = "bold"
caps = "upper"
tracking = 0.08
color = "label"

[[front]]
gap = 8
padding = "0 0 4 0"
row = [%s, { rule = 1, width = "fill", color = "accent" }]
`, diag.Count(len(tables), "table"), tomlfile.Quote(title), tomlfile.QuoteAll(slices.Compact(sections)), which, corner)
	for _, t := range tables {
		text += cardPart(t, len(tables))
	}
	set := cardSet{"cards/" + b.setNames.take(title, "cards") + ".toml", tables}
	b.write(set.file, text+cardBack)
	b.sets = append(b.sets, set)
}

// decksBySize has the word for each deck in a card set's file, by its number of cards.
var decksBySize = map[int]string{54: "jokers", 78: "tarot", 22: "major", 56: "minor"}

func deckName(domain *deck.Domain) string {
	if domain.Kind() == deck.Dice {
		return domain.String()
	}
	return decksBySize[domain.All().Len()]
}

// partType is a size of type in points, less so much for each table that shares the card, down to the least.
type partType struct{ size, lessEach, least float64 }

func (t partType) among(tables int) float64 { return max(t.size-t.lessEach*float64(tables), t.least) }

var (
	nameType   = partType{size: 18, lessEach: 2, least: 10}
	promptType = partType{size: 14, lessEach: 1.5, least: 8}
	detailType = partType{size: 12.5, lessEach: 1, least: 8}
)

// cardPart sets a row's first cell in bold if it is as short as a name, and its other cells below.
// Among is how many tables share the card: the more, the smaller the type.
func cardPart(t *keyedTable, among int) string {
	lookup := func(column int) string { return carddesign.Lookup(t.name, table.Words(t.Head), column) }
	size, weight := nameType.among(among), "bold"
	if columnOf(t.Table, 1).longest > longestName {
		size, weight = promptType.among(among), "regular"
	}
	room := "height = \"fill\"\nvalign = \"middle\""
	if among > 1 {
		room = `padding = "5 0 3 0"`
	}
	text := fmt.Sprintf("\n[[front]]\n%s\ngap = 1.5\nstack = [\n  { text = %s, style = \"label\" },\n", room, quoteWords(t.label()))
	text += fmt.Sprintf("  { text = %s, size = %g, min-size = 6.5, weight = %q },\n", tomlfile.Quote(lookup(1)), size, weight)
	const keyNameAndOneMore = 3
	needsLabels := len(t.Head) > keyNameAndOneMore
	for column := 2; column < len(t.Head); column++ {
		words := lookup(column)
		if heading := t.Head[column].String(); heading != "" && needsLabels {
			words = carddesign.BoldLabel(heading) + words
		}
		text += fmt.Sprintf("  { text = %s, size = %g, min-size = 6.5 },\n", tomlfile.Quote(words), detailType.among(among))
	}
	return text + "]\n"
}

// label is a table's title without a remark in brackets.
func (t *keyedTable) label() string {
	label, _, _ := strings.Cut(t.title, " (")
	return label
}

const cardBack = `
[[back]]
ground = "secondary"

[[back]]
text = "{title}"
style = "title"
size = 22
min-size = 8
color = "paper"
align = "center"
height = "fill"
valign = "middle"
`

// dropCardSetsThatFail halves a set that does not fit until each table has its own, and gives up one whose rows are too long for any card.
func (b *book) dropCardSetsThatFail() {
	for len(b.sets) > 0 {
		l, tried := b.lay(), b.sets
		b.sets = nil
		for _, set := range tried {
			isSound := slices.ContainsFunc(l.Sets, func(laid build.Set) bool { return l.Name(laid.Source.File) == set.file && !laid.Problems.HasErrors() })
			if isSound {
				continue
			}
			b.remove(set.file)
			b.setNames.release(project.Stem(set.file))
			if half := len(set.tables) / 2; half > 0 {
				b.writeCardSet(set.tables[:half])
				b.writeCardSet(set.tables[half:])
			}
		}
	}
}

func quoteWords(words string) string { return tomlfile.Quote(carddesign.EscapeWords(words)) }
