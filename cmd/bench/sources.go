package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"zinedeck/assets"
)

// files maps paths to contents: a zinedeck project in content/, and the same work as main.typ.
type files map[string]string

func (f files) write(folder string) error {
	for name, text := range f {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			return err
		}
	}
	return nil
}

// fontFiles are the fonts that the samples use, and no others for Typst to look through.
func fontFiles() (files, error) {
	fonts := files{}
	for _, name := range []string{
		"Vollkorn-Regular", "Vollkorn-Italic", "Vollkorn-Bold",
		"BarlowSemiCondensed-Regular", "BarlowSemiCondensed-Bold", "ZinedeckSigns-Regular",
	} {
		data, err := assets.Fonts.ReadFile("fonts/" + name + ".ttf")
		if err != nil {
			return nil, err
		}
		fonts[name+".ttf"] = string(data)
	}
	return fonts, nil
}

var ranks = [...]string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}

const settings = `format = 3
title = "Benchmark"
theme = "plain"

[budget]
min = 1
max = 2000

[text]
align = "justify"
`

// zineStyle copies the plain theme on half-letter pages. Typst knows Barlow Semi Condensed as "Barlow".
const zineStyle = `#set document(title: "Benchmark")
#set page(width: 5.5in, height: 8.5in, margin: (top: 0.54in, bottom: 0.82in, x: 0.56in), numbering: "1")
#set text(font: "Vollkorn", size: 10pt, lang: "en", number-type: "lining", top-edge: 0.8em, bottom-edge: -0.2em)
#set par(justify: true, leading: 3pt, spacing: 9.5pt)
#show heading.where(level: 1): set text(size: 22pt, weight: "regular")
#show table: set text(font: "Barlow", size: 9pt)
#show table: set par(justify: false, leading: 1.5pt)
#show table.cell.where(y: 0): set text(weight: "bold")
#set table(inset: 3pt, stroke: (y: 0.4pt))
`

// zine has chapters of two pages: headings, paragraphs, a list and a 13-row table.
// In more columns than one, its titles and tables span them.
func zine(chapters, columns int) files {
	a := newAuthor()
	f := files{"content/zine.toml": settings}
	var typst strings.Builder
	typst.WriteString(zineStyle)
	// Typst's columns do not balance, so it is spared that work.
	spanning, endSpan := func(string) string { return "" }, ""
	if columns > 1 {
		f["content/zine.toml"] += fmt.Sprintf("columns = %d\n", columns)
		fmt.Fprintf(&typst, "#set page(columns: %d)\n", columns)
		spanning, endSpan = func(side string) string { return "#place(" + side + `, scope: "parent", float: true)[` }, "]"
	}
	for n := range chapters {
		var markdown strings.Builder
		both := func(ours, theirs, text string) {
			markdown.WriteString(ours + strings.ReplaceAll(text, bold, "**"))
			typst.WriteString(theirs + strings.ReplaceAll(text, bold, "*"))
		}
		both("# ", "#pagebreak(weak: true)\n"+spanning("top")+"\n= ", fmt.Sprintf("%s %d\n", a.phrase(2, 3), n+1))
		both("", endSpan, "\n")
		for section := range 3 {
			both("## ", "== ", a.phrase(2, 5)+"\n\n")
			for range 2 {
				both("", "", a.paragraph(a.between(260, 370))+"\n\n")
			}
			if section == 0 {
				for range 4 {
					both("- ", "- ", a.paragraph(40)+"\n")
				}
				both("", "", "\n")
			}
		}
		both("| Rank | Name | Prompt |\n|---|---|---|\n", spanning("bottom")+"#table(columns: (auto, auto, 1fr), table.header[Rank][Name][Prompt],\n", "")
		for _, rank := range ranks {
			name, prompt := a.phrase(1, 3), a.phrase(5, 12)+"."
			both("| "+rank+" | "+name+" | "+prompt+" |", "["+rank+"], ["+name+"], ["+prompt+"],", "\n")
		}
		both("", ")"+endSpan, "\n")
		f[fmt.Sprintf("content/chapters/%d.md", n+1)] = markdown.String()
	}
	f["main.typ"] = typst.String()
	return f
}

const cardTemplate = `format = 1
title = "Deck"
size = "poker"
cards = "all"
margin = 10

[text]
size = 7.5
min-size = 6

[[front]]
text = "{rank} {suit}"
size = 20
weight = "bold"
color = "suit"

[[front]]
rule = 0.5

[[front]]
padding = "3 0"
list = [%s]

[[front]]
rule = 0.5

[[front]]
padding = "3 0"
stack = [%s]
`

const cardSheets = `#set page(paper: "us-letter", margin: (x: 0.5in, y: 0.25in))
#set text(font: ("Barlow", "Zinedeck Signs"), size: 7.5pt)
#set par(leading: 3.5pt)
#set block(spacing: 5pt)
#let tables = json("tables.json")
#let card(suit, colour, row) = block(width: 2.5in, height: 3.5in, inset: 10pt, {
  text(size: 20pt, weight: "bold", fill: colour, tables.at(0).at(row).at(0) + " " + suit)
  line(length: 100%%, stroke: 0.5pt)
  grid(columns: 2, gutter: 3.5pt, ..range(%[1]d).map(n => ([Table #n], tables.at(n).at(row).at(1))).flatten())
  line(length: 100%%, stroke: 0.5pt)
  for n in range(%[1]d, tables.len()) { block[*#tables.at(n).at(row).at(1)* \ #tables.at(n).at(row).at(2)] }
})
#grid(columns: 3, stroke: 0.25pt, ..for (suit, colour) in (("♥", red), ("♦", red), ("♣", black), ("♠", black)) {
  range(13).map(row => card(suit, colour, row))
})
`

// cards is a deck of 52, nine a sheet, that each look up twelve tables: nine for a name, and three for a sentence too.
func cards() files {
	const tableCount, listed = 12, 9
	a := newAuthor()
	f := files{"content/zine.toml": settings, "content/chapters/0.md": "# Cards\n\nA deck of cards.\n"}
	var tables [tableCount][len(ranks)][3]string
	var list, stack string
	for n := range tables {
		markdown := "| Rank | Name | Prompt |\n|---|---|---|\n"
		for i, rank := range ranks {
			tables[n][i] = [3]string{rank, a.phrase(2, 4), a.phrase(8, 14) + "."}
			markdown += "| " + strings.Join(tables[n][i][:], " | ") + " |\n"
		}
		f[fmt.Sprintf("content/tables/table%d.md", n)] = markdown
		if n < listed {
			list += fmt.Sprintf(`["Table %d", "{table%[1]d}"], `, n)
		} else {
			stack += fmt.Sprintf(`{ text = "{table%d}", weight = "bold" }, { text = "{table%[1]d.2}" }, `, n)
		}
	}
	// Arrays of strings always encode.
	data, _ := json.Marshal(tables)
	f["content/cards/deck.toml"] = fmt.Sprintf(cardTemplate, list, stack)
	f["main.typ"], f["tables.json"] = fmt.Sprintf(cardSheets, listed), string(data)
	return f
}
