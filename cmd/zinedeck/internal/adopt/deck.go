package adopt

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/carddesign"
	"zinedeck/layout/tomlfile"
)

const deckStyles = `
[text]
size = 11.5
min-size = 6.5

[styles.label]
size = 7
min-size = 5
weight = "bold"
caps = "upper"
tracking = 0.06
color = %q
`

// cardSet writes a card file: the name on top, then the picture, the short values, the long texts, and the numbers at the foot.
func (d design) cardSet(size string) string {
	var out strings.Builder
	about := "A card for each row of a table"
	which := "rows = " + tomlfile.Quote(d.table)
	if d.isDeck {
		about, which = "The 52 playing cards", `cards = "all"`
	}
	fmt.Fprintf(&out, "# %s. Every setting: zinedeck help cards\nformat = 3\nsize = %q\nmargin = \"5mm\"\n%s\n", about, size, which)
	if d.quantity != noColumn {
		fmt.Fprintf(&out, "copies = %s\n", tomlfile.Quote(d.lookup(d.quantity)))
	}
	if d.title != "" {
		fmt.Fprintf(&out, "title = %s\n", tomlfile.Quote(d.title))
	}
	fmt.Fprintf(&out, deckStyles, d.labelColor)
	if d.isKeyed {
		out.WriteString(d.corner())
	}
	if d.isSparse() {
		out.WriteString(d.centredParts())
	} else {
		out.WriteString(d.listedParts())
	}
	if d.isDeck {
		out.WriteString(frontPart(`text = "{rank}{suit}"`, "size = 20", `weight = "bold"`, `color = "suit"`, "upside-down = true"))
	}
	return out.String() + cardBack
}

func frontPart(settings ...string) string {
	return "\n[[front]]\n" + strings.Join(withoutBlanks(settings), "\n") + "\n"
}

// corner has the card or the roll, and the set's title.
func (d design) corner() string {
	parts := `  { text = "{card}", size = 20, min-size = 9, weight = "bold", color = "accent" },` + "\n"
	if d.isDeck {
		parts = "  " + rankCorner + ",\n"
	}
	if d.title != "" && d.table != "" {
		parts += fmt.Sprintf(`  { text = %s, style = "label", width = "fill", align = "right" },`+"\n", quoteWords(d.title))
	}
	return frontPart("gap = 8", `padding = "0 0 4 0"`, "row = [\n"+parts+"]")
}

// longestCentred is the most characters that read well in centred lines.
const longestCentred = 160

// isSparse reports whether a card has only a name and a few words, which would look lost at the top of it.
func (d design) isSparse() bool {
	words := slices.Concat(d.values, d.text)
	isLong := func(c column) bool { return c.longest > longestCentred }
	return d.picture == nil && d.stats == nil && len(words) <= 1 && !slices.ContainsFunc(words, isLong)
}

func (d design) centredParts() string {
	parts, size := frontPart(`space = "fill"`), "size = 16"
	for _, c := range d.name {
		parts += frontPart("text = "+d.cell(c), `style = "title"`, "size = 22", "min-size = 8", `color = "accent"`, `align = "center"`)
		size = "size = 12.5"
	}
	for _, c := range slices.Concat(d.values, d.text) {
		words, isFilled := d.lookup(c.index), ""
		if d.name != nil && c.filled > 0 && c.longest <= longestValue && !bodyHeading().MatchString(c.heading) {
			words, isFilled = carddesign.BoldLabel(c.heading)+words, d.ifFilled(c)
		}
		parts += frontPart(isFilled, "text = "+tomlfile.Quote(words), size, `align = "center"`, `padding = "6 0"`)
	}
	if d.table == "" {
		parts += frontPart(`text = "{suit}"`, "size = 64", `color = "suit"`, `align = "center"`)
	}
	return parts + frontPart(`space = "fill"`)
}

func (d design) listedParts() string {
	var out strings.Builder
	part := func(settings ...string) { out.WriteString(frontPart(settings...)) }
	for _, c := range d.name {
		part("text = "+d.cell(c), `style = "title"`, "size = 18", "min-size = 8", `color = "accent"`)
		part("rule = 1", `color = "accent"`, `padding = "3 0 6 0"`)
	}
	for _, c := range d.picture {
		isFound := ""
		if len(d.unfound) > 0 {
			isFound = "when = " + tomlfile.Quote(d.lookup(c.index)+" != "+strings.Join(d.unfound, " or "))
			part("when = "+tomlfile.Quote(d.lookup(c.index)+" = "+strings.Join(d.unfound, " or ")), "frame = "+d.cell(c), `height = "35%"`)
		}
		part(isFound, "picture = "+d.cell(c), `height = "35%"`, `align = "center"`, `padding = "0 0 5 0"`)
	}
	for _, c := range d.values {
		part(d.ifFilled(c), "text = "+tomlfile.Quote(carddesign.BoldLabel(c.heading)+d.lookup(c.index)), "size = 10", `padding = "0 0 1.5 0"`)
	}
	for _, c := range d.text {
		switch {
		case flavourHeading().MatchString(c.heading):
			part(d.ifFilled(c), "text = "+d.cell(c), `font = "body"`, "size = 10", "italic = true", `padding = "6 0 1 0"`)
		case bodyHeading().MatchString(c.heading) || c.heading == "":
			part(d.ifFilled(c), "text = "+d.cell(c), `padding = "6 0 1 0"`)
		default:
			part(d.ifFilled(c), `padding = "6 0 1 0"`, fmt.Sprintf(`stack = [{ text = %s, style = "label" }, { text = %s }]`, quoteWords(c.heading), d.cell(c)))
		}
	}
	if d.stats != nil || d.isDeck {
		part(`space = "fill"`)
	}
	for stats := range slices.Chunk(d.stats, mostStats) {
		part("gap = 3", `padding = "3 0 0 0"`, `valign = "bottom"`, "row = [\n"+d.boxes(stats)+"]")
	}
	return out.String()
}

func (d design) boxes(stats []column) (lines string) {
	for _, c := range stats {
		panel := fmt.Sprintf(`panel = [{ text = %s, style = "label" }, { text = %s, size = 14, weight = "bold" }]`, quoteWords(c.heading), d.cell(c))
		lines += "  { " + strings.Join(withoutBlanks([]string{d.ifFilled(c), `width = "fill"`, `align = "center"`, `padding = "3 1"`, panel}), ", ") + " },\n"
	}
	return lines
}

func withoutBlanks(settings []string) []string {
	return slices.DeleteFunc(settings, func(setting string) bool { return setting == "" })
}

func (d design) cell(c column) string { return tomlfile.Quote(d.lookup(c.index)) }

// ifFilled is the setting that leaves a part off the cards whose cell is blank. It is "" if none or all are, or if it
// would leave off a "no" too.
func (d design) ifFilled(c column) string {
	isNo := func(cell string) bool { return strings.EqualFold(cell, "no") || strings.EqualFold(cell, "false") }
	if c.filled == d.rows || c.filled == 0 || slices.ContainsFunc(c.cells, isNo) {
		return ""
	}
	return "when = " + d.cell(c)
}
