package linebreak

// Exactly returns the best way to break a paragraph into so many lines, none of them with a Ratio over loosest.
// It returns nil if there is none. The measure must have no narrow lines or notch.
func Exactly(items []Item, m Measure, count int, loosest float64) []Line {
	points := breakpoints(items, nil)
	// best[n][p] is the cheapest way to end n lines at the breakpoint p.
	type step struct {
		reached  bool
		from     int
		line     Line
		demerits float64
	}
	best := make([][]step, count+1)
	for n := range best {
		best[n] = make([]step, len(points))
	}
	best[0][0].reached = true
	for n := range count {
		for from, before := range best[n] {
			for to := from + 1; before.reached && to < len(points); to++ {
				line := fit(items, &points[from], &points[to], m, n)
				end := items[points[to].item].Kind
				if line.Ratio < -1 && end != Penalty {
					break
				}
				if line.Ratio >= -1 && line.Ratio <= loosest {
					cost := before.demerits + demerits(items, line, points[from].item, fitness(before.line.Ratio), m)
					if next := &best[n+1][to]; !next.reached || cost < next.demerits {
						*next = step{true, from, line, cost}
					}
				}
				if end == Forced {
					break
				}
			}
		}
	}
	lines, at := make([]Line, count), len(points)-1
	if !best[count][at].reached {
		return nil
	}
	for n := count; n > 0; n-- {
		lines[n-1] = best[n][at].line
		at = best[n][at].from
	}
	return lines
}
