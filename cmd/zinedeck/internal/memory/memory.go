// Package memory knows how much memory the program may have, and stops work that is about to pass it.
// Past it the runtime prints a dump that tells a designer nothing, or the system kills the program without a word.
package memory

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"
)

// Error is the cause of a context that Watch has ended.
type Error struct {
	// Room is in bytes.
	Room int64
}

func (e *Error) Error() string {
	return fmt.Sprintf("this needs more than the %d MB of memory that zinedeck may use here", e.Room/1e6)
}

// Room is the most bytes that the program can have, or 0 if the system does not say.
// It goes by fixed limits, not by what is free, so that a build fails or passes alike each time.
func Room() int64 { return room() }

var room = sync.OnceValue(func() int64 {
	limit := systemLimit(read(mappedBytes))
	if limit > 0 && os.Getenv("GOMEMLIMIT") == "" {
		// Garbage must not be what fills it.
		debug.SetMemoryLimit(limit * 3 / 4)
	}
	return limit
})

const (
	mappedBytes  = "/memory/classes/total:bytes"
	liveBytes    = "/gc/heap/live:bytes"
	scannedBytes = "/gc/scan/heap:bytes"
)

func read(metric string) int64 {
	samples := []metrics.Sample{{Name: metric}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64())
}

// Watch returns a context that also ends, with an *Error as its cause, when most of Room is in use.
func Watch(parent context.Context) context.Context {
	// Most builds are over before the first look.
	const interval = 50 * time.Millisecond
	ctx, cancel := context.WithCancelCause(parent)
	var look func()
	look = func() {
		if limit := Room(); limit > 0 && read(liveBytes) > limit*2/3 {
			cancel(&Error{limit})
		} else if ctx.Err() == nil {
			time.AfterFunc(interval, look)
		}
	}
	time.AfterFunc(interval, look)
	return ctx
}
