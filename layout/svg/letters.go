package svg

import (
	"strings"
	"unicode"

	"zinedeck/layout/geom"
)

// textNode is the name of the nodes that hold the characters between an element's children.
const textNode = "#text"

// span is an element that holds letters, and how they look.
type span struct {
	node *node
	context
	// rise lifts the letters off the baseline.
	rise geom.Length
	// along is the <textPath> that the letters follow, and fitted the element that states their textLength. Either may be nil.
	along, fitted *node
}

// The ways in which a letter can be placed, which are also the attributes that list them.
const (
	atX = iota
	atY
	byX
	byY
	turned
)

var placings = [...]string{"x", "y", "dx", "dy", "rotate"}

// letter is one character and the place that the file states for it. A turn is in units for degrees.
type letter struct {
	rune
	*span
	place [len(placings)]geom.Length
	has   [len(placings)]bool
}

// letterReader collects the letters of a text, each with its style and any place that the file states for it.
type letterReader struct {
	report *reporter
	budget *budget
	styles *styler
}

// appendWords adds characters, with spaces collapsed as the style says.
func (lr *letterReader) appendWords(letters []letter, words string, in *span) []letter {
	if !lr.budget.spend(in.node, cost{segments: letterSegments * len(words)}) {
		return letters
	}
	for _, r := range words {
		startsWord := len(letters) == 0 || letters[len(letters)-1].rune == ' ' || letters[len(letters)-1].rune == '\n'
		switch {
		case r < 0x80 && isSpace(byte(r)):
			r = ' '
			if startsWord && !in.keepsSpaces {
				continue
			}
		case in.letterCase == "uppercase", in.letterCase == "capitalize" && startsWord:
			r = unicode.ToUpper(r)
		case in.letterCase == "lowercase":
			r = unicode.ToLower(r)
		}
		letters = append(letters, letter{rune: r, span: in})
	}
	return letters
}

// appendLetters adds the letters of a <text> or of an element inside one.
func (lr *letterReader) appendLetters(letters []letter, in *span) []letter {
	n, start := in.node, len(letters)
	if n.attr("textLength") != "" {
		in.fitted = n
	}
	if n.name == "textPath" {
		in.along = n
	}
	for child := range lr.budget.children(n) {
		switch {
		case child.name == textNode:
			letters = lr.appendWords(letters, child.text, in)
		case child.name == "tspan" || child.name == "textPath" || child.name == "a" || strings.HasPrefix(child.name, "flow"):
			if inner := lr.spanIn(in, child); inner != nil {
				letters = lr.appendLetters(letters, inner)
			}
		case !isSilent(child):
			lr.report.unsupported(child, "turn the text into outlines, "+asPNG, "zinedeck cannot draw <%s> inside text", child.name)
		}
	}
	if n.name != "textPath" {
		lr.placeLetters(letters[start:], in)
	}
	return letters
}

// spanIn styles an element inside another. It returns nil for one that is not displayed.
func (lr *letterReader) spanIn(outer *span, n *node) *span {
	inner := *outer
	inner.node = n
	own := lr.styles.restyle(n, &inner.context)
	if own.undisplayed {
		return nil
	}
	inner.fillOpacity, inner.strokeOpacity = inner.fillOpacity*own.opacity, inner.strokeOpacity*own.opacity
	inner.raise(own.baselineShift, outer.typography)
	return &inner
}

func (s *span) raise(shift string, parent *typography) {
	switch shift {
	case "super":
		shift = "40%"
	case "sub":
		shift = "-20%"
	}
	by, _ := parent.measure(shift)
	s.rise += by
}

// placeLetters hands out an element's lists of places to those of its letters that inner elements left alone.
func (lr *letterReader) placeLetters(letters []letter, in *span) {
	for way, name := range placings {
		s, whole := scanner{text: in.node.attr(name), em: in.size}, in.viewport.W
		if way == atY || way == byY {
			whole = in.viewport.H
		}
		var value geom.Length
		// The last turn holds for all the letters after it.
		for i := 0; i < len(letters) && (s.more() || way == turned && i > 0); i++ {
			if s.more() {
				value = s.length(whole)
			}
			if l := &letters[i]; !l.has[way] {
				l.place[way], l.has[way] = value, true
			}
		}
		if s.failed {
			lr.report.badValue(in.node, name, s.text)
		}
	}
}

// trimmed leaves out the spaces at the end of a line.
func trimmed(letters []letter) []letter {
	for len(letters) > 0 && letters[len(letters)-1].rune == ' ' && !letters[len(letters)-1].keepsSpaces {
		letters = letters[:len(letters)-1]
	}
	return letters
}
