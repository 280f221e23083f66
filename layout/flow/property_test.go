package flow

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// author writes random Markdown in which every numbered word, such as "z12z", appears once.
type author struct {
	*rand.Rand
	written int
	notes   strings.Builder
}

func (a *author) words(most int) string {
	filling := []string{"a", "waffle", "extraordinarily", "*soft*", "**loud**", "`x_y`", "~~old~~", "7♥", "“so,”", "[web](https://example.com)", "==lit=="}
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

func prefixed(prefix, text string) string { return strings.ReplaceAll(text, "\n", "\n"+prefix) }

func (a *author) block(depth int) string {
	kinds := 14
	if depth > 2 {
		kinds = 7
	}
	switch a.IntN(kinds) {
	case 0:
		return strings.Repeat("#", 1+a.IntN(6)) + " " + a.words(4)
	case 1:
		return "```\n" + a.words(12) + "\n\n  " + a.words(3) + "\n```"
	case 2:
		places := []string{"", "|left", "|right", "|fill", "|300"}
		return fmt.Sprintf("![[%dx%d.svg%s]]\n*%s x*", 20+a.IntN(500), 20+a.IntN(700), places[a.IntN(len(places))], strings.ReplaceAll(a.words(2), "*", ""))
	case 3:
		label := a.written
		fmt.Fprintf(&a.notes, "\n\n[^%d]: %s", label, a.words(1+a.IntN(2)*a.IntN(400)+10))
		return fmt.Sprintf("%s[^%d] ![[30x30.svg]] y", a.words(10), label)
	case 7:
		return "> " + prefixed("> ", a.blocks(depth+1, 3))
	case 8:
		kind := []string{"ticket|No. 1", "recipe", "chalkboard", "sketch", "warning"}[a.IntN(5)]
		return fmt.Sprintf("> [!%s] %s\n>\n> %s", kind, a.words(2), prefixed("> ", a.blocks(depth+1, 4)))
	case 9:
		marker := []string{"-   ", "1.  "}[a.IntN(2)]
		return marker + prefixed("    ", a.blocks(depth+1, 2)) + "\n" + marker + "[x] " + a.words(9)
	case 10:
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
	case 11:
		if depth > 0 {
			return "***"
		}
		return "\\columns\n\n" + a.blocks(2, 6) + "\n\n\\column\n\n" + a.blocks(2, 6) + "\n\n\\end"
	case 12:
		if depth > 0 {
			return "\\fill"
		}
		return []string{"\\page", "![[ranks]]", "![[colors]]", "![[400x600.svg|page]]", "\\qr https://example.com"}[a.IntN(5)]
	default:
		return a.words(60)
	}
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

func TestNoWordIsLostOrLeavesTheMargins(t *testing.T) {
	numbered := regexp.MustCompile(`(?i)z\d+z`)
	trims := []string{"half-letter", "a5", "a6", "letter"}
	settings := []string{"", "theme = 'plain'", "[text]\nalign = 'justify'"}
	for seed := range 200 {
		a := &author{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		chapter := "start\n\n" + a.blocks(0, 14) + a.notes.String()
		r := project{chapters: []string{chapter}, trim: trims[seed%len(trims)], settings: settings[seed%len(settings)]}.layout(t)
		if r.problems.HasErrors() {
			t.Fatalf("seed %d: %v", seed, r.problems)
		}
		var all strings.Builder
		for _, page := range r.Document.Pages {
			all.WriteString(strings.ReplaceAll(text(page), " ", ""))
		}
		seen := map[string]int{}
		for _, word := range numbered.FindAllString(all.String(), -1) {
			seen[strings.ToLower(word)]++
		}
		for i := 1; i <= a.written; i++ {
			if word := fmt.Sprintf("z%dz", i); seen[word] != 1 {
				t.Fatalf("seed %d: %s is set %d times", seed, word, seen[word])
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
	layout(t, row(8, "Head")+row(8, "-")+row(1, strings.Repeat("W", 60))).wantCodes(t, codeWordCut)
	layout(t, row(40, "Head")+row(40, "-")).wantCodes(t, codeNoRoom)
	layout(t, "\\qr https://example.com/"+strings.Repeat("x", 4000)).wantCodes(t, codeNoRoom)
}
