// Package reuse keeps the work of one layout for the next, so that an edit costs only what it changes.
//
// Whatever is parsed or laid out never changes, so its address stands for its contents. A step keys its result by
// the addresses of its inputs, and while those are kept, so is the result: the same bytes give the same chapter,
// the same chapter the same pages, and the same pages the same audit.
package reuse

import (
	"reflect"
	"slices"
	"sync"
)

// roundsKept is how many layouts a result outlives its last use by. That bounds a Store to what so many
// layouts need, and most of that they share.
const roundsKept = 2

// Store holds results by key. The zero value is ready, a nil Store keeps nothing, and it is safe for concurrent use.
type Store struct {
	// laying is held for a whole round.
	laying sync.Mutex

	guard   sync.Mutex
	round   int
	entries map[any][]*entry
}

type entry struct {
	value any
	// used is the last round that asked for it.
	used int
}

// Round runs one layout, when no other is running, and then forgets what the last few have had no use for.
func (s *Store) Round(layout func()) {
	if s == nil {
		layout()
		return
	}
	s.laying.Lock()
	defer s.laying.Unlock()
	defer s.sweep()
	layout()
}

func (s *Store) sweep() {
	s.guard.Lock()
	defer s.guard.Unlock()
	s.round++
	isOld := func(e *entry) bool { return s.round-e.used > roundsKept }
	for key, entries := range s.entries {
		if !slices.ContainsFunc(entries, isOld) {
			continue
		}
		// A reader may still be going through the old list.
		s.entries[key] = slices.DeleteFunc(slices.Clone(entries), isOld)
		if len(s.entries[key]) == 0 {
			delete(s.entries, key)
		}
	}
}

// Len counts the results that are kept.
func (s *Store) Len() (count int) {
	s.guard.Lock()
	defer s.guard.Unlock()
	for _, entries := range s.entries {
		count += len(entries)
	}
	return count
}

// typedKey keeps apart the results of different types that have one key.
type typedKey[K comparable, V any] struct{ key K }

// Get returns the result that is kept for a key, or else does the work and keeps that.
// The key must hold all that the work depends on, and be of a type of the caller's own.
func Get[K comparable, V any](s *Store, key K, work func() V) V {
	return GetIf(s, key, func(V) bool { return true }, work)
}

// GetIf is Get for work that depends on more than a key can hold. A key may have several
// results, of which the latest that still holds is returned.
func GetIf[K comparable, V any](s *Store, key K, holds func(V) bool, work func() V) V {
	if s == nil {
		return work()
	}
	var own any = typedKey[K, V]{key}
	s.guard.Lock()
	entries := s.entries[own]
	s.guard.Unlock()
	for _, e := range slices.Backward(entries) {
		if value := e.value.(V); holds(value) {
			s.guard.Lock()
			e.used = s.round
			s.guard.Unlock()
			return value
		}
	}
	value := work()
	s.guard.Lock()
	defer s.guard.Unlock()
	if s.entries == nil {
		s.entries = map[any][]*entry{}
	}
	s.entries[own] = append(s.entries[own], &entry{value, s.round})
	return value
}

// Same returns a value that is kept for a key and is deeply equal to fresh, or else keeps fresh.
// So what has been made again, and has come out as it was, keeps its address.
func Same[K comparable, V any](s *Store, key K, fresh *V) *V {
	return GetIf(s, key, func(old *V) bool { return reflect.DeepEqual(old, fresh) }, func() *V { return fresh })
}
