package collect

import (
	"sync/atomic"

	"zinedeck/layout/geom"
)

// Gauge totals the height that the chapters of a zine have collected, to stop early on a runaway one.
// It is safe for concurrent use.
type Gauge struct {
	Limit  geom.Length
	length atomic.Int64
}

// Add counts a height.
func (g *Gauge) Add(height geom.Length) { g.length.Add(int64(height)) }

// IsFull reports whether the limit has been passed.
func (g *Gauge) IsFull() bool { return geom.Length(g.length.Load()) > g.Limit }
