package price

import (
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
)

// WayPrices price a way of setting a block, apart from what it does to the pages.
type WayPrices struct {
	// These are for a form that is not the block's usual one. Moved is any that has no price of its own:
	// in or out of its column, folded or not, paired or not. Smaller is for each step down in a picture's size,
	// Respaced for closer or more open rows, and Relined for a paragraph with a line more or less.
	Moved, TextBeside, Turned, Respaced, Divided, Smaller, Relined float64
	// These are for its faults. Bare is by the page.
	Bare              region.Curve
	Cramped, Slivered float64
	// Unlike is a form that blocks of the same shape do not have.
	Unlike float64
	// Tolerated is the most that a page's blemishes can cost before the other ways of its blocks are tried.
	Tolerated float64
}

// Faults is the cost of what is wrong with a way in itself.
func (p *WayPrices) Faults(faults strip.Faults) float64 {
	cost := p.Bare.At(faults.Bare)
	if faults.Cramped {
		cost += p.Cramped
	}
	if faults.Slivered {
		cost += p.Slivered
	}
	return cost
}

// Way is the cost of the way through a fork that has an index.
func (p *WayPrices) Way(fork *strip.Fork, index int) float64 {
	way := fork.Way(index)
	if index == 0 {
		return p.Faults(way.Faults)
	}
	return p.Faults(way.Faults) + p.unusual(way.Form)
}

func (p *WayPrices) unusual(form strip.Form) float64 {
	switch form {
	case strip.TextBeside:
		return p.TextBeside
	case strip.Turned:
		return p.Turned
	case strip.Divided:
		return p.Divided
	case strip.Smaller:
		return p.Smaller
	case strip.Smallest:
		return 2 * p.Smaller
	case strip.CloseRows, strip.OpenRows:
		return p.Respaced
	case strip.Shorter, strip.Longer:
		return p.Relined
	default:
		return p.Moved
	}
}
