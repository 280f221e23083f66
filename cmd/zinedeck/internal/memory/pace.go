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

// The runtime's own percentage, and the least heap, in bytes, that it reckons with.
const usualPercent, leastHeap = 100, 4 << 20

// editing counts the calls of CollectLess that are in force, which paceByPointers gives way to.
var editing atomic.Int32

// DelayCollection lets the heap grow before the first garbage collection, which most builds then never need.
// After it the pace follows what is in the heap, so large ones stay lean.
func DelayCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const firstAt = 96 << 20
	debug.SetGCPercent(100 * firstAt / leastHeap)
	useHugePages()
	afterCollection(paceByPointers)
}

// paceByPointers spaces garbage collections by what they cost, which is the part of the heap that has pointers.
// Text is nearly all such, so a long book gets up to slack between them. Pixels have none, and keep the usual pace.
func paceByPointers() {
	const timesScanned = 4
	if editing.Load() == 0 {
		leave(min(timesScanned*read(scannedBytes), slack))
	}
	afterCollection(paceByPointers)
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
	debug.SetGCPercent(max(usualPercent, int(100*bytes/max(read(liveBytes), leastHeap))))
}

// afterCollection calls next once, after the next collection: that is when the cleanup of an object that nothing holds runs.
func afterCollection(next func()) {
	runtime.AddCleanup(new([32]byte), func(call func()) { call() }, next)
}
