package tables

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"zinedeck/layout/geom"
)

const (
	// mostRuns is as many runs as a table is folded into, and mostRunLines the tallest row that one may have.
	mostRuns, mostRunLines = 6, 5
	// NarrowMeasure is a width, in ems of its type, that a table always fills.
	NarrowMeasure = 22
	// rowsForEachWrap says that folding may give a second line to one row in so many.
	rowsForEachWrap = 7
	// leastRunRows is the fewest rows that any run has.
	leastRunRows = 3
	// sliverEms is a width that holds only a word or two.
	sliverEms = 6
)

// These are the shares of its height that a table must save by taking another run. Runs of one length
// are easier to look things up in, so uneven ones must save more.
const leastSaving, leastUnevenSaving hundredths = 15, 25

// measure is what is known of a table before it has a width.
type measure struct {
	*grid
	head, body [][]cell
	// least and most are each column's longest word and longest cell.
	least, most []geom.Length
	// margin is the width that a run has besides its columns and gutters, and runGap lies between runs.
	margin, runGap geom.Length
	// leastWidth is what its title needs.
	leastWidth geom.Length
	foldable   bool
	// writtenRuns is how many runs the designer typed it in.
	writtenRuns int
	// keepsRuns says that it must have those, since its rows may be meant to be read across.
	keepsRuns bool
	// group is how many rows belong together, so that a run should have a multiple of that.
	group int
}

func newMeasure(g *grid, head, body [][]cell, margin geom.Length) *measure {
	m := &measure{grid: g, head: head, body: body, margin: margin, foldable: len(head) < 2 && g.pen.MayFold(), writtenRuns: 1, group: 1}
	m.least, m.most = g.extremes(append(slices.Clip(head), body...))
	return m
}

// groupByDie groups the rows in sixes, if their keys are those of a d66 table.
func (m *measure) groupByDie(keyOf func(row int) string) {
	const faces = 6
	if !m.pen.Rules.RunsOfSix || len(m.body) != faces*faces {
		return
	}
	isNoDigit := func(r rune) bool { return !unicode.IsDigit(r) }
	for row := range m.body {
		if digits := strings.FieldsFunc(keyOf(row), isNoDigit); strings.Join(digits, "") != strconv.Itoa(10*(row/faces+1)+row%faces+1) {
			return
		}
	}
	m.group = faces
}

// partsGroups reports whether so many runs would part rows that belong together. Runs that the designer typed may.
func (m *measure) partsGroups(runs int) bool {
	return m.group > 1 && runs != m.writtenRuns && len(m.body)%(runs*m.group) != 0
}

// Plan is one way to set a table: in Runs side by side, each of them runWidth wide and pitch from the last.
type Plan struct {
	Runs            int
	runWidth, pitch geom.Length
	// above is the height of what stands over all the runs, such as a title.
	above geom.Length
	// Height is an estimate. Lines counts those of all rows, and tallest those of one.
	Height         geom.Length
	Lines, tallest int
	// Fits says that no word is too long for its column at the theme's size.
	Fits bool
	// lacking is the share of their width that the longest words lack. slivers counts the rows that have
	// a cell of three lines or more in a very narrow column.
	lacking float64
	slivers int
	// widest is the width of the widest column.
	widest geom.Length
	// group is how many rows belong together.
	group int
	// spacing is how close its rows are.
	spacing Spacing
}

// Width is that of all the runs.
func (p Plan) Width() geom.Length { return p.runWidth + p.pitch*geom.Length(p.Runs-1) }

// Spacing is how close together a table's rows are set.
type Spacing int8

// The spacings. Close has half the theme's padding and a little less between lines, and Open twice the padding.
const (
	Close Spacing = iota - 1
	AsThemed
	Open
)

// Spaced returns the plan with another spacing.
func (p Plan) Spaced(spacing Spacing) Plan {
	p.spacing = spacing
	return p
}

// natural is the width of one run in which no cell takes a second line.
func (m *measure) natural() geom.Length {
	return sum(m.most) + m.gutter()*geom.Length(len(m.most)-1) + m.margin
}

