package impose

import (
	"errors"
	"flag"
	"math"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/paper"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
	"zinedeck/layout/typeset"
)

// This file simulates paper. It shares no arithmetic with the code under test.

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var caption = sync.OnceValue(func() Caption {
	fonts := font.NewLibrary()
	th, _ := theme.Load(theme.Settings{}, tomlfile.Keys{}, size("half-letter").Size, fonts)
	return Caption{Setter: typeset.New(fonts, th, "en"), Title: "My Game", Edition: "Third draft"}
})

func size(name string) paper.Size {
	size, err := paper.Parse(name)
	if err != nil {
		panic(err)
	}
	return size
}

const bleed = geom.Inch / 8

// face is a page covered, bleed and all, by one rectangle that carries its name.
func face(name string, size geom.Size) *frame.Page {
	ground := frame.Rectangle(size.Rect().Inset(-bleed)).Filled(frame.Gray(200))
	ground.Source = diag.Span{File: "face:" + name}
	return &frame.Page{Size: size, Bleed: bleed, Items: []frame.Item{ground}}
}

func numberedPages(count int, size geom.Size) []*frame.Page {
	pages := make([]*frame.Page, count)
	for i := range pages {
		pages[i] = face(strconv.Itoa(i+1), size)
	}
	return pages
}

// numberedCards have the fronts "1", "2", … and the backs "1b", "2b", ….
func numberedCards(count int, size geom.Size) *frame.CardSet {
	line := func(n int) diag.Span { return diag.Span{File: "cards/tokens.toml", Line: n} }
	set := &frame.CardSet{Name: "tokens", Title: "Tokens", Size: size, Source: line(1), TitleAt: line(2), SizeAt: line(3)}
	for i := 1; i <= count; i++ {
		name := strconv.Itoa(i)
		set.Cards = append(set.Cards, frame.Card{Name: name, Front: face(name, size), Back: face(name+"b", size)})
	}
	return set
}

// imprint is a face on paper, in the coordinates of the paper's front.
type imprint struct {
	name string
	// trim is the face, and ink all that it paints.
	trim, ink geom.Rect
	// right and down are where the face's own axes point.
	right, down [2]int
}

func imprints(side *frame.Page) []imprint {
	var found []imprint
	for placed := range frame.Walk(side.Items) {
		name, isFace := strings.CutPrefix(placed.Source.File, "face:")
		path, isPath := placed.Item.(*frame.Path)
		if !isFace || !isPath {
			continue
		}
		m, scale := placed.Transform, placed.Transform.Magnification()
		unit := func(v float64) int { return int(math.Round(v / scale)) }
		found = append(found, imprint{
			name: name, trim: m.Bounds(path.Shape.Bounds().Inset(bleed)), ink: placed.Bounds().Intersect(placed.Clip),
			right: [2]int{unit(m.A), unit(m.B)}, down: [2]int{unit(m.C), unit(m.D)},
		})
	}
	return found
}

// swung is where an imprint lies after the paper turns about its vertical or horizontal middle.
func (p imprint) swung(sheet geom.Size, aboutVertical bool) imprint {
	if aboutVertical {
		p.trim.X, p.ink.X = sheet.W-p.trim.Right(), sheet.W-p.ink.Right()
		p.right[0], p.down[0] = -p.right[0], -p.down[0]
	} else {
		p.trim.Y, p.ink.Y = sheet.H-p.trim.Bottom(), sheet.H-p.ink.Bottom()
		p.right[1], p.down[1] = -p.right[1], -p.down[1]
	}
	return p
}

// printedBehind runs a back through a printer that flips on the given edge.
func printedBehind(back *frame.Page, edge Edge) []imprint {
	longEdgeIsVertical := back.Size.H >= back.Size.W
	found := imprints(back)
	for i := range found {
		found[i] = found[i].swung(back.Size, longEdgeIsVertical == (edge == LongEdge))
	}
	return found
}

func overlap(a, b geom.Rect) bool {
	// Scaling rounds to a unit, which is a 12,700th of a point.
	shared := a.Intersect(b)
	return shared.W > 2 && shared.H > 2
}

func words(page *frame.Page) string {
	var text strings.Builder
	for placed := range frame.Walk(page.Items) {
		if run, isText := placed.Item.(*frame.Text); isText {
			text.WriteString(run.Text)
		}
	}
	return text.String()
}

// says ignores spaces, which a line break may take.
func says(page *frame.Page, phrase string) bool {
	return strings.Contains(strings.ReplaceAll(words(page), " ", ""), strings.ReplaceAll(phrase, " ", ""))
}

func anyEdge(t *rapid.T) Edge {
	return rapid.SampledFrom([]Edge{"", LongEdge, ShortEdge}).Draw(t, "edge")
}

func anySize(t *rapid.T, label string, names ...string) paper.Size {
	return size(rapid.SampledFrom(names).Draw(t, label))
}
