package adopt

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/carddesign"
	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/table"
)

// Lengths of a column's cells and heading, in characters.
const (
	// longestName is the most that is set large, in bold.
	longestName = 40
	// longestStat is the most that stands in a box in a row of others.
	longestStat = 5
	// longestStatWord is the longest word of such a box's heading.
	longestStatWord = 9
	// longestValue is the most that stands beside its heading.
	longestValue = 24
)

// mostStats is how many boxes fit side by side.
const mostStats = 4

// noColumn is the index of one that a sheet lacks.
const noColumn = -1

// column is what a sheet's column is like.
type column struct {
	index   int
	heading string
	// filled counts its cells that are not blank or waiting to be written, and longest is in characters.
	filled, longest int
	cells           []string
}

func columnOf(t *table.Table, index int) column {
	c := column{index: index, heading: strings.ReplaceAll(carddesign.Headings(t)[index], "_", " ")}
	for i := range t.Rows {
		if cell := t.Rows[i].Cell(index).String(); strings.Trim(cell, " …") != "" {
			c.cells = append(c.cells, cell)
			c.filled++
			c.longest = max(c.longest, utf8.RuneCountInString(cell))
		}
	}
	return c
}

// design is a deck's columns, by the part that each plays on a card.
type design struct {
	// title may be "".
	table, title, labelColor string
	// name and picture have one column or none.
	name, picture []column
	// unfound are the pictures that its cells name, and that are not beside the sheet.
	unfound             []string
	stats, values, text []column
	// quantity is a column, or noColumn.
	quantity int
	headings []string
	rows     int
	// isKeyed is set if its rows are those of cards or rolls, which then stand in a corner. A deck has all 52 playing cards.
	isKeyed, isDeck bool
}

func (d *draft) fromSheet(o original) diag.List {
	name := newNames().takeForTable(o.stem())
	options := project.NewestConventions().Tables
	t, problems := table.Read(o.shown, o.raw, options)
	if problems.HasErrors() {
		// Keys that are only some of a deck, or of the dice, will do as names.
		asNames := "---\n" + property("from", name+o.extension()) + "keys: names\n---\n"
		options.Open = func(string, diag.Span) (string, []byte, diag.List) { return o.shown, o.raw, nil }
		var faults diag.List
		t, faults = table.Read(name+".md", []byte(asNames), options)
		if faults.HasErrors() {
			return problems
		}
		d.write("tables/"+name+".md", asNames)
	}
	d.copy("tables/"+name+o.extension(), o.raw)
	d.write("zine.toml", settingsStart(d.titleFromNames(o))+`paper = "letter"            # what is in your printer; or "a4"`+"\ntheme = \"plain\"\n"+colors)
	plan := designFor(t, name, func(picture string) bool { return d.copyPicture(o, picture) != "" })
	plan.labelColor = "label"
	d.remarks = plan.remarks()
	for i := range t.Rows {
		for _, icon := range iconsIn(&t.Rows[i]) {
			d.copyPicture(o, icon)
		}
	}
	folder, _ := project.Open(project.At(d.dir)) // The first build tells of its problems.
	file := "cards/" + name + ".toml"
	d.write(file, plan.fitted(folder, file))
	return nil
}

// iconsIn lists the pictures that stand among the words of a row's cells.
func iconsIn(row *table.Row) (icons []string) {
	for _, piece := range slices.Concat(row.First, slices.Concat(row.Cells...)) {
		if piece.Picture != nil {
			icons = append(icons, piece.Picture.Name)
		}
	}
	return icons
}

// fitted takes the least size of card that holds the words. If none does, the first build says what to cut.
func (d design) fitted(folder *project.Folder, name string) (text string) {
	for _, size := range []string{"poker", "tarot", "4 x 6 in", "5 x 8 in"} {
		text = d.cardSet(size)
		l := build.LayFolder(folder.With(map[string][]byte{name: []byte(text)}), nil, project.Cards, nil)
		overflows := func(set build.Set) bool { return set.Source.File == l.Path(name) && set.Problems.HasErrors() }
		if !slices.ContainsFunc(l.Sets, overflows) {
			break
		}
	}
	return text
}

