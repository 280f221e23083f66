package flow

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
)

// author writes random Markdown in which every numbered word, such as "z12z", appears once.
type author struct {
	*rand.Rand
	written int
	notes   strings.Builder
	// usesNewSyntax adds what only formats 2 and 3 can set. moving holds the words that need not be read in their turn.
	usesNewSyntax bool
	moving        map[int]bool
}

func (a *author) words(most int) string {
	filling := []string{"a", "waffle", "extraordinarily", "*soft*", "**loud**", "`x_y`", "~~old~~", "7♥", "“so,”", "[web](https://example.com)", "==lit=="}
	if a.usesNewSyntax {
		filling = append(filling, "[fog]{.index}", `[*so*]{index="Wind: gales" .accent}`)
	}
	var words []string
	for range 1 + a.IntN(most) {
		a.written++
		words = append(words, fmt.Sprintf("z%dz", a.written), filling[a.IntN(len(filling))])
	}
	return strings.Join(words, " ")
}

func (a *author) blocks(depth, most int) string {
	var blocks []string
	for range 1 + a.IntN(most) {
		blocks = append(blocks, a.block(depth))
	}
	return strings.Join(blocks, "\n\n")
}

// block picks a kind of block. One that is listed several times is so much the likelier.
func (a *author) block(depth int) string {
	const deepestContainer = 2
	leaves := []func(depth int) string{a.heading, a.listing, a.picture, a.footnote, a.paragraph, a.paragraph, a.paragraph}
	containers := []func(depth int) string{a.quotation, a.callout, a.list, a.table, a.columns, a.command, a.paragraph}
	sinceFormat2 := append(slices.Repeat([]func(depth int) string{a.narrowOrFloating}, 5), a.themedBlock)
	kinds := leaves
	if depth <= deepestContainer {
		kinds = append(kinds, containers...)
		if a.usesNewSyntax {
			kinds = append(kinds, sinceFormat2...)
		}
	}
	return kinds[a.IntN(len(kinds))](depth)
}

func (a *author) paragraph(int) string { return a.words(60) }

func (a *author) heading(int) string {
	return strings.Repeat("#", 1+a.IntN(6)) + " " + a.words(4)
}

func (a *author) listing(int) string {
	return "```\n" + a.words(12) + "\n\n  " + a.words(3) + "\n```"
}

func (a *author) picture(int) string {
	places := []string{"", "|left", "|right", "|fill", "|300"}
	if a.usesNewSyntax {
		places = append(places, "|turn 30", "|behind|top-left", "|bottom-right|60x60", "|top|200x60|turn -5")
	}
	return fmt.Sprintf("![[%dx%d.svg%s]]\n*%s x*", 20+a.IntN(500), 20+a.IntN(700), places[a.IntN(len(places))], strings.ReplaceAll(a.words(2), "*", ""))
}

func (a *author) footnote(int) string {
	label := a.written
	fmt.Fprintf(&a.notes, "\n\n[^%d]: %s", label, a.words(1+a.IntN(2)*a.IntN(400)+10))
	for word := label + 1; word <= a.written; word++ {
		a.moving[word] = true
	}
	return fmt.Sprintf("%s[^%d] ![[30x30.svg]] y", a.words(10), label)
}

func (a *author) quotation(depth int) string {
	return "> " + prefixed("> ", a.blocks(depth+1, 3))
}

func (a *author) callout(depth int) string {
	kind := []string{"ticket|No. 1", "recipe", "chalkboard", "sketch", "warning"}[a.IntN(5)]
	return fmt.Sprintf("> [!%s] %s\n>\n> %s", kind, a.words(2), prefixed("> ", a.blocks(depth+1, 4)))
}

func (a *author) list(depth int) string {
	marker := []string{"-   ", "1.  "}[a.IntN(2)]
	return marker + prefixed("    ", a.blocks(depth+1, 2)) + "\n" + marker + "[x] " + a.words(9)
}

func (a *author) table(int) string {
	columns, long := 1+a.IntN(3), 1+a.IntN(2)*a.IntN(150)
	table := strings.Repeat("| h ", columns) + "|\n" + strings.Repeat("|-", columns) + "|"
	for range a.IntN(25) {
		table += "\n| " + a.words(long) + " |"
		for range columns - 1 {
			table += a.words(3) + " |"
		}
		long = 1
	}
	return table
}

func (a *author) columns(depth int) string {
	if depth > 0 {
		return "***"
	}
	return "\\columns\n\n" + a.blocks(2, 6) + "\n\n\\column\n\n" + a.blocks(2, 6) + "\n\n\\end"
}

func (a *author) command(depth int) string {
	if depth > 0 {
		return "\\fill"
	}
	return []string{"\\page", "![[ranks]]", "![[colors]]", "![[400x600.svg|page]]", "\\qr https://example.com"}[a.IntN(5)]
}

