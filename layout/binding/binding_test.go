package binding

import (
	"reflect"
	"testing"
)

func TestPaddingAndCapacity(t *testing.T) {
	for _, c := range []struct {
		style                  Style
		pages, bound, capacity int
	}{
		{Saddle, 2, 4, 0}, {Saddle, 4, 4, 4}, {Saddle, 30, 32, 28},
		{Sheets, 1, 1, 1}, {Sheets, 7, 7, 7},
		{TriFold, 1, 6, 1}, {TriFold, 6, 6, 6}, {TriFold, 7, 7, 6},
	} {
		if got := c.style.Bound(c.pages); got != c.bound {
			t.Errorf("%s: %d pages bind as %d, want %d", c.style, c.pages, got, c.bound)
		}
		if got := c.style.Capacity(c.pages); got != c.capacity {
			t.Errorf("%s: a limit of %d holds %d, want %d", c.style, c.pages, got, c.capacity)
		}
	}
}

func TestLeaves(t *testing.T) {
	for _, c := range []struct {
		style Style
		pages int
		want  [][]int
	}{
		{Saddle, 8, [][]int{{1, 2, 7, 8}, {3, 4, 5, 6}}},
		{Sheets, 3, [][]int{{1, 2}, {3}}},
		{TriFold, 6, [][]int{{1, 2, 3, 4, 5, 6}}},
	} {
		if got := c.style.Leaves(c.pages); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.style, got, c.want)
		}
	}
}

func TestAStyleReadsAsItIsWritten(t *testing.T) {
	for _, want := range []Style{Saddle, Sheets, TriFold} {
		got := Style("unread")
		err := got.UnmarshalText([]byte(want.String()))
		if err != nil || got != want {
			t.Errorf("%s was read as %s: %v", want, got, err)
		}
	}
}
