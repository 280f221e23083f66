package svg

import (
	"iter"
)

// budget counts the work that a drawing asks for, and stops it at the limits. A small file can ask for a great deal, by reuse.
type budget struct {
	report *reporter
	spent  cost
	// depth counts the elements that have been entered and not left.
	depth int
}

// cost is work done, or to be done by whoever draws the items. What is charged for each thing is only
// a rough measure of it, since the limits are far above what a real drawing needs.
type cost struct {
	elements, segments, steps int
	// pixels counts, in thousands, those that each step of each filter makes.
	pixels int
}

// maxPixels is about a minute of work.
const maxPixels = 2_000_000

// maxSteps bounds the work that yields no item, such as reading and matching styles.
// A step is about one byte read.
const maxSteps = 100_000_000

// visitSteps is the cost of looking at one element or one number, whatever comes of it.
const visitSteps = 20

// These are the steps that other work is charged, for each thing that is named.
const (
	attributeSteps     = 50
	declarationSteps   = 40
	stopSteps          = 50
	ruleSteps          = 200
	selectorByteSteps  = 50
	transformByteSteps = 4
)

// letterSegments is about how many a letter's outline has.
const letterSegments = 20

// spend counts work toward the limits, and reports whether to go on.
func (b *budget) spend(n *node, work cost) bool {
	b.spent.elements += work.elements
	b.spent.segments += work.segments
	b.spent.steps += work.steps
	b.spent.pixels += work.pixels
	switch {
	case b.report.stopped:
	case b.spent.elements > maxElements:
		b.report.overLimit(n, "with every reuse counted, this drawing has more than the limit of %d elements", maxElements)
	case b.spent.segments > maxSegments:
		b.report.overLimit(n, "with every reuse counted, this drawing has more than the limit of %d points", maxSegments)
	case b.spent.pixels > maxPixels:
		b.report.overLimit(n, "this drawing has too many large blurs, shadows and other filters")
	case b.spent.steps > maxSteps:
		b.report.overLimit(n, "this drawing reuses its styles too many times")
	}
	return !b.report.stopped
}

// spendAgain charges for more copies of what was drawn since before. Copies share
// their memory here, but a PDF has to spell each one out.
func (b *budget) spendAgain(n *node, before cost, copies int) bool {
	copies = min(copies, maxElements+1)
	return b.spend(n, cost{
		elements: copies * (b.spent.elements - before.elements + 1),
		segments: copies * (b.spent.segments - before.segments),
	})
}

// enter begins to draw n, unless that is too deep or n is already being drawn. Call leave after.
func (b *budget) enter(n *node) bool {
	switch {
	case n.busy:
		b.report.broken(n, "<%s> contains a copy of itself", n.name)
		return false
	case b.depth >= maxDepth:
		b.report.overLimit(n, "this drawing's groups and copies nest deeper than the limit of %d levels", maxDepth)
		return false
	case !b.spend(n, cost{elements: 1}):
		return false
	}
	n.busy = true
	b.depth++
	return true
}

func (b *budget) leave(n *node) {
	n.busy = false
	b.depth--
}

// children yields n's children for as long as there is work left to spend on them.
func (b *budget) children(n *node) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for child := n.first; child != nil && b.spend(child, cost{steps: visitSteps}); child = child.next {
			if !yield(child) {
				return
			}
		}
	}
}