func (a *author) narrowOrFloating(depth int) string {
	switch a.IntN(7) {
	case 0:
		if depth > 0 {
			return "\\columns 2\n\n" + a.blocks(3, 3) + "\n\n\\end"
		}
		return fmt.Sprintf("\\columns %d\n\n%s\n\n\\end", 1+a.IntN(2), a.blocks(2, 12))
	case 1:
		return fmt.Sprintf("> [!note|%s] %s\n>\n> %s", []string{"left", "right", "wide"}[a.IntN(3)], a.words(2), a.words(20))
	case 2:
		return "***"
	case 3:
		return "- " + strings.Join(a.several(20, func() string { return a.words(1) }), "\n- ")
	case 4:
		// Small tables under headings pair up.
		return strings.Join(a.several(4, func() string { return "### " + a.words(1) + "\n\n" + a.narrowTable(6) }), "\n\n")
	case 5:
		return a.narrowTable(60)
	default:
		return "## " + a.words(2) + "\n\n" + a.words(8) + ":\n\n| h | h | h | h |\n|-|-|-|-|\n" + strings.Join(a.several(12, func() string {
			return fmt.Sprintf("| %s | %s | %s | %s |", a.words(1), a.words(4), a.words(4), a.words(2))
		}), "\n")
	}
}

// themedBlock is something that a theme or a table's shape gives a setting of its own.
func (a *author) themedBlock(depth int) string {
	switch a.IntN(6) {
	case 0:
		return "# " + a.words(2) + "\n\nWhen " + a.words(40)
	case 1:
		return "#### " + a.words(1) + "\n\n" + a.words(12) + " " + strings.Repeat("_", 3+a.IntN(90)) + "\n\n\\lines 2"
	case 2:
		return strings.Join(a.several(8, func() string { return "### " + a.words(1) + "\n\n- " + a.words(1) + "\n- " + a.words(1) }), "\n\n")
	case 3:
		return "| h | h |\n|-|-|\n" + strings.Join(a.several(12, func() string {
			return fmt.Sprintf("| %s | |\n| %s | %s |", a.words(2), a.words(1), a.words(3))
		}), "\n")
	case 4:
		return "> [!statblock] " + a.words(1) + "\n> " + a.words(9) + "\n>\n> ***\n> " + a.words(9)
	default:
		if depth > 0 {
			return "[" + a.words(3) + "]{.accent}"
		}
		return "![[800x600.svg|spread]]"
	}
}

func (a *author) several(most int, write func() string) (written []string) {
	for range 1 + a.IntN(most) {
		written = append(written, write())
	}
	return written
}

// narrowTable is one that folds, if it is long.
func (a *author) narrowTable(most int) string {
	roll := 0
	return "| Roll | h |\n|-|-|\n" + strings.Join(a.several(most, func() string {
		roll, a.written = roll+1, a.written+1
		return fmt.Sprintf("| %d | z%dz |", roll, a.written)
	}), "\n")
}

// overprinted returns a run of text that lies on other text or on a picture within the margins, if any does.
func overprinted(page *frame.Page) string {
	var taken []geom.Rect
	for placed := range frame.Walk(page.Items) {
		run, isText := placed.Item.(*frame.Text)
		if placed.Clipped || !isText && placed.Purpose != frame.Artwork || !placed.Transform.IsTranslation() && isText {
			continue
		}
		box := placed.Bounds()
		if isText && run.Text == "W" {
			// A drop capital's box has room for a tail, which a W does not have.
			box.H = placed.Transform.Y + run.Origin.Y - box.Y
		}
		for _, other := range taken {
			if both := box.Intersect(other); both.W > 3*geom.Pt && both.H > 4*geom.Pt {
				if isText {
					return run.Text
				}
				return "a picture"
			}
		}
		taken = append(taken, box)
	}
	return ""
}

// checkPages fails unless each of the author's words is read once and in its turn, and lies clear of the margins and of all else.
func (a *author) checkPages(t *testing.T, seed int, r result) {
	t.Helper()
	if r.problems.HasErrors() {
		t.Errorf("seed %d: %v", seed, r.problems)
		return
	}
	seen, last := map[int]int{}, 0
	for _, match := range numbered.FindAllStringSubmatch(readAloud(r.Document.Pages), -1) {
		word, _ := strconv.Atoi(match[1])
		seen[word]++
		if a.moving[word] {
			continue
		}
		if word < last {
			t.Errorf("seed %d: z%dz is read after z%dz", seed, word, last)
			return
		}
		last = word
	}
	for word := 1; word <= a.written; word++ {
		if seen[word] != 1 {
			t.Fatalf("seed %d: z%dz is set %d times", seed, word, seen[word])
		}
	}
	if strays := r.outside(); len(strays) > 0 {
		t.Errorf("seed %d: %s", seed, strays[0])
	}
	for i, page := range r.Document.Pages {
		if word := overprinted(page); word != "" {
			t.Errorf("seed %d: on page %d, %q is printed over something", seed, i+1, word)
		}
	}
}

