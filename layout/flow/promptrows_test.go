package flow

import (
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

func TestRowTitlesAreBoldButSentencesAreNot(t *testing.T) {
	for _, c := range []struct {
		sheet, settings string
		format          int
		isBold          bool
	}{
		{sheet: "titled", format: 3, isBold: true},
		{sheet: "titled", format: 3, settings: "[styles.row-title]\nweight = 'regular'"},
		{sheet: "sentences", format: 3},
		{sheet: "sentences", format: 2, isBold: true},
	} {
		r := project{chapters: []string{"![[" + c.sheet + "]]"}, settings: c.settings, format: c.format}.layout(t)
		r.wantCodes(t)
		if name := r.run(t, "Ambush").Font.Name; strings.Contains(name, "Bold") != c.isBold {
			t.Errorf("%+v: the first column is in %s", c, name)
		}
	}
}

// Pages of every fullness close the rows up, and a long word shrinks the type.
func TestKeysNeverTouchFromRowToRow(t *testing.T) {
	for _, sheet := range []string{"pairs", "cards", "cramped"} {
		leastStep := geom.Inch
		for n := 15; n < format2Lines; n++ {
			r := format3(t, "", lines(n)+"![["+sheet+"]]")
			for _, page := range r.Document.Pages {
				var keys []geom.Rect
				for placed := range frame.Walk(page.Items) {
					if path, isPath := placed.Item.(*frame.Path); isPath && !path.Fill.IsNone() && !path.Stroke.IsNone() && placed.Bounds().W < geom.Inch/2 {
						keys = append(keys, placed.Bounds())
					}
				}
				for i, key := range keys {
					for _, earlier := range keys[:i] {
						step := key.Y - earlier.Y
						if step < key.H/2 || key.Intersect(geom.Rect{X: earlier.X, Y: key.Y, W: earlier.W, H: key.H}).W == 0 {
							continue
						}
						leastStep = min(leastStep, step)
						if key.Y < earlier.Bottom() {
							t.Fatalf("%s after %d lines: the keys at %v and %v touch", sheet, n, earlier, key)
						}
					}
				}
			}
		}
		if leastStep > 14*geom.Pt {
			t.Errorf("the rows of %s were never closer than %v, so nothing was tried", sheet, leastStep)
		}
	}
}
