package adopt

import (
	"fmt"
	"slices"
	"strings"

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
	out.WriteString("# A card for each row of a table. Every setting: zinedeck help cards\n")
	fmt.Fprintf(&out, "format = 3\nsize = %q\nmargin = \"5mm\"\nrows = %q\n", size, d.table)
	if d.quantity >= 0 {
		fmt.Fprintf(&out, "copies = %s\n", tomlfile.Quote(d.lookup(d.quantity)))
	}
	if d.title != "" {
		fmt.Fprintf(&out, "title = %s\n", tomlfile.Quote(d.title))
	}
	fmt.Fprintf(&out, deckStyles, d.labelColor)
	part := func(settings ...string) {
		out.WriteString("\n[[front]]\n" + strings.Join(withoutBlanks(settings), "\n") + "\n")
	}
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
		part(d.ifFilled(c), "text = "+tomlfile.Quote(boldLabel(c.heading)+d.lookup(c.index)), "size = 10", `padding = "0 0 1.5 0"`)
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
	if d.stats != nil {
		part(`space = "fill"`)
	}
	for stats := range slices.Chunk(d.stats, mostStats) {
		part("gap = 3", `padding = "3 0 0 0"`, `valign = "bottom"`, "row = [\n"+d.boxes(stats)+"]")
	}
	return out.String() + cardBack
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

func boldLabel(heading string) string {
	if heading == "" {
		return ""
	}
	return "**" + escapeWords(heading) + ":** "
}

func (d design) cell(c column) string { return tomlfile.Quote(d.lookup(c.index)) }

// ifFilled is the setting that leaves a part off the cards whose cell is blank. It is "" if there are none, or if it
// would leave off a "no" too.
func (d design) ifFilled(c column) string {
	isNo := func(cell string) bool { return strings.EqualFold(cell, "no") || strings.EqualFold(cell, "false") }
	if c.filled == d.rows || slices.ContainsFunc(c.cells, isNo) {
		return ""
	}
	return "when = " + d.cell(c)
}
