package memory

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// slack is the garbage, in bytes, of several layouts of a whole game.
const slack = 160 << 20

// editing counts the calls of CollectLess that are in force, which PaceByPointers gives way to.
var editing atomic.Int32

// PaceByPointers spaces garbage collections by what they cost, which is the part of the heap that has pointers.
// Text is nearly all such, so a long book gets up to slack between them. Pixels have none, and keep the usual pace.
func PaceByPointers() {
	const timesScanned = 4
	if editing.Load() == 0 {
		leave(min(timesScanned*read(scannedBytes), slack))
	}
	afterCollection(PaceByPointers)
}

// CollectLess leaves at least slack between garbage collections until ctx ends, so that
// most keystrokes in the editor are laid out without one. A large heap keeps the usual pace.
func CollectLess(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	editing.Add(1)
	var pace func()
	pace = func() {
		if ctx.Err() != nil {
			editing.Add(-1)
			leave(0)
			return
		}
		leave(slack)
		afterCollection(pace)
	}
	pace()
}

// leave lets at least so many bytes be allocated before the next collection, and never fewer than usual.
func leave(bytes int64) {
	// These are the runtime's own: its percentage, and the least heap that it reckons with.
	const usual, leastHeap = 100, 4 << 20
	debug.SetGCPercent(max(usual, int(100*bytes/max(read(liveBytes), leastHeap))))
}

// afterCollection calls next once, after the next collection: that is when the cleanup of an object that nothing holds runs.
func afterCollection(next func()) {
	runtime.AddCleanup(new([32]byte), func(call func()) { call() }, next)
}
