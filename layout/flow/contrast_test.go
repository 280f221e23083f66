package flow

import (
	"math"
	"testing"

	"zinedeck/layout/frame"
)

func TestTextShowsOnAnyBackground(t *testing.T) {
	// The title, the heading, the text, its suit and its link are each a run.
	const leastRuns, leastLightnessApart = 5, 0.3
	for _, ground := range []string{"#000", "#444", "#777", "#999", "#bbb", "#fff"} {
		r := layout(t, "---\nbackground: '"+ground+"'\n---\n# Title\n\n## Heading\n\nText, 7♥ and [a link](https://example.com).")
		under, _ := r.theme.Color(ground)
		runs := 0
		for placed := range frame.Walk(r.Document.Pages[0].Items) {
			run, isText := placed.Item.(*frame.Text)
			if !isText {
				continue
			}
			runs++
			if math.Abs(run.Color.Lightness()-under.Lightness()) < leastLightnessApart {
				t.Errorf("%q is %v on %s", run.Text, run.Color, ground)
			}
		}
		if runs < leastRuns {
			t.Errorf("on %s there are only %d runs of text", ground, runs)
		}
	}
}

func TestTextTurnsLightOverDarkArt(t *testing.T) {
	r := project{chapters: []string{"---\nlayout: cover\nart: 400x600.svg\n---\n# Title"}, settings: "theme = 'plain'"}.layout(t)
	if color := r.find(t, "Title").Item.(*frame.Text).Color; color.Lightness() < 0.8 {
		t.Errorf("the title is %v on teal", color)
	}
}
