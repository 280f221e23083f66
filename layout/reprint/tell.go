package reprint

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
)

// mostNamed is how many cards a line names before it counts the rest.
const mostNamed = 16

// mostSpelt is how many changes to one chapter, or for players to one table, are spelt out.
const mostSpelt = 12

// Topic is one heading of an account of changes, with its lines.
type Topic struct {
	Title string
	Lines []string
}

// Tell puts the changes into a designer's words, leaving out the topics with none.
func (c Changes) Tell() []Topic {
	return slices.DeleteFunc([]Topic{
		{"Terms", tellTerms(c.Terms)}, {"Chapters", tellChapters(c.Chapters)}, {"Rows", tellRows(c.Rows)},
		{"Cards", append(tellCards(c.Cards), tellBoxes(c.Boxes)...)}, {"Pages", tellPages(c.Pages)},
		{"Booklet", tellSheets(c.Sheets)}, {"Sheets", tellLeaves(c.Leaves)},
	}, func(t Topic) bool { return len(t.Lines) == 0 })
}

// runs yields the stretches of changes in which each belongs with the one before.
func runs[T any](changes []T, together func(before, next T) bool) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for len(changes) > 0 {
			n := 1
			for n < len(changes) && together(changes[n-1], changes[n]) {
				n++
			}
			if !yield(changes[:n]) {
				return
			}
			changes = changes[n:]
		}
	}
}

func tellTerms(changes []TermChange) (lines []string) {
	for _, term := range changes {
		lines = append(lines, fmt.Sprintf(`%s: "%s" became "%s"`, term.Term, term.Old, term.New))
	}
	return lines
}

func tellChapters(changes []ChapterChange) (lines []string) {
	for _, chapter := range changes {
		if chapter.Kind != Changed {
			lines = append(lines, fmt.Sprintf("%s was %s", chapter.Title, chapter.Kind))
			continue
		}
		lines = append(lines, chapter.Title+" was reworded")
		told, more := firstFew(chapter.Sentences)
		for _, change := range told {
			if change.Was != "" {
				lines = append(lines, "  was: "+change.Was)
			}
			if change.Now != "" {
				lines = append(lines, "  now: "+change.Now)
			}
		}
		if more > 0 {
			lines = append(lines, "  and "+diag.Count(more, "more change"))
		}
	}
	return lines
}

// firstFew returns the changes to spell out, and how many are left. It never leaves just one.
func firstFew[T any](changes []T) (told []T, more int) {
	if len(changes) <= mostSpelt+1 {
		return changes, 0
	}
	return changes[:mostSpelt], len(changes) - mostSpelt
}

func tellBoxes(sets []string) (lines []string) {
	for _, set := range sets {
		lines = append(lines, set+": the box changed")
	}
	return lines
}

func tellRows(changes []RowChange) (lines []string) {
	for rows := range runs(changes, func(a, b RowChange) bool { return a.Table == b.Table }) {
		if first := rows[0]; first.IsHead && first.Kind != Changed {
			lines = append(lines, fmt.Sprintf("%s: table %s, with %s", first.Table, first.Kind, diag.Count(len(rows)-1, "row")))
			continue
		}
		for _, row := range rows {
			what := "row " + row.Key
			if row.IsHead {
				what = "head"
			}
			lines = append(lines, fmt.Sprintf("%s: %s %s", row.Table, what, row.Kind))
			if row.Kind != Added {
				lines = append(lines, "  was: "+strings.Join(row.Old, " | "))
			}
			if row.Kind != Removed {
				lines = append(lines, "  now: "+strings.Join(row.New, " | "))
			}
		}
	}
	return lines
}

func tellCards(changes []CardChange) (lines []string) {
	const backOnly = "changed on the back only"
	for cards := range runs(changes, func(a, b CardChange) bool { return a.Set == b.Set }) {
		names := map[string][]string{}
		for _, card := range cards {
			what := string(card.Kind)
			if !card.Front {
				what = backOnly
			}
			names[what] = append(names[what], card.Card)
		}
		for _, what := range []string{string(Changed), backOnly, string(Added), string(Removed)} {
			named, count := names[what], len(names[what])
			if count > mostNamed {
				named = append(named[:mostNamed/2], strconv.Itoa(count-mostNamed/2)+" more")
			}
			if count > 0 {
				lines = append(lines, fmt.Sprintf("%s: %s %s: %s", cards[0].Set, diag.Count(count, "card"), what, diag.Join(named, "and")))
			}
		}
	}
	return lines
}

func tellPages(changes []PageChange) (lines []string) {
	for pages := range runs(changes, func(a, b PageChange) bool { return b.Page == a.Page+1 && a.Section == b.Section && a.Kind == b.Kind }) {
		first := pages[0]
		line := fmt.Sprintf("page %d %s", first.Page, first.Kind)
		if len(pages) > 1 {
			line = fmt.Sprintf("pages %d–%d %s", first.Page, first.Page+len(pages)-1, first.Kind)
		}
		if first.Section != "" {
			line += ": " + first.Section
		}
		lines = append(lines, line)
	}
	return lines
}
