package project

import (
	"maps"
	"slices"
	"sync"

	"zinedeck/layout/diag"
)

// memo does the work for each name once, however many goroutines ask for it.
type memo[T any] struct {
	guard   sync.Mutex
	results map[string]func() (T, diag.List)
}

func (m *memo[T]) get(name string, work func() (T, diag.List)) (T, diag.List) {
	m.guard.Lock()
	result := m.results[name]
	if result == nil {
		if m.results == nil {
			m.results = map[string]func() (T, diag.List){}
		}
		result = sync.OnceValues(work)
		m.results[name] = result
	}
	m.guard.Unlock()
	value, problems := result()
	return value, slices.Clip(problems)
}

// values returns the results in the order of their names.
func (m *memo[T]) values() []T {
	m.guard.Lock()
	results := maps.Clone(m.results)
	m.guard.Unlock()
	var values []T
	for _, name := range slices.Sorted(maps.Keys(results)) {
		value, _ := results[name]()
		values = append(values, value)
	}
	return values
}
