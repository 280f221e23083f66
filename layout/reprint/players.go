package reprint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/diag"
	"zinedeck/layout/names"
	"zinedeck/layout/sentence"
	"zinedeck/layout/table"
)

// Release names what a list of changes for players is about.
type Release struct {
	Title, Edition, Since string
	// Tables and Sets give the title of each table and card set by its name.
	Tables, Sets map[string]string
}

// ForPlayers writes the changes as Markdown to post with a new download. It has no file names in it.
func (c Changes) ForPlayers(r Release) []byte {
	var out strings.Builder
	fmt.Fprintf(&out, "# %s: what’s new", r.Title)
	if r.Edition != "" && r.Edition != r.Since {
		fmt.Fprintf(&out, " in %s", r.Edition)
	}
	out.WriteString("\n")
	if r.Since != "" && r.Edition != r.Since {
		fmt.Fprintf(&out, "\nSince %s.\n", r.Since)
	}
	section := func(title string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&out, "\n## %s\n\n- %s\n", title, strings.Join(lines, "\n- "))
		}
	}
	section("Throughout", termsForPlayers(c.Terms))
	section("Chapters", comingsAndGoings(c.Chapters))
	for _, chapter := range c.Chapters {
		section(chapter.Title, sentencesForPlayers(chapter.Sentences))
	}
	for rows := range runs(c.Rows, func(a, b RowChange) bool { return a.Table == b.Table }) {
		section(cmp.Or(r.Tables[rows[0].Table], rows[0].Table), rowsForPlayers(rows))
	}
	section("Pages", capitalised(tellPages(c.Pages)))
	cards := slices.Clone(c.Cards)
	for i := range cards {
		cards[i].Set = cmp.Or(r.Sets[cards[i].Set], cards[i].Set)
	}
	boxes := slices.Clone(c.Boxes)
	for i, set := range boxes {
		boxes[i] = cmp.Or(r.Sets[set], set)
	}
	section("Cards", append(tellCards(cards), tellBoxes(boxes)...))
	section("If you printed the booklet", capitalised(tellSheets(c.Sheets)))
	section("If you printed the zine", capitalised(tellLeaves(c.Leaves)))
	return []byte(out.String())
}

// termsForPlayers names a term only if it is a number alone, which could be anything.
func termsForPlayers(changes []TermChange) (lines []string) {
	for _, term := range changes {
		line := fmt.Sprintf("“%s” became “%s”", term.Old, term.New)
		if !hasLetters(term.Old) {
			line = fmt.Sprintf("**%s** is now %s (was: %s)", strings.NewReplacer("-", " ", "_", " ").Replace(term.Term), term.New, term.Old)
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func comingsAndGoings(chapters []ChapterChange) (lines []string) {
	for _, chapter := range chapters {
		if chapter.Kind != Changed {
			lines = append(lines, fmt.Sprintf("**%s** was %s", chapter.Title, chapter.Kind))
		}
	}
	return lines
}

func sentencesForPlayers(changes []sentence.Change) (lines []string) {
	told, more := firstFew(changes)
	for _, change := range told {
		switch {
		case change.Was == "":
			lines = append(lines, "New: "+change.Now)
		case change.Now == "":
			lines = append(lines, "Gone: "+change.Was)
		default:
			lines = append(lines, fmt.Sprintf("Now: %s (was: %s)", change.Now, change.Was))
		}
	}
	if more > 0 {
		lines = append(lines, "And "+diag.Count(more, "more change")+".")
	}
	return lines
}

func hasLetters(words string) bool { return strings.ContainsFunc(words, unicode.IsLetter) }

func rowsForPlayers(rows []RowChange) (lines []string) {
	if first := rows[0]; first.IsHead && first.Kind != Changed {
		return []string{map[Kind]string{Added: "This table is new.", Removed: "This table is gone."}[first.Kind]}
	}
	told, more := firstFew(rows)
	for _, row := range told {
		switch {
		case row.IsHead:
			lines = append(lines, "The columns are now: "+said(row.New, nil))
		case row.Kind == Added:
			lines = append(lines, fmt.Sprintf("**%s** is new: %s", row.Key, said(row.New, row.headings)))
		case row.Kind == Removed:
			lines = append(lines, fmt.Sprintf("**%s** is gone (was: %s)", row.Key, said(row.Old, row.headings)))
		default:
			lines = append(lines, rewording(row))
		}
	}
	if more > 0 {
		lines = append(lines, "And "+diag.Count(more, "more row")+".")
	}
	return lines
}

// said joins a row's cells. A number alone could be anything, so it follows its heading.
func said(cells, headings []string) string {
	var told []string
	for i, cell := range cells {
		if len(cells) > 1 && i < len(headings) && cell != "" && !hasLetters(cell) {
			cell = strings.TrimSpace(headings[i] + " " + cell)
		}
		if cell != "" {
			told = append(told, table.WithIconsNamed(cell))
		}
	}
	return strings.Join(told, " · ")
}

// rewording tells only the cells that changed, if the row has several and each has a heading to call it by.
func rewording(row RowChange) string {
	n := len(row.headings)
	if n < 2 || len(row.Old) != n || len(row.New) != n || slices.Contains(row.headings, "") {
		return fmt.Sprintf("**%s** is now: %s (was: %s)", row.Key, said(row.New, row.headings), said(row.Old, row.headings))
	}
	shown := func(cell string) string { return cmp.Or(table.WithIconsNamed(cell), "blank") }
	var told []string
	for i, heading := range row.headings {
		if row.Old[i] != row.New[i] {
			told = append(told, fmt.Sprintf("%s is now: %s (was: %s)", heading, shown(row.New[i]), shown(row.Old[i])))
		}
	}
	return fmt.Sprintf("**%s**, %s", row.Key, strings.Join(told, "; "))
}

func capitalised(lines []string) []string {
	for i, line := range lines {
		lines[i] = names.Capitalised(line)
	}
	return lines
}
