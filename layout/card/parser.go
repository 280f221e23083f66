package card

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
)

// parser checks a decoded card file.
type parser struct {
	keys   tomlfile.Keys
	styles map[string]styleSpec
	// calledStyles names those of them that a part has called for.
	calledStyles []string
	// theme may be nil. em is the size of the set's [text], of which other sizes may be multiples.
	theme *theme.Theme
	em    geom.Length
	// domain is that of the set's cards. It is nil if they are the rows of a table.
	domain   *deck.Domain
	inner    geom.Rect
	elements int
	printed  []*phrase
	problems diag.List
}

// count checks a number of things, which is 1 unless the file says otherwise.
func (p *parser) count(n int, key string, most int) int {
	name := lastName(key)
	switch {
	case !p.keys.Has(key):
		return 1
	case n < 1:
		p.refuse(key, "%s must be 1 or more", name)
	case n > most:
		p.problems.Add(diag.Errorf(diag.OverLimit, p.keys.At(key), "%s is %d, and the limit is %d", name, n, most))
	}
	return min(max(n, 1), most)
}

// choice returns the place of value among the words that a key allows.
func (p *parser) choice(value, key string, allowed ...string) int {
	i := slices.Index(allowed, strings.ToLower(value))
	if i < 0 {
		p.problems.Add(diag.Errorf(diag.BadSetting, p.keys.At(key), "%q is not one of %s", value, diag.Join(allowed, "or")).
			Hintf("%s", diag.DidYouMean(value, allowed)))
	}
	return max(i, 0)
}

func (p *parser) setting(value, key string) setting { return setting{value, p.keys.At(key)} }

func (p *parser) refuse(key, format string, args ...any) {
	p.problems.Add(diag.Errorf(diag.BadSetting, p.keys.At(key), format, args...))
}

func index(key string, i int) string { return key + "[" + strconv.Itoa(i) + "]" }

// lastName is a key without its path: "lines" for "front[0].lines".
func lastName(key string) string { return key[strings.LastIndexByte(key, '.')+1:] }

// length checks a distance, which is usual unless the file says otherwise.
func (p *parser) length(value geom.Length, key string, usual geom.Length) geom.Length {
	if !p.keys.Has(key) {
		return usual
	}
	if value < 0 {
		p.refuse(key, "%s is less than nothing: write 0 or more", value)
	}
	return max(value, 0)
}
