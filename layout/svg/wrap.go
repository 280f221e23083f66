package svg

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// line is one line of wrapped text, with its pen starting at the origin.
type line struct {
	runs                    []run
	width, height, baseline geom.Length
	align                   float64
}

// wrapped breaks letters into lines, at each '\n' and wherever a word would pass the measure.
func (ts *textSetter) wrapped(letters []letter, measure geom.Length) (lines []line) {
	for len(letters) > 0 && !ts.report.stopped {
		end := slices.IndexFunc(letters, func(l letter) bool { return l.rune == '\n' })
		if end < 0 {
			end = len(letters)
		}
		fits := ts.fitting(letters[:end], measure)
		lines = append(lines, ts.lineOf(trimmed(letters[:fits]), letters[0].span))
		if fits == end && end < len(letters) {
			fits++
		}
		letters = letters[fits:]
	}
	return lines
}

// fitting counts the letters of the whole words that fit a measure, or else those of the first word.
func (ts *textSetter) fitting(letters []letter, measure geom.Length) (count int) {
	var pen geom.Point
	for count < len(letters) {
		end := count + 1
		for end < len(letters) && (letters[end].neverWraps || letters[end].rune == ' ' || letters[end-1].rune != ' ' && letters[end-1].rune != '-') {
			end++
		}
		word := trimmed(letters[count:end])
		ts.setLine(word, &pen)
		if count > 0 && pen.X > measure {
			break
		}
		ts.setLine(letters[count+len(word):end], &pen)
		count = end
	}
	return count
}

// lineOf sets one line. It is as tall as the tallest of its spans, or if it is empty as the first.
func (ts *textSetter) lineOf(letters []letter, first *span) line {
	var pen geom.Point
	l := line{runs: ts.setLine(letters, &pen), align: first.align}
	l.width = pen.X
	grow := func(s *span) {
		l.height = max(l.height, s.leading())
		l.baseline = max(l.baseline, s.leading()/2+s.size.Scale((usualAscent-usualDescent)/2))
	}
	grow(first)
	for i := range l.runs {
		grow(l.runs[i].span)
	}
	return l
}

func sizeOf(lines []line) (size geom.Size) {
	for _, l := range lines {
		size.W, size.H = max(size.W, l.width), size.H+l.height
	}
	return size
}

// stacked returns the runs of lines that are set from the top of a box.
func stacked(lines []line, box geom.Rect) (runs []run) {
	for _, l := range lines {
		for _, r := range l.runs {
			r.pen = r.pen.Add(point(box.X+(box.W-l.width).Scale(l.align), box.Y+l.baseline))
			runs = append(runs, r)
		}
		box.Y += l.height
	}
	return runs
}

// drawFlowed draws the text boxes of older Inkscapes. A region of any shape is taken for the rectangle around it.
func (p *textPainter) drawFlowed(items []frame.Item, n *node, at *context) []frame.Item {
	var letters []letter
	var box geom.Rect
	whole := &span{node: n, context: *at}
	for child := range p.budget.children(n) {
		switch child.name {
		case "flowRegion":
			unpainted := context{style: initialStyle(), transform: at.transform, viewport: at.viewport}
			box = objectBox(p.drawChildren(nil, child, &unpainted), at.transform)
		case "flowPara", "flowDiv":
			if paragraph := p.letters.spanIn(whole, child); paragraph != nil {
				letters = append(p.letters.appendLetters(letters, paragraph), letter{rune: '\n', span: paragraph})
			}
		}
	}
	if box.W == 0 && slices.ContainsFunc(letters, func(l letter) bool { return l.rune > ' ' }) {
		p.report.broken(n, "this <flowRoot> has words, but no box to put them in")
	}
	return p.drawRuns(items, stacked(p.setter.wrapped(letters, box.W), box))
}
