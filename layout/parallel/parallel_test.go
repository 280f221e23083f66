package parallel

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestEachIndexIsVisitedOnce(t *testing.T) {
	for _, n := range []int{0, 1, 1000} {
		visits := make([]int, n)
		Each(n, func(i int) { visits[i]++ })
		if !slices.Equal(visits, slices.Repeat([]int{1}, n)) {
			t.Errorf("%d jobs: visits %v", n, visits)
		}
	}
}

func failingJob() { panic("broken") }

func TestAPanicReachesTheCallerWithItsOwnStack(t *testing.T) {
	caught := Catch(func() {
		_, _ = Until(t.Context(), func() bool {
			Each(8, func(int) { Do(func() {}, failingJob) })
			return true
		})
	})
	if caught == nil || caught.Error() != "broken" || !strings.Contains(string(caught.Stack), "failingJob") {
		t.Errorf("caught %v", caught)
	}
}

func TestUntilDoesNotWaitOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Until(ctx, func() bool {
		cancel()
		<-t.Context().Done()
		return true
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
