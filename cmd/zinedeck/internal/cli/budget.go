package cli

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/flow"
	"zinedeck/layout/parallel"
)

// barWidth is the characters of a full bar. Excess adds up to half as many again.
const barWidth = 20

// budgetData is what budget adds to --json.
type budgetData struct {
	Sections []sectionData `json:"sections"`
	Written  int           `json:"written"`
	Bound    int           `json:"bound"`
	Min      int           `json:"min"`
	Max      int           `json:"max"`
}

type sectionData struct {
	Title string `json:"title"`
	File  string `json:"file"`
	// First is a page number, from 1.
	First int `json:"first"`
	Pages int `json:"pages"`
	// Budget is 0 for a section that has none.
	Budget      int     `json:"budget"`
	Used        float64 `json:"used"`
	Placeholder bool    `json:"placeholder"`
	// Room is null for a section that has no budget, is over it, or has no running text.
	Room *roomData `json:"room"`
}

// roomData is how many more words fit. From and To are the lines of the tightest stretch, or 0 if there is only one.
type roomData struct {
	Words int `json:"words"`
	From  int `json:"from"`
	To    int `json:"to"`
}

func dataOfSection(e flow.Extent, room *flow.Room) sectionData {
	data := sectionData{
		Title: e.Title, File: e.File, First: e.First + 1, Pages: e.Pages,
		Budget: e.Budget, Used: math.Round(e.Used*100) / 100, Placeholder: e.Placeholder,
	}
	if room != nil {
		data.Room = &roomData{room.Words, room.From.Line, room.To.Line}
	}
	return data
}

func (s *session) budgetCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "budget",
		Short: "Show the pages used and left, by section",
		Long: `Lay out the zine and show how full each section is, against its pages in
page-budget.md, how many more words it has room for, and the total
against [budget] in zine.toml.`,
		Example: `  zinedeck budget
  zinedeck budget -q                   say nothing unless the zine is off its budget`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			l, err := s.lay(command.Context(), project.Zine)
			if err != nil {
				return err
			}
			data := budgetData{Sections: []sectionData{}, Min: l.Settings.Budget.Min, Max: l.Settings.Budget.Max}
			if l.Book != nil {
				data.Written, data.Bound = l.Book.Written, l.Book.Bound
				rooms := make([]*flow.Room, len(l.Book.Sections))
				parallel.Each(len(rooms), func(i int) { rooms[i] = l.Book.Room(i) })
				for i, e := range l.Book.Sections {
					data.Sections = append(data.Sections, dataOfSection(e, rooms[i]))
				}
				printBudget(s.console, l, rooms)
			} else if l.IsCardsAlone() {
				s.printf("This is a game of cards alone, so it has no page budget.\n")
			}
			s.setData(data)
			return s.verdict(l.Problems)
		},
	}
}

func printBudget(c *console, l *build.Layout, rooms []*flow.Room) {
	rows := [][]styled{{bold.of("Pages"), bold.of("Section"), {}, bold.of("Used")}}
	for i, e := range l.Book.Sections {
		rows = append(rows, sectionRow(e, rooms[i]))
	}
	c.table("", rows)

	book, budget := l.Book, l.Settings.Budget
	total := diag.Count(book.Written, "page") + " written"
	if book.Bound != book.Written {
		total += fmt.Sprintf(", %d when padded for binding", book.Bound)
	}
	room := book.Capacity(budget.Max) - book.Written
	standing := green.of("room for " + diag.Count(room, "more page"))
	switch {
	case book.Bound > budget.Max:
		standing = red.of(diag.Count(max(-room, 1), "page") + " too many")
	case book.Written < budget.Min:
		standing = red.of(diag.Count(budget.Min-book.Written, "page") + " short")
	case room <= 0:
		standing = green.of("no room for another page")
	}
	c.printf("\n%s, against a budget of %d–%d: %s.\n", bold.of(total), budget.Min, budget.Max, standing)
}

func sectionRow(e flow.Extent, room *flow.Room) []styled {
	pages := strconv.Itoa(e.First + 1)
	if e.Pages > 1 {
		pages += "–" + strconv.Itoa(e.First+e.Pages)
	}
	allowed := e.Budget
	if allowed == 0 {
		allowed = max(e.Pages, 1)
	}
	used := build.PagesUsed(e)
	tone := green
	remark := faint.of(fmt.Sprintf("%.1f left", float64(allowed)-used))
	switch {
	case e.Pages > allowed:
		used = max(used, float64(allowed)+0.1)
		tone = red
		remark = red.of(fmt.Sprintf("%.1f over", used-float64(allowed)))
	case e.Placeholder:
		tone, remark = yellow, yellow.of("placeholder")
	case e.Budget == 0:
		remark = faint.of("no budget")
	case room != nil:
		remark = faint.of(roomInWords(room))
	case used >= float64(allowed):
		remark = faint.of("full")
	}
	title, _ := excerpt(e.Title, 0)
	return []styled{plain.of(pages), plain.of(title), tone.of(bar(used / float64(allowed))), plain.of(fmt.Sprintf("%.1f of %d", used, allowed)), remark}
}

func roomInWords(room *flow.Room) string {
	words := "room for " + diag.Count(room.Words, "word")
	if room.Words == 0 {
		words = "full"
	}
	switch room.From.Line {
	case 0:
		return words
	case room.To.Line:
		return fmt.Sprintf("%s on line %d", words, room.From.Line)
	}
	return fmt.Sprintf("%s on lines %d–%d", words, room.From.Line, room.To.Line)
}

// bar draws how full a section is. Excess shows without colour too.
func bar(share float64) string {
	if share > 1 {
		return strings.Repeat("█", barWidth) + strings.Repeat("+", min(int(math.Ceil((share-1)*barWidth)), barWidth/2))
	}
	// roundingError keeps a share that is exact on paper from being rounded down a step.
	const roundingError = 1e-6
	filled := max(int(share*barWidth+roundingError), 0)
	return strings.Repeat("█", filled) + strings.Repeat("░", barWidth-filled)
}
