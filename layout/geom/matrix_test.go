package geom

import "testing"

func TestRotateTurnsClockwiseAndInverseUndoesIt(t *testing.T) {
	m := Rotate(90, Point{Inch, Inch}).Then(Scale(2, 2))
	from, want := Point{2 * Inch, Inch}, Point{2 * Inch, 4 * Inch}
	if got := m.Apply(from); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if inverse, ok := m.Inverse(); !ok || inverse.Apply(want) != from {
		t.Errorf("the inverse gives %v, want %v", inverse.Apply(want), from)
	}
	if _, ok := Scale(1, 0).Inverse(); ok {
		t.Error("a flat matrix has an inverse")
	}
}

func TestFitAndCover(t *testing.T) {
	box, wide := Rect{W: 100, H: 100}, Size{W: 2, H: 1}
	if fit, cover := box.Fit(wide), box.Cover(wide); fit != (Rect{0, 25, 100, 50}) || cover != (Rect{-50, 0, 200, 100}) {
		t.Errorf("fit %v, cover %v", fit, cover)
	}
}
