// Package parallel spreads independent work over the processor's cores.
package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Each calls work with every index below n, and returns when all calls have.
// A panic in any of them is raised again in the caller, where it can be recovered.
func Each(n int, work func(i int)) {
	var (
		next    atomic.Int64
		workers sync.WaitGroup
		failure atomic.Pointer[error]
	)
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					err := fmt.Errorf("%v\n%s", cause, debug.Stack())
					failure.CompareAndSwap(nil, &err)
				}
			}()
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
	if err := failure.Load(); err != nil {
		panic(*err)
	}
}
