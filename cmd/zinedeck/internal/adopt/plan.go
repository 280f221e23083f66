package adopt

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/layout/plan"
)

// sheetPages is how many pages one more sheet adds to a booklet.
const sheetPages = 4

// leastShare is the fewest pages that a chapter is allowed before it has been measured.
const leastShare = 4

// leastForContents is how many chapters make a list of them worth a page.
const leastForContents = 3

// writePlan writes the settings and the page budget: from a layout, to fit it, or with none, to hold anything.
// Each chapter may fill its last page and one more, and the whole may gain a sheet.
func (b *book) writePlan(l *build.Layout) {
	rows := []*chapter{{name: "cover", title: "Cover"}}
	if len(b.chapters) >= leastForContents {
		rows = append(rows, &chapter{name: "contents", title: "Contents"})
	} else if l == nil {
		b.remove("chapters/contents.md")
	}
	rows = append(rows, b.chapters...)
	links, width := make([]string, len(rows)), 0
	for i, c := range rows {
		links[i] = fmt.Sprintf("[%s](%s)", strings.NewReplacer("[", "(", "]", ")", "|", "/", "{", "(", "}", ")").Replace(c.title), c.file())
		width = max(width, utf8.RuneCountInString(links[i]))
	}
	isMeasured := l != nil && l.Book != nil && len(l.Book.Sections) == len(rows)
	text := "# Page budget\n\nThe chapters are printed in this order. Each may fill the pages that it is given here, and takes only those it needs.\n\n"
	text += fmt.Sprintf("| %-*s | Pages |\n|%s|-------|\n", width, "Section", strings.Repeat("-", width+2))
	for i, link := range links {
		// Until it is measured, a chapter has its share of the largest budget.
		pages := leastShare + max(plan.MaxPages-leastShare*len(rows), 0)*wordsIn(rows[i].sections)/max(b.words, 1)
		switch {
		case i == 0:
			pages = 1
		case isMeasured:
			pages = l.Book.Sections[i].Pages + 1
		}
		text += fmt.Sprintf("| %-*s | %-5d |\n", width, link, pages)
	}
	b.write("page-budget.md", text)
	most := plan.MaxPages
	if isMeasured {
		most = min(l.Book.Bound+sheetPages, plan.MaxPages)
	}
	b.write("zine.toml", b.settings(most))
}
