package flow

import (
	"iter"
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

// stackedKeys yields each outline of a key with each that is in a row above it.
func stackedKeys(page *frame.Page) iter.Seq2[geom.Rect, geom.Rect] {
	var keys []geom.Rect
	for placed := range frame.Walk(page.Items) {
		if path, isPath := placed.Item.(*frame.Path); isPath && !path.Fill.IsNone() && !path.Stroke.IsNone() && placed.Bounds().W < geom.Inch/2 {
			keys = append(keys, placed.Bounds())
		}
	}
	return func(yield func(key, above geom.Rect) bool) {
		for i, key := range keys {
			for _, above := range keys[:i] {
				if key.Y-above.Y > key.H/2 && key.X < above.Right() && above.X < key.Right() && !yield(key, above) {
					return
				}
			}
		}
	}
}

// Pages of every fullness close the rows up, and a long word shrinks the type.
func TestKeysNeverTouchFromRowToRow(t *testing.T) {
	for _, sheet := range []string{"pairs", "cards", "cramped"} {
		leastStep := geom.Inch
		for n := 15; n < format2Lines; n++ {
			for _, page := range format3(t, "", lines(n)+"![["+sheet+"]]").Document.Pages {
				for key, above := range stackedKeys(page) {
					leastStep = min(leastStep, key.Y-above.Y)
					if key.Y < above.Bottom() {
						t.Fatalf("%s after %d lines: the keys at %v and %v touch", sheet, n, above, key)
					}
				}
			}
		}
		if leastStep > 14*geom.Pt {
			t.Errorf("the rows of %s were never closer than %v, so nothing was tried", sheet, leastStep)
		}
	}
}

func TestRollsCanBePrintedWithNoDice(t *testing.T) {
	for settings, hasDice := range map[string]bool{"": true, "[decor]\ndice = false": false} {
		r := format3(t, settings, "![[pairs]]")
		r.wantCodes(t)
		found := false
		for range stackedKeys(r.Document.Pages[0]) {
			found = true
		}
		if found != hasDice {
			t.Errorf("with %q, dice drawn is %v", settings, found)
		}
	}
}

func TestAPromptTableHeedsTheColonsUnderItsHead(t *testing.T) {
	for format, isRight := range map[int]bool{2: false, 3: true} {
		r := project{chapters: []string{"![[prices]]"}, format: format}.layout(t)
		r.wantCodes(t)
		short, long := r.boxOf(t, "nil"), r.boxOf(t, "hundreds")
		offset := short.Right() - long.Right()
		endLevel := offset.Abs() < geom.Pt
		if endLevel != isRight || r.boxOf(t, "Pin").X != r.boxOf(t, "Necklace").X {
			t.Errorf("format %d:\n%s", format, r.Document.Pages[0].Dump())
		}
	}
}
