package check

import (
	"cmp"
	"fmt"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/ink"
	"zinedeck/layout/press"
)

// Preflight finds what a shop would reject or cut off (errors) and what would print poorly (warnings).
// It reports each cause once, however many pages it is on. colors says where named colours are defined, and may be nil.
func Preflight(piece press.Piece, job *press.Job, colors map[frame.Color]diag.Span) diag.List {
	p := &preflight{job: job, piece: piece, vendor: job.Vendor, inks: job.Inks, colors: colors, causes: map[cause]*finding{}}
	rules := []func(*face){p.safeArea, p.bleed, p.resolution, p.hairlines, p.smallType}
	// These concern the colours that a page was designed in.
	var colorRules []func(*face)
	if job.Vendor.Standard == press.SpotInks {
		p.machineMargin()
		colorRules = append(colorRules, p.coverage)
	} else if job.Inks != nil {
		colorRules = append(colorRules, p.inkLimit, p.richBlack, p.mixedType)
	}
	seen := map[*frame.Page]bool{}
	var f face
	for index, page := range piece.Pages {
		if seen[page] {
			continue
		}
		seen[page] = true
		f.load(page, index, job.Vendor.Bleed)
		for _, rule := range rules {
			rule(&f)
		}
		for _, rule := range colorRules {
			if !job.IsOneInk(piece, index) {
				rule(&f)
			}
		}
	}
	problems := p.pageCount()
	for _, found := range p.causes {
		problems.Add(found.diagnostic())
	}
	return problems.Sorted()
}

type preflight struct {
	job    *press.Job
	piece  press.Piece
	vendor *press.Vendor
	// inks is nil for a vendor that takes RGB.
	inks   *ink.Separator
	colors map[frame.Color]diag.Span
	causes map[cause]*finding
}

// face is a page with the items that leave ink on it.
type face struct {
	*frame.Page
	// index counts from 0 in the press file.
	index int
	marks []mark
}

// mark is an item of which something shows.
type mark struct {
	frame.Placed
	// whole bounds the item, and shown what is left of it by clips and the bleed's edge.
	whole, shown geom.Rect
}

func (f *face) load(page *frame.Page, index int, bleed geom.Length) {
	f.Page, f.index, f.marks = page, index, f.marks[:0]
	printed := page.Size.Rect().Inset(-bleed)
	for placed := range frame.Walk(page.Items) {
		m := mark{Placed: placed, whole: placed.Bounds()}
		m.shown = m.whole
		if placed.Clipped {
			m.shown = m.whole.Intersect(placed.Clip)
		}
		switch placed.Item.(type) {
		case *frame.Link, *frame.Field:
			continue
		case *frame.Text: // words that stray off the page still count: they are lost
		default:
			m.shown = m.shown.Intersect(printed)
		}
		if m.Source.File == "" {
			m.Source = page.Source
		}
		if m.shown.W > 0 && m.shown.H > 0 {
			f.marks = append(f.marks, m)
		}
	}
}

// cause tells apart the things that a designer would mend separately.
type cause struct {
	code     diag.Code
	severity diag.Severity
	// what is the rule's own distinction: a file, a colour, an edge.
	what string
}

// newIn gives the project format that came with each of the later warnings.
var newIn = map[diag.Code]int{codeSmallMixedType: diag.Format2}

type finding struct {
	worst   diag.Diagnostic
	badness float64
	places  map[diag.Span]bool
}

// report records a place where a cause shows. The message is that of the first place that is worst,
// and describe is called only to write it.
func (p *preflight) report(c cause, at diag.Span, badness float64, describe func() (message, hint string)) {
	if at.File == "" {
		at = p.piece.Source
	}
	found, known := p.causes[c]
	if !known {
		found = &finding{places: map[diag.Span]bool{}}
		p.causes[c] = found
	}
	found.places[diag.Span{File: at.File, Line: at.Line}] = true
	if !known || badness > found.badness {
		message, hint := describe()
		found.badness = badness
		found.worst = diag.Diagnostic{Severity: c.severity, Code: c.code, Span: at, Message: message, Format: newIn[c.code]}.Hintf("%s", hint)
	}
}

func (f *finding) diagnostic() diag.Diagnostic {
	var others diag.List
	for place := range f.places {
		if place.File != f.worst.Span.File || place.Line != f.worst.Span.Line {
			others.Add(diag.Diagnostic{Span: place})
		}
	}
	if len(others) == 0 {
		return f.worst
	}
	const mostNamed = 3
	var names []any
	for _, other := range others.Sorted()[:min(len(others), mostNamed)] {
		names = append(names, other.Span)
	}
	if len(others) > mostNamed {
		names = append(names, diag.Count(len(others)-mostNamed, "more line"))
	}
	return f.worst.Hintf("the same goes for "+diag.Join(slices.Repeat([]string{"%s"}, len(names)), "and"), names...)
}

// origin is the line that gives a mark's colour its inks.
func (p *preflight) origin(color frame.Color, m *mark) diag.Span {
	return cmp.Or(p.colors[color], m.Source)
}

// where names a face as a designer would.
func (p *preflight) where(f *face) string {
	switch p.piece.Kind {
	case press.Cover:
		return "the cover"
	case press.Cards:
		if f.Label == "" {
			return "a card"
		}
		return fmt.Sprintf("card %q", f.Label)
	}
	if p.piece.IsTriFold() {
		return "the " + f.Label
	}
	return fmt.Sprintf("page %d", f.index+1)
}

// edge is a side of the trim.
type edge uint8

const (
	leftEdge edge = iota
	rightEdge
	topEdge
	bottomEdge
	edgeCount
)

func (e edge) String() string { return [...]string{"left", "right", "top", "bottom"}[e] }

// inside is how far r stays within that edge of the trim; it is negative if r runs past.
func (e edge) inside(r geom.Rect, trim geom.Size) geom.Length {
	return [...]geom.Length{r.X, trim.W - r.Right(), r.Y, trim.H - r.Bottom()}[e]
}

// distance writes a length for readers of either system.
func distance(l geom.Length) string {
	return fmt.Sprintf("%.3g in (%.1f mm)", l.In(geom.Inch), l.In(geom.MM))
}

// excerpt quotes the start of a run of text.
func excerpt(text *frame.Text) string {
	letters := slices.DeleteFunc([]rune(text.Text), func(r rune) bool { return string(r) == frame.SoftHyphen })
	if len(letters) > 30 {
		letters = append(letters[:29], '…')
	}
	return fmt.Sprintf("%q", string(letters))
}