var numbered = regexp.MustCompile(`(?i)z(\d+)z`)

func newAuthor(seed int, usesNewSyntax bool) *author {
	return &author{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), usesNewSyntax: usesNewSyntax, moving: map[int]bool{}}
}

func (a *author) chapter() string {
	a.notes.Reset()
	return "start\n\n" + a.blocks(0, 14) + a.notes.String()
}

var seeds = flag.Int("seeds", 120, "how many random zines each property is tried on")

func TestNoWordIsLostOrLeavesTheMargins(t *testing.T) {
	trims := []string{"half-letter", "a5", "a6", "letter"}
	settings := []string{"", "theme = 'plain'", "[text]\nalign = 'justify'"}
	for seed := range *seeds {
		a := newAuthor(seed, false)
		a.checkPages(t, seed, project{chapters: []string{a.chapter()}, trim: trims[seed%len(trims)], settings: settings[seed%len(settings)]}.layout(t))
	}
}

func TestColumnsFloatsAndFoldsLoseNoWordAndKeepTheReadingOrder(t *testing.T) {
	t.Parallel()
	books := []project{
		{settings: "[pages]\nstart = 'run-on'"},
		{settings: "theme = 'rulebook'"},
		{settings: "theme = 'rulebook'\n[pages]\nstart = 'run-on'", trim: "a5"},
		{settings: "theme = 'plain'\n[text]\nalign = 'justify'\ncolumns = 2", trim: "letter"},
		{settings: "theme = 'rulebook'\n[text]\ncolumns = 3", trim: "a4"},
	}
	for seed := range *seeds {
		a, book := newAuthor(seed, true), books[seed%len(books)]
		book.format, book.chapters = 2+seed/len(books)%2, []string{a.chapter(), a.chapter()}
		a.checkPages(t, seed, book.layout(t))
	}
}

func TestPinsAndBudgetsLoseNoWordAndKeepTheReadingOrder(t *testing.T) {
	t.Parallel()
	forms := []string{"column", "wide", "folded", "paired", "beside", "turned"}
	topOfTable := regexp.MustCompile(`\n\n\| (h|Roll) `)
	for seed := range *seeds / 4 {
		a := newAuthor(seed, true)
		chapter := topOfTable.ReplaceAllStringFunc(a.chapter(), func(top string) string {
			if a.IntN(3) == 0 {
				return top
			}
			return "\n\n\\table " + forms[a.IntN(len(forms))] + top
		})
		book := project{chapters: []string{chapter}, settings: []string{"", rulebook}[seed%2], format: 3}
		book.budgets = []int{max(book.layout(t).Written-1, 1)}
		r := book.layout(t)
		r.problems = slices.DeleteFunc(r.problems, func(d diag.Diagnostic) bool { return d.Code == "over-budget" })
		a.checkPages(t, seed, r)
	}
}

func TestWideThingsStayInsideTheMarginsOrAreReported(t *testing.T) {
	row := func(n int, cell string) string { return strings.Repeat("| "+cell+" ", n) + "|\n" }
	for name, chapter := range map[string]string{
		"a 60-letter word": strings.Repeat("W", 60),
		"a long title":     "# " + strings.Repeat("W", 60),
		"a long cover":     "---\nlayout: cover\n---\n# Incomprehensibilities of the Antidisestablishmentarian Kitchen",
		"a long address":   "<https://example.com/" + strings.Repeat("segment/", 30) + ">",
		"a long code line": "```\n" + strings.Repeat("x", 200) + "\n```",
		"eight columns":    row(8, "Head") + row(8, "-") + row(8, "marmalade on toast"),
		"deep quotations":  strings.Repeat("> ", 31) + "deep",
		"deep lists":       strings.Repeat("- ", 31) + "deep",
	} {
		r := layout(t, chapter)
		if len(r.problems)+len(r.outside()) > 0 {
			t.Errorf("%s: %v %v", name, r.problems, r.outside())
		}
	}
	layout(t, row(8, "Head")+row(8, "-")+row(1, strings.Repeat("W", 60))).wantCodes(t, "word-cut")
	layout(t, row(40, "Head")+row(40, "-")).wantCodes(t, house.CodeNoRoom)
	layout(t, "\\qr https://example.com/"+strings.Repeat("x", 4000)).wantCodes(t, house.CodeNoRoom)
}