// inRuns estimates the table folded into runs that together have a width.
func (m *measure) inRuns(runs int, width geom.Length) Plan {
	if m.keepsRuns {
		runs = m.writtenRuns
	}
	plan := Plan{Runs: runs, group: m.group, pitch: (width + m.runGap) / geom.Length(runs)}
	plan.runWidth = plan.pitch - m.runGap
	room := plan.runWidth - (m.natural() - sum(m.most))
	plan.Fits = sum(m.least) <= room
	plan.lacking = max(1-room.In(max(sum(m.least), 1)), 0)
	widths := m.most
	if sum(m.most) > room {
		widths = proportionalWidths(m.least, m.most, max(room, sum(m.least)))
	}
	plan.widest = slices.Max(widths)
	linesOf := func(row []cell) (lines int, isSliver bool) {
		for i, c := range row {
			count := c.Count(widths[i])
			lines = max(lines, count, 1)
			isSliver = isSliver || count > 2 && widths[i] < sliverEms*m.style.Size
		}
		return lines, isSliver
	}
	// Rows that stand level in their runs are as tall as the tallest of them.
	level := make([]int, (len(m.body)+runs-1)/runs)
	for r, row := range m.body {
		lines, isSliver := linesOf(row)
		if isSliver {
			plan.slivers++
		}
		level[r%len(level)] = max(level[r%len(level)], lines)
		plan.Lines += lines
		plan.tallest = max(plan.tallest, lines)
	}
	for _, row := range m.head {
		lines, _ := linesOf(row)
		level = append(level, lines)
	}
	for _, lines := range level {
		plan.Height += geom.Length(lines)*m.style.Leading + 2*m.pad()
	}
	return plan
}

// plan finds the shortest way to set the table in a width, and gives it no more of that than it needs.
func (m *measure) plan(width geom.Length) Plan {
	best := m.inRuns(1, width)
	unfolded := best
	for runs := 2; runs <= mostRuns && m.foldable && (runs <= m.writtenRuns || len(m.body) >= runs*m.leastRun()); runs++ {
		if m.partsGroups(runs) {
			continue
		}
		next := m.inRuns(runs, width)
		// A second line is a blemish in a run of single words, and no harm in one wide enough for phrases.
		const phraseEms, leastRows, mostColumns = 15, 10, 3
		wraps := len(m.body) / rowsForEachWrap
		if next.runWidth > phraseEms*m.style.Size && len(m.body) >= leastRows && len(m.most) <= mostColumns {
			wraps = len(m.body) / 2
		}
		if !next.Fits || next.Lines > unfolded.Lines+wraps || next.tallest > mostRunLines {
			break
		}
		if runs == m.writtenRuns && next.Lines == len(m.body) {
			best = next
			break
		}
		saving := leastSaving
		if len(m.body)%runs != 0 {
			saving = leastUnevenSaving
		}
		if next.Height.In(best.Height) < 1-float64(saving)/100 {
			best = next
		}
	}
	return m.narrowed(best, width)
}

// narrowed takes from a plan for a width what it does not need, if that is a third or more.
func (m *measure) narrowed(best Plan, width geom.Length) Plan {
	runs := geom.Length(best.Runs)
	needed := (m.natural()+m.style.Size*geom.Length(len(m.most))+m.runGap)*runs - m.runGap
	needed = max(needed, m.leastWidth)
	needsMuchLess, narrowest := needed < width*2/3, width/3
	if width > NarrowMeasure*m.style.Size && needsMuchLess {
		return m.inRuns(best.Runs, max(needed, narrowest))
	}
	return best
}

// leastRun is the fewest rows worth a run. Rows of several columns are there to be compared, and fold less readily.
func (m *measure) leastRun() int {
	if len(m.most) > 2 {
		return 2 * leastRunRows
	}
	return leastRunRows
}

// isCrowded reports whether a word is too long for its column, or several columns of words wrap in many rows.
func (m *measure) isCrowded(plan Plan) bool {
	// A column is one of words, and not of numbers, if it has a cell wider than this.
	const wordyEms = 4
	wordy := 0
	for _, width := range m.most {
		if width > wordyEms*m.style.Size {
			wordy++
		}
	}
	manyWrap, mostWrapTwice := plan.Lines > len(m.body)*3/2, plan.Lines > len(m.body)*2
	return !plan.Fits || wordy > 2 && manyWrap || wordy > 1 && mostWrapTwice
}
