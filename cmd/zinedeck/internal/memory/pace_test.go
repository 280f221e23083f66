package memory

import (
	"context"
	"runtime/debug"
	"testing"
)

func TestCollectingLessLastsOnlyWhileItsContextDoes(t *testing.T) {
	t.Setenv("GOGC", "")
	percent := func() int {
		now := debug.SetGCPercent(100)
		debug.SetGCPercent(now)
		return now
	}
	ctx, stop := context.WithCancel(t.Context())
	CollectLess(ctx)
	if percent() <= 100 {
		t.Errorf("a small heap is collected at %d%%", percent())
	}
	stop()
	CollectLess(ctx)
	if percent() != 100 {
		t.Errorf("afterwards the pace is %d%%", percent())
	}
}
