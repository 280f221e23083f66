package svg

import (
	"strconv"
	"strings"

	"zinedeck/layout/geom"
)

// typography is the inherited properties of text. Elements share one until they change it.
type typography struct {
	families          string
	size              geom.Length
	weight            int
	italic, smallCaps bool
	// anchor and align are the share of a line that lies before its point: 0, a half or 1.
	// The first is for <text>, and the second for wrapped text.
	anchor, align float64
	// These are as written, since they may be in ems of a size that comes later.
	letterSpacing, wordSpacing, lineHeight string
	baseline, decoration, letterCase       string
	keepsSpaces, neverWraps, isVertical    bool
}

func initialTypography() *typography {
	return &typography{families: "serif", size: 16 * unit, weight: 400}
}

// isTypographic is a quick test, so that drawings with no text pay nothing for it.
func isTypographic(name string) bool {
	switch name {
	case "letter-spacing", "word-spacing", "line-height", "dominant-baseline", "alignment-baseline", "white-space", "xml:space", "writing-mode":
		return true
	}
	return strings.HasPrefix(name, "font") || strings.HasPrefix(name, "text-")
}

// with returns t with one property changed. As in a browser, a value that makes no sense changes nothing.
func (t typography) with(name, value string, parent *typography) *typography {
	switch name {
	case "font":
		t.setFont(value, parent)
	case "font-family":
		t.families = value
	case "font-size":
		t.setSize(value, parent)
	case "font-weight":
		t.setWeight(value, parent)
	case "font-style":
		t.italic = value != "normal"
	case "font-variant", "font-variant-caps":
		t.smallCaps = strings.Contains(value, "small-caps")
	case "text-anchor":
		t.anchor = shareBefore(value)
	case "text-align":
		t.align = shareBefore(value)
	case "letter-spacing":
		t.letterSpacing = value
	case "word-spacing":
		t.wordSpacing = value
	case "line-height":
		t.lineHeight = value
	case "dominant-baseline", "alignment-baseline":
		if value != "baseline" {
			t.baseline = value
		}
	case "text-decoration", "text-decoration-line":
		t.decoration = parent.decoration + " " + value
	case "text-transform":
		t.letterCase = value
	case "xml:space":
		t.keepsSpaces = value == "preserve"
	case "white-space":
		t.keepsSpaces, t.neverWraps = value == "pre" || value == "pre-wrap" || value == "break-spaces", value == "pre" || value == "nowrap"
	case "writing-mode":
		t.isVertical = strings.HasPrefix(value, "tb") || strings.HasPrefix(value, "vertical")
	}
	return &t
}

// shareBefore reads any of the words that align things, in SVG or in CSS.
func shareBefore(word string) float64 {
	switch {
	case strings.HasSuffix(word, "middle"), strings.HasSuffix(word, "center"):
		return 0.5
	case strings.HasSuffix(word, "end"), strings.HasSuffix(word, "right"):
		return 1
	}
	return 0
}

// measure reads a length that may be in ems or a percentage of the type size. A word, such as "normal", is 0.
func (t *typography) measure(text string) (_ geom.Length, ok bool) {
	s := scanner{text: text, em: t.size}
	length := s.length(t.size)
	if s.done() {
		return length, true
	}
	return 0, false
}

// namedSizes are in pixels, from the smallest.
var namedSizes = [...]struct {
	name   string
	pixels geom.Length
}{{"xx-small", 9}, {"x-small", 10}, {"small", 13}, {"medium", 16}, {"large", 18}, {"x-large", 24}, {"xx-large", 32}, {"xxx-large", 48}}

func (t *typography) setSize(value string, parent *typography) (ok bool) {
	for _, named := range namedSizes {
		if named.name == value {
			t.size = named.pixels * unit
			return true
		}
	}
	switch value {
	case "smaller":
		value = "83%"
	case "larger":
		value = "120%"
	}
	size, ok := parent.measure(value)
	if ok && size >= 0 {
		t.size = size
	}
	return ok
}

func (t *typography) setWeight(value string, parent *typography) (ok bool) {
	switch number, err := strconv.Atoi(value); {
	case err == nil:
		t.weight = min(max(number, 100), 900)
	case value == "normal":
		t.weight = 400
	case value == "bold":
		t.weight = 700
	case value == "bolder":
		t.weight = min(parent.weight+300, 900)
	case value == "lighter":
		t.weight = max(parent.weight-300, 100)
	default:
		return false
	}
	return true
}

// setFont reads the short form, "italic bold 12px/1.2 Georgia, serif".
func (t *typography) setFont(value string, parent *typography) {
	read := *t
	read.weight, read.italic, read.smallCaps, read.lineHeight = 400, false, false, ""
	for rest := value; rest != ""; {
		var word string
		word, rest, _ = strings.Cut(strings.TrimSpace(rest), " ")
		size, leading, _ := strings.Cut(word, "/")
		switch {
		case word == "italic" || word == "oblique":
			read.italic = true
		case word == "small-caps":
			read.smallCaps = true
		case read.setWeight(word, parent):
		case read.setSize(size, parent):
			read.families, read.lineHeight = rest, leading
			*t = read
			return
		}
	}
}

// leading is the distance from one wrapped line to the next.
func (t *typography) leading() geom.Length {
	if factor, err := strconv.ParseFloat(t.lineHeight, 64); err == nil && factor >= 0 && factor < 100 {
		return t.size.Scale(factor)
	}
	if length, ok := t.measure(t.lineHeight); ok {
		return length
	}
	return t.size.Scale(1.2)
}
