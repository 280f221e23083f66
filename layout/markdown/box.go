package markdown

import (
	"cmp"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// box is a stretch of blocks between a website's opening and closing marks: an HTML element, ":::" or "{{".
// Those need not nest with Markdown's own blocks, so they are paired here and not by goldmark.
type box struct {
	// name is what closes the box: an element's name, or a fence.
	name string
	at   doc.At
	// end is given the blocks within. It is nil for a box that only groups, whose blocks stay where they are.
	end func([]doc.Block)
	// flat is set if the blocks become one Text, so that no link can lead to them.
	flat bool
	// The marks within a box add to whichever of these it makes.
	callout *doc.Callout
	list    *doc.List
	table   *htmlTable

	outer level
}

func (s *sequence) openBox(b box) {
	if len(s.boxes) == parsing.MaxNesting { // websites leave many a <div> open
		if i := slices.IndexFunc(s.boxes, func(b box) bool { return b.end == nil }); i >= 0 {
			s.boxes = slices.Delete(s.boxes, i, i+1)
		}
	}
	if len(s.boxes) == parsing.MaxNesting || b.end != nil && s.depth > parsing.MaxNesting {
		s.problems.Add(parsing.TooDeep(b.at.Source))
		return
	}
	if b.end != nil {
		b.outer, s.level = s.level, level{}
		s.depth++
	}
	if b.flat {
		s.flatBoxes++
	}
	s.boxes = append(s.boxes, b)
}

// findBox returns the index of the innermost box with one of the names, or -1.
func (s *sequence) findBox(names ...string) int {
	for i, b := range slices.Backward(s.boxes) {
		if slices.Contains(names, b.name) {
			return i
		}
	}
	return -1
}

// closeBox ends the innermost box of that name. One that is not in this container is left for those around it.
func (s *sequence) closeBox(name string) {
	if i := s.findBox(name); i >= 0 {
		s.closeBoxesFrom(i)
	} else if len(s.closers) < parsing.MaxNesting {
		s.closers = append(s.closers, name)
	}
}

// takeClosers acts on the closing marks that stood within the list or quotation just converted.
func (s *sequence) takeClosers() {
	names := s.closers
	s.closers = nil
	for _, name := range names {
		if s.findBox(name) >= 0 || s.nested {
			s.closeBox(name)
		}
	}
}

func (s *sequence) closeBoxesFrom(first int) {
	for len(s.boxes) > first {
		b := s.boxes[len(s.boxes)-1]
		if s.boxes = s.boxes[:len(s.boxes)-1]; b.flat {
			s.flatBoxes--
		}
		if b.end == nil {
			s.row = nil
		}
		if b.end != nil {
			blocks := s.finishLevel()
			s.level = b.outer
			s.depth--
			b.end(blocks)
		}
	}
}

// closeAllBoxes ends a container. A box that is still open has taken in all that follows it.
func (s *sequence) closeAllBoxes() {
	for _, b := range s.boxes {
		if b.end != nil && !isAmong(" li td th dt ", b.name) { // those may end with their list or table
			closer := cmp.Or(map[string]string{colonFence: colonFence, braceFence: "}}", hintFence: "{% endhint %}"}[b.name], "</"+b.name+">")
			s.problems.Add(diag.Warningf(codeUnclosed, b.at.Source, "this is never closed, so it takes in all that follows").
				Hintf("end it with %s on a line of its own", closer))
		}
	}
	s.closeBoxesFrom(0)
}

func (s *sequence) inCallout() bool {
	return slices.ContainsFunc(s.boxes, func(b box) bool { return b.callout != nil })
}

func (s *sequence) openCallout(name string, callout *doc.Callout) {
	s.openBox(box{name: name, at: callout.At, callout: callout, end: func(blocks []doc.Block) {
		if callout.Blocks = blocks; len(blocks) > 0 || len(callout.Title) > 0 {
			s.add(callout)
		}
	}})
}

// openColumn starts one of pandoc's columns, beside the one before.
func (s *sequence) openColumn(name string, at doc.At) {
	s.openBox(box{name: name, at: at, end: func(blocks []doc.Block) {
		if above := *s.current(); s.row == nil || len(above) == 0 || above[len(above)-1] != s.row || len(s.row.Columns) == MaxColumns {
			s.row = &doc.Columns{At: at}
			s.add(s.row)
		}
		s.row.Columns = append(s.row.Columns, blocks)
	}})
}

// openText starts a box whose content is one Text, as a cell's or a heading's is.
func (s *sequence) openText(name string, at doc.At, end func(doc.Text)) {
	s.openBox(box{name: name, at: at, flat: true, end: func(blocks []doc.Block) { end(s.flatten(nil, blocks)) }})
}
