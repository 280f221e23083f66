package linebreak

import (
	"cmp"
	"math"
	"slices"
	"sync"
)

// node is the cheapest known way to reach a breakpoint with a given fitness.
type node struct {
	point, previous int
	// lines counts the lines so far, but only as far as the measure varies.
	lines, fitness int
	cost           float64
}

// workspace is kept between paragraphs, since fresh memory costs more than the search does.
type workspace struct {
	points []breakpoint
	nodes  []node
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Break returns the lines of least total cost. A line is too long only where no break could prevent it.
func Break(items []Item, m Measure) []Line {
	memory := workspaces.Get().(*workspace)
	defer workspaces.Put(memory)
	points := breakpoints(items, memory.points)
	nodes := append(slices.Grow(memory.nodes[:0], 2*len(points)), node{previous: -1, fitness: 1})
	active := make([]int, 1, 64)
	for p := 1; p < len(points); p++ {
		first, end := len(nodes), &items[points[p].item]
		lowest, best := math.Inf(1), math.Inf(1)
		for _, a := range active {
			lowest = min(lowest, nodes[a].cost)
		}
		kept := active[:0]
		for i, a := range active {
			from := &nodes[a]
			line := fit(items, &points[from.point], &points[p], m, from.lines)
			cost := demerits(items, line, points[from.point].item, from.fitness, m)
			// Later starts make ever looser lines. Once the line alone costs too much, none of them can win.
			if m.shapedLines() == 0 && line.Ratio > 0 && end.Kind != Forced && lowest+cost > best+mostForContext {
				kept = append(kept, active[i:]...)
				break
			}
			// A hyphen may not fit where the rest of its word would.
			if end.Kind != Forced && (line.Ratio >= -1 || end.Kind == Penalty && line.Width-end.Width < m.At(from.lines)*5/4) {
				kept = append(kept, a)
			}
			cost += from.cost
			best = min(best, cost)
			nodes = offer(nodes, first, node{point: p, previous: a, lines: min(from.lines+1, m.shapedLines()), fitness: fitness(line.Ratio), cost: cost})
		}
		active = activate(kept, nodes, first)
	}
	memory.points, memory.nodes = points, nodes
	return trace(items, points, nodes, active, m)
}

// offer keeps the candidate if no node from first on reaches the same state more cheaply.
func offer(nodes []node, first int, candidate node) []node {
	for i := first; i < len(nodes); i++ {
		if nodes[i].lines == candidate.lines && nodes[i].fitness == candidate.fitness {
			if candidate.cost <= nodes[i].cost {
				nodes[i] = candidate
			}
			return nodes
		}
	}
	return append(nodes, candidate)
}

// activate adds the nodes from first on that can still be part of the best paragraph.
func activate(active []int, nodes []node, first int) []int {
	fresh := nodes[first:]
	if cheapest := slices.MinFunc(fresh, byCost); cheapest.cost >= overfullLine && len(active) == 0 {
		// Every way here has an overfull line. Forgetting its cost keeps later lines comparable.
		fresh[0] = cheapest
		fresh[0].cost = 0
		return append(active, first)
	}
	for i, candidate := range fresh {
		beaten := slices.ContainsFunc(fresh, func(other node) bool {
			return other.lines == candidate.lines && other.cost+unevenSpacing < candidate.cost
		})
		if !beaten && candidate.cost < overfullLine {
			active = append(active, first+i)
		}
	}
	return active
}

func byCost(a, b node) int { return cmp.Compare(a.cost, b.cost) }

// trace follows the cheapest final node back to the start.
func trace(items []Item, points []breakpoint, nodes []node, final []int, m Measure) []Line {
	last := slices.MinFunc(final, func(a, b int) int { return byCost(nodes[a], nodes[b]) })
	var lines []Line
	for at := nodes[last]; at.previous >= 0; at = nodes[at.previous] {
		from := nodes[at.previous]
		lines = append(lines, fit(items, &points[from.point], &points[at.point], m, from.lines))
	}
	slices.Reverse(lines)
	return lines
}
