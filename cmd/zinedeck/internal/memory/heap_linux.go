package memory

import (
	"runtime"
	"syscall"
)

// useHugePages asks Linux to supply the heap in pages of 2 MB. In pages of 4 kB, a tenth of a short
// build goes on page faults. The advice outlives the block that it is given for, which the heap then reuses.
func useHugePages() {
	const madvHugePage = 14
	// blockBytes is a little less than the heap grows to before its first collection.
	const blockBytes = 88 << 20
	// A kernel without huge pages refuses, and nothing is lost.
	_ = syscall.Madvise(make([]byte, blockBytes), madvHugePage)
	runtime.GC()
}
