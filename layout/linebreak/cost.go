package linebreak

import "math"

// Demerits, on TeX's scale.
const (
	linePenalty   = 10
	doubleHyphen  = 10000
	finalHyphen   = 5000
	unevenSpacing = 5000
	// mostForContext is the most that neighbouring lines can add to the difference between two ways to a break.
	mostForContext = doubleHyphen + 2*unevenSpacing
	extraLine      = 1e15
	overfullLine   = 1e30
	loosestCounted = 30 // a ratio past which all lines are equally bad
)

// fit measures the line between two breakpoints. A Ratio below -1 means that it is too long.
func fit(items []Item, from, to *breakpoint, m Measure, number int) Line {
	line := Line{Start: min(from.next, to.item), End: to.item, Width: max(to.end.width-from.start.width, 0)}
	switch spare := m.At(number) - line.Width; {
	case spare < 0:
		line.Ratio = math.Inf(-1)
		if shrink := to.end.shrink - from.start.shrink; shrink > 0 {
			line.Ratio = spare.In(shrink)
		}
	case spare > 0 && (m.Balanced || items[to.item].Kind != Forced):
		line.Ratio = min(spare.In(max(to.end.stretch-from.start.stretch+m.Slack, 1)), loosestCounted)
	}
	return line
}

// fitness sorts lines into tight, decent, loose and very loose.
func fitness(ratio float64) int {
	switch {
	case ratio < -0.5:
		return 0
	case ratio <= 0.5:
		return 1
	case ratio <= 1:
		return 2
	default:
		return 3
	}
}

// demerits is the cost of a line that follows one of the given fitness, which ended at item before.
func demerits(items []Item, line Line, before, fitnessBefore int, m Measure) float64 {
	if line.Ratio < -1 {
		return overfullLine
	}
	end := &items[line.End]
	badness := linePenalty + 100*math.Abs(line.Ratio*line.Ratio*line.Ratio)
	cost := badness*badness + float64(end.Cost)*float64(end.Cost)
	if before >= 0 && items[before].Hyphen {
		switch {
		case end.Hyphen:
			cost += doubleHyphen
		case end.Kind == Forced:
			cost += finalHyphen
		}
	}
	if step := fitness(line.Ratio) - fitnessBefore; step > 1 || step < -1 {
		cost += unevenSpacing
	}
	if m.Fewest {
		cost += extraLine
	}
	return cost
}