var nameHeading = lazy.Pattern(`(?i)^(card[ _-]?)?(name|title|nom|titre|titel|nombre|título)$`)

// mostCopies is more than a deck has of one card. A column with such a number is an amount of something else.
const mostCopies = 60

func isCopyCount(n float64) bool { return 0 <= n && n <= mostCopies && n == math.Trunc(n) }

// quantityIn returns the column that says how many there are of each card, or noColumn.
func quantityIn(t *table.Table) int {
	quantity := t.QuantityColumn()
	for i := range t.Rows {
		cell := t.Rows[i].Cell(quantity)
		numbers := t.Numbers(cell)
		if cell.String() != "" && (len(numbers) != 1 || !isCopyCount(numbers[0].Value)) {
			return noColumn
		}
	}
	return quantity
}

// nameAmong returns the index of the column that is headed so, or else of the first whose cells are short words that mostly differ, or -1.
func nameAmong(columns []column, rows int) int {
	if named := slices.IndexFunc(columns, func(c column) bool { return nameHeading().MatchString(c.heading) }); named >= 0 {
		return named
	}
	return slices.IndexFunc(columns, func(c column) bool {
		different := len(slices.Compact(slices.Sorted(slices.Values(c.cells))))
		return c.filled == rows && c.longest <= longestName && 2*different > rows && slices.ContainsFunc(c.cells, isWord) && !project.IsPictureName(c.cells[0])
	})
}

func designFor(t *table.Table, name string, hasPicture func(name string) bool) design {
	plan := design{table: name, labelColor: "text", quantity: quantityIn(t), headings: carddesign.Headings(t), rows: len(t.Rows), isKeyed: !t.IsNamed()}
	var columns []column
	for i := range plan.headings {
		c := columnOf(t, i)
		isPrinted := i < len(t.Head) && (i > 0 || !plan.isKeyed)
		if c.filled > 0 && i != plan.quantity && (isPrinted || slices.ContainsFunc(c.cells, hasPicture)) {
			columns = append(columns, c)
		}
	}
	named := nameAmong(columns, plan.rows)
	for i, c := range columns {
		unfound := slices.DeleteFunc(slices.Clone(c.cells), hasPicture)
		switch {
		case i == named:
			plan.name = []column{c}
		case plan.picture == nil && len(unfound) < c.filled:
			plan.picture = []column{c}
			plan.unfound = slices.Compact(slices.Sorted(slices.Values(unfound)))
		case c.index >= len(t.Head): // A hidden column can give only the picture.
		case c.isStat() && len(plan.stats) < 2*mostStats:
			plan.stats = append(plan.stats, c)
		case c.longest <= longestValue && !bodyHeading().MatchString(c.heading):
			plan.values = append(plan.values, c)
		default:
			plan.text = append(plan.text, c)
		}
	}
	return plan
}

// remarks tells what a designer might not expect.
func (d design) remarks() (remarks []string) {
	if d.quantity != noColumn && d.quantity < len(d.headings) {
		remarks = append(remarks, fmt.Sprintf("The column %s says how many there are of each card.", d.headings[d.quantity]))
	}
	if len(d.unfound) > 0 {
		remarks = append(remarks, fmt.Sprintf("These pictures were not found, so their cards show their names: %s.", strings.Join(d.unfound, ", ")))
	}
	return remarks
}

func isWord(cell string) bool {
	return utf8.RuneCountInString(strings.TrimFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) })) > 1
}

// isStat reports whether a column's cells are numbers or signs, and its heading is short enough to stand over one.
func (c column) isStat() bool {
	isLong := func(word string) bool { return utf8.RuneCountInString(word) > longestStatWord }
	return c.longest <= longestStat && !slices.ContainsFunc(c.cells, isWord) && !slices.ContainsFunc(strings.Fields(c.heading), isLong)
}

var (
	// bodyHeading and flavourHeading say nothing that a card's own look does not.
	bodyHeading    = lazy.Pattern(`(?i)^(card |rules? )?(text|description|effect|body|prompt|ability|entry|result|outcome)s?$`)
	flavourHeading = lazy.Pattern(`(?i)^(flavou?r|quote|snark|lore)( ?text)?$`)
)

func (d design) lookup(index int) string { return carddesign.Lookup(d.table, d.headings, index) }
