package diag

import (
	"fmt"
	"testing"
)

func TestSortedOrdersByPlaceAndDropsRepeats(t *testing.T) {
	late, early := Errorf("x", Span{"b.md", 10, 1}, "late"), Warningf("x", Span{"b.md", 9, 0}, "early")
	got := fmt.Sprint(List{late, early, late, Errorf("y", Span{}, "general")}.Sorted())
	if want := "[error: general [y] b.md:9: warning: early [x] b.md:10:1: error: late [x]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDidYouMean(t *testing.T) {
	known := []string{"budget", "title", "trim"}
	for name, want := range map[string]string{"budgte": `did you mean "budget"?`, "TITEL": `did you mean "title"?`, "colophon": "", "x": ""} {
		if got := DidYouMean(name, known); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
