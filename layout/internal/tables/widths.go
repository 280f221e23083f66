package tables

import (
	"slices"

	"zinedeck/layout/geom"
)

// Bounds on the search for column widths, which keep its time in proportion to the table.
const (
	// searchSteps is how many widths are tried between two columns.
	searchSteps = 96
	// searchCells is how many cells are weighed; a larger table is judged by a sample of its rows.
	searchCells = 400
	// mostPasses is how many times each pair of columns may trade width.
	mostPasses = 4
	// allPairsUpTo is the most columns for which every pair trades width; beyond it only neighbours do.
	allPairsUpTo = 5
)

func sum(lengths []geom.Length) (total geom.Length) {
	for _, length := range lengths {
		total += length
	}
	return total
}

// extremes gives each column's longest word and longest cell.
func (g *grid) extremes(rows [][]cell) (least, most []geom.Length) {
	least = make([]geom.Length, len(rows[0]))
	most = make([]geom.Length, len(rows[0]))
	for _, row := range rows {
		for i, c := range row {
			word, whole := c.Widths()
			word = max(word, c.turnedWidth())
			least[i] = max(least[i], word)
			most[i] = max(most[i], whole)
		}
	}
	for _, row := range rows {
		for i, c := range row {
			if c.span != nil {
				word, whole := c.span.Widths()
				g.widen(least[i:][:c.span.columns], word)
				g.widen(most[i:][:c.span.columns], whole)
			}
		}
	}
	for i := range most {
		most[i] = max(most[i], least[i])
	}
	return least, most
}

// columnWidths shares out room so that the table has as few lines as can be found.
func columnWidths(rows [][]cell, least, most []geom.Length, room geom.Length) []geom.Length {
	widths := slices.Clone(most)
	switch spare := room - sum(most); {
	case spare >= 0:
		air := spare / geom.Length(len(widths))
		last := most[len(most)-1]
		if endsInSentences := last > slices.Max(most)*2/3 && last > room/4; endsInSentences {
			// A last column of sentences stays near its labels, so that the eye has no gulf to cross.
			mostAir := room / 16
			air = min(air, mostAir)
		}
		for i := range widths {
			widths[i] += air
		}
		widths[len(widths)-1] += room - sum(widths)
	case sum(least) >= room:
		widths = capped(least, room)
	default:
		widths = proportionalWidths(least, most, room)
		tradeWidths(sampleRows(rows), widths, keepingShortColumns(least, most, room), most)
	}
	return widths
}

// proportionalWidths gives each column its longest word, and a share of the rest by how much more it could use.
func proportionalWidths(least, most []geom.Length, room geom.Length) []geom.Length {
	widths := keepingShortColumns(least, most, room)
	share := (room - sum(widths)).In(max(sum(most)-sum(widths), 1))
	for i := range widths {
		widths[i] += geom.Length(share * float64(most[i]-widths[i]))
	}
	return widths
}

// loosen shares out afresh the width that a table has to spare. None goes after the columns marked near, so that
// keys stay beside their entries. Unless even is set, the others get a little each, and the last takes the rest.
func (g *grid) loosen(near []bool, even bool) {
	_, most := g.extremes(g.rows)
	room := sum(g.widths)
	takers := geom.Length(0)
	if room <= sum(most) {
		return
	}
	if gutters := geom.Length(len(most) - 1); gutters > 0 {
		// First the gutters open out to an em.
		wider := min(100-g.gap, hundredths((room-sum(most))*100/gutters/g.style.Size))
		before := g.gutter()
		g.gap += wider
		room = max(room-(g.gutter()-before)*gutters, sum(most))
	}
	for _, isNear := range near {
		if !isNear {
			takers++
		}
	}
	air := (room - sum(most)) / takers
	if !even {
		const mostAirEms = 3
		air = min(air, mostAirEms*g.style.Size)
	}
	for i, isNear := range near {
		g.widths[i] = most[i]
		if !isNear {
			g.widths[i] += air
		}
	}
	g.widths[len(near)-1] += room - sum(g.widths)
}

// keepingShortColumns raises the least width of each column of short labels, so that none of them wraps.
func keepingShortColumns(least, most []geom.Length, room geom.Length) []geom.Length {
	raised := slices.Clone(least)
	for i, width := range most {
		if isShort := width <= room/5; isShort && sum(raised)+width-raised[i] < room {
			raised[i] = width
		}
	}
	return raised
}

// capped narrows the widest columns until all fit.
func capped(widths []geom.Length, room geom.Length) []geom.Length {
	sorted := slices.Sorted(slices.Values(widths))
	limit := room
	for i, width := range sorted {
		limit = room / geom.Length(len(sorted)-i)
		if width > limit {
			break
		}
		room -= width
	}
	narrowed := make([]geom.Length, len(widths))
	for i, width := range widths {
		narrowed[i] = min(width, limit)
	}
	return narrowed
}

func sampleRows(rows [][]cell) [][]cell {
	stride := len(rows)*len(rows[0])/searchCells + 1
	var chosen [][]cell
	for i := 0; i < len(rows); i += stride {
		chosen = append(chosen, rows[i])
	}
	return chosen
}

// tradeWidths trades width between pairs of columns for as long as that saves lines.
func tradeWidths(rows [][]cell, widths, least, most []geom.Length) {
	counts := make([][]int, len(widths))
	for i, width := range widths {
		counts[i] = lineCounts(rows, i, width)
	}
	best := tableCost(counts)
	for pass, improved := 0, true; improved && pass < mostPasses; pass++ {
		improved = false
		for i := range widths {
			for j := i + 1; j < len(widths) && (j == i+1 || len(widths) <= allPairsUpTo); j++ {
				both := widths[i] + widths[j]
				for _, width := range candidates(max(least[i], both-most[j]), min(most[i], both-least[j])) {
					wasI, wasJ := counts[i], counts[j]
					counts[i] = lineCounts(rows, i, width)
					counts[j] = lineCounts(rows, j, both-width)
					if cost := tableCost(counts); cost < best {
						best = cost
						widths[i] = width
						widths[j] = both - width
						improved = true
					} else {
						counts[i], counts[j] = wasI, wasJ
					}
				}
			}
		}
	}
}

// candidates lists widths from low to high, no closer than a point apart.
func candidates(low, high geom.Length) []geom.Length {
	var widths []geom.Length
	for width := low; width < high; width += max((high-low)/searchSteps, geom.Pt) {
		widths = append(widths, width)
	}
	if low <= high {
		widths = append(widths, high)
	}
	return widths
}

func lineCounts(rows [][]cell, column int, width geom.Length) []int {
	counts := make([]int, len(rows))
	for r, row := range rows {
		counts[r] = row[column].Count(width)
	}
	return counts
}

// tableCost is the table's height in lines, with the lines of all its cells to settle a tie.
func tableCost(counts [][]int) (cost int) {
	const perLine = 1 << 20
	for r := range counts[0] {
		tallest := 0
		for _, column := range counts {
			tallest = max(tallest, column[r])
			cost += column[r]
		}
		cost += perLine * tallest
	}
	return cost
}
