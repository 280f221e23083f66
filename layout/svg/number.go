package svg

import (
	"cmp"
	"math"
	"strings"

	"zinedeck/layout/geom"
)

// unit is one of a drawing's own units. Until a transform takes them to the canvas,
// lengths are in millionths of it, which leaves room both for icons and for maps.
const unit geom.Length = 1 << 20

// farthest is the largest length that we take.
const farthest = 1e9 * unit

func units(value float64) geom.Length {
	return geom.Length(math.Round(max(min(value*float64(unit), float64(farthest)), -float64(farthest))))
}

// scanner reads a list of numbers. After a fault, failed is set and every number is 0.
type scanner struct {
	text   string
	at     int
	failed bool
	// em is the size of the type; 0 means 16 units.
	em geom.Length
}

// more skips separators and reports whether anything is left.
func (s *scanner) more() bool {
	for s.at < len(s.text) && (s.text[s.at] <= ' ' || s.text[s.at] == ',') {
		s.at++
	}
	return s.at < len(s.text) && !s.failed
}

func (s *scanner) peek() byte {
	if s.at < len(s.text) {
		return s.text[s.at]
	}
	return 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= lower(c) && lower(c) <= 'z' }

// lower puts a letter in lower case. It makes no letter of any other byte.
func lower(c byte) byte { return c | ('a' - 'A') }

func (s *scanner) sign() float64 {
	switch s.peek() {
	case '-':
		s.at++
		return -1
	case '+':
		s.at++
	}
	return 1
}

// digits appends a run of digits to value.
func (s *scanner) digits(value float64) (float64, int) {
	start := s.at
	for ; s.at < len(s.text) && isDigit(s.text[s.at]); s.at++ {
		value = value*10 + float64(s.text[s.at]-'0')
	}
	return value, s.at - start
}

// number reads the next number, which may touch the one before, as in "1.5.5-2".
func (s *scanner) number() float64 {
	if !s.more() {
		s.failed = true
		return 0
	}
	sign := s.sign()
	value, whole := s.digits(0)
	decimals := 0
	if s.peek() == '.' {
		s.at++
		if value, decimals = s.digits(value); decimals > 0 {
			value /= math.Pow10(decimals)
		}
	}
	if lower(s.peek()) == 'e' {
		mark := s.at
		s.at++
		exponentSign := s.sign()
		if exponent, count := s.digits(0); count > 0 {
			value *= math.Pow10(int(exponentSign * min(exponent, 400)))
		} else {
			s.at = mark // The e of "em".
		}
	}
	if whole+decimals == 0 || math.IsNaN(value) || math.IsInf(value, 0) {
		s.failed = true
		return 0
	}
	return sign * value
}

// flag reads an arc's 0 or 1, which needs no separator after it.
func (s *scanner) flag() bool {
	if !s.more() || s.peek() != '0' && s.peek() != '1' {
		s.failed = true
		return false
	}
	s.at++
	return s.text[s.at-1] == '1'
}

func (s *scanner) point() geom.Point { return geom.Point{X: units(s.number()), Y: units(s.number())} }

// suffix reads the unit after a number.
func (s *scanner) suffix() string {
	start := s.at
	for c := s.peek(); c == '%' || isLetter(c); c = s.peek() {
		s.at++
	}
	return s.text[start:s.at]
}

// length reads a number and its unit. A percentage is of whole.
func (s *scanner) length(whole geom.Length) geom.Length {
	value := s.number()
	switch strings.ToLower(s.suffix()) {
	case "", "px":
	case "%":
		value *= whole.In(unit) / 100
	case "pt":
		value *= 96.0 / 72
	case "pc", "rem":
		value *= 16
	case "em":
		value *= cmp.Or(s.em.In(unit), 16)
	case "ex":
		value *= cmp.Or(s.em.In(unit), 16) / 2
	case "in":
		value *= 96
	case "cm":
		value *= 96 / 2.54
	case "mm":
		value *= 96 / 25.4
	default:
		s.failed = true
	}
	return units(value)
}

// fraction reads a number, or a percentage of 1.
func (s *scanner) fraction() float64 {
	value := s.number()
	if s.peek() == '%' {
		s.at++
		return value / 100
	}
	return value
}

// angle reads an angle in degrees.
func (s *scanner) angle() float64 {
	value := s.number()
	switch s.suffix() {
	case "", "deg":
	case "rad":
		value *= 180 / math.Pi
	case "grad":
		value *= 0.9
	case "turn":
		value *= 360
	default:
		s.failed = true
	}
	return math.Mod(value, 360)
}

// done reports whether the whole text was read without fault.
func (s *scanner) done() bool { return !s.more() && !s.failed }

// diagonal is what a percentage refers to when it has no direction.
func diagonal(viewport geom.Size) geom.Length {
	return geom.Length(math.Hypot(float64(viewport.W), float64(viewport.H)) / math.Sqrt2)
}
