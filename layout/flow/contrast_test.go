package flow

import (
	"math"
	"testing"

	"zinedeck/layout/frame"
)

func TestTextShowsOnAnyBackground(t *testing.T) {
	for _, ground := range []string{"#000", "#444", "#777", "#999", "#bbb", "#fff"} {
		r := layout(t, "---\nbackground: '"+ground+"'\n---\n# Title\n\n## Heading\n\nText, 7♥ and [a link](https://example.com).")
		under, _ := r.theme.Color(ground)
		for placed := range frame.Walk(r.Document.Pages[0].Items) {
			if run, ok := placed.Item.(*frame.Text); ok && math.Abs(run.Color.Lightness()-under.Lightness()) < 0.3 {
				t.Errorf("%q is %v on %s", run.Text, run.Color, ground)
			}
		}
	}
}

func TestTextTurnsLightOverDarkArt(t *testing.T) {
	r := project{chapters: []string{"---\nlayout: cover\nart: 400x600.svg\n---\n# Title"}, settings: "theme = 'plain'"}.layout(t)
	if color := r.find(t, "Title").Item.(*frame.Text).Color; color.Lightness() < 0.8 {
		t.Errorf("the title is %v on teal", color)
	}
}
