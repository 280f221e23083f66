package reuse

import "testing"

type name string

func TestAResultIsKeptWhileItIsUsedAndNoLonger(t *testing.T) {
	var s Store
	made := 0
	ask := func(key name) { s.Round(func() { Get(&s, key, func() int { made++; return made }) }) }
	for range 10 {
		ask("a")
	}
	if made != 1 {
		t.Errorf("one key was worked on %d times", made)
	}
	for _, key := range []name{"b", "c", "d", "e"} {
		ask(key)
	}
	if s.Len() != roundsKept {
		t.Errorf("%d results are kept, want %d", s.Len(), roundsKept)
	}
}

func TestOnlyAResultThatHoldsIsReturned(t *testing.T) {
	var s Store
	first, second := Same(&s, name("a"), &[]int{1}), Same(&s, name("a"), &[]int{2})
	if first == second || Same(&s, name("a"), &[]int{1}) != first || Same(nil, name("a"), &[]int{1}) == first {
		t.Error("equal values must share an address within a store, and no others")
	}
}
