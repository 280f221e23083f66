package parallel

import "sync/atomic"

// InOrder makes n results as Each does, and hands them to use one at a time, in order.
// At most one result a core is waiting. It stops at the first error, and returns it.
func InOrder[T any](n int, produce func(i int) (T, error), use func(i int, result T) error) error {
	// Result i may be used once turns[i] is closed.
	turns := make([]chan struct{}, n+1)
	for i := range turns {
		turns[i] = make(chan struct{})
	}
	close(turns[0])
	var first error
	var stopped atomic.Bool
	Each(n, func(i int) {
		isUsed := false
		defer func() {
			// After a panic too, those that follow must not wait for ever.
			<-turns[i]
			stopped.CompareAndSwap(false, !isUsed)
			close(turns[i+1])
		}()
		if stopped.Load() {
			return
		}
		result, err := produce(i)
		<-turns[i]
		if stopped.Load() {
			return
		}
		if err == nil {
			err = use(i, result)
		}
		first, isUsed = err, err == nil
	})
	return first
}
