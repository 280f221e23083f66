package imaging

import (
	"crypto/sha256"
	"fmt"
	"sync"

	"zinedeck/layout/frame"
)

// Store keeps prepared pictures from one build to the next. It may forget, but must never return other bytes.
type Store interface {
	// Load returns nil for a key that it lacks.
	Load(key [32]byte) []byte
	Save(key [32]byte, data []byte)
}

// revision changes whenever a recipe or this package would make other bytes of the same request.
const revision = 4

func keyOf(b *frame.Bitmap, request ...any) [32]byte {
	return sha256.Sum256(fmt.Appendln(nil, revision, b.Key, request))
}

// making maps each key that is being worked on to a channel that is closed when that is done.
var making sync.Map

// takeTurn waits until nobody else is working on a key, and returns what ends the turn.
// The second to want a result then finds it ready.
func takeTurn(key [32]byte) (end func()) {
	done := make(chan struct{})
	for {
		other, isBusy := making.LoadOrStore(key, done)
		if !isBusy {
			return func() {
				making.Delete(key)
				close(done)
			}
		}
		<-other.(chan struct{})
	}
}

// Remember returns what some work finds out about a bitmap, doing it only if the store has nothing under that name.
func Remember(b *frame.Bitmap, name string, work func() []byte) []byte {
	data, _ := stored(b, keyOf(b, name), func() ([]byte, error) { return work(), nil }) // The work returns no error.
	return data
}

// stored returns the answer to a request about a bitmap: from its store, or else by doing the work.
func stored(b *frame.Bitmap, key [32]byte, work func() ([]byte, error)) ([]byte, error) {
	d, ok := b.Pixels.(*deferred)
	if !ok || d.Store == nil {
		return work()
	}
	defer takeTurn(key)()
	if data := d.Store.Load(key); data != nil {
		return data, nil
	}
	before := failures.Load()
	data, err := work()
	if err == nil && failures.Load() == before {
		d.Store.Save(key, data)
	}
	return data, err
}
