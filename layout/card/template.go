// Package card turns a card file and the prompt tables into finished cards.
//
// Parse checks the file and gives a tree of elements. For each face, Layout
// fills that tree in with the card's rows (build.go), shrinks its text until it
// fits (fit.go) and draws it. The kinds of element are listed in kind.go.
package card

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/impose"
	"zinedeck/layout/lookup"
	"zinedeck/layout/paper"
	"zinedeck/layout/source"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
)

const (
	// codeBadElement is a part of a card that is not one clear thing, or has a setting that does nothing.
	codeBadElement diag.Code = "bad-card-element"
	// codeBadLookup is a {lookup} that is malformed, or has no single answer for a card.
	codeBadLookup = lookup.CodeBad
	// codeOverflow is text or a design that does not fit its card.
	codeOverflow diag.Code = "card-overflow"
	// codeNeverShown is a part whose "when" matches no card of its set.
	codeNeverShown diag.Code = "part-on-no-card"
	// codeStandIn is a cell that is to give a colour, and names none.
	codeStandIn diag.Code = "stand-in-color"
)

// The limits of one card file.
const (
	maxCards    = 10_000
	maxElements = 2_000
	maxDepth    = 32
	mostRepeats = 100
	// mostBlanks bounds the writing lines, or the tick boxes, of one part.
	mostBlanks      = 100
	mostCheckerRows = 40
	mostLines       = 1000
	// maxText bounds the bytes of one text, at many times what any card could hold.
	maxText = 50_000
	// maxWork bounds the parts of all the cards together, which each and {number} multiply.
	maxWork = 300_000
)

// newestFormat only tells an older zinedeck that a file has parts or settings that it lacks. All formats are read alike.
const newestFormat = 3

// defaultMargin keeps text clear of the eighth of an inch that a cutter may take.
const defaultMargin = geom.Inch * 3 / 20

// Template is a checked card file. Layout does not change it.
type Template struct {
	// Sheet is this set's own choice of how to print it at home.
	Sheet impose.SheetSettings
	// Box is where the file asks for a tuck box, or nil.
	Box *diag.Span
	// Follows names the sections of the designer's own document that it was written from.
	Follows []doc.Setting
	// Order is its place among the project's sets, from 1, or 0 if it asks for none.
	Order int

	name, title             string
	source, titleAt, sizeAt diag.Span
	size                    geom.Size
	margin                  sides
	selection
	// round cards are cut as a circle within their size.
	round      bool
	icons      []icon
	suitColors []suitColor
	main       design
	extras     []design
	printed    []*phrase
	// refused is where Parse found errors. Such a template makes no cards.
	refused map[diag.Span]bool
}

// Title is the set's own, or else its file's name.
func (t *Template) Title() string { return t.title }

// design is the two faces of a card, and how many times it is printed. A missing face is nil.
type design struct {
	name        string
	copies      number
	front, back *element
	source      diag.Span
}

// setting is a word of the card file that only Layout can judge, such as a table's name.
type setting struct {
	value string
	at    diag.Span
}

// fileSpec is a card file as it is written.
type fileSpec struct {
	Format     int                  `toml:"format"`
	Title      string               `toml:"title"`
	Order      int                  `toml:"order"`
	Follows    []string             `toml:"follows"`
	Size       cardSize             `toml:"size"`
	Margin     sides                `toml:"margin"`
	Cards      string               `toml:"cards"`
	Rows       string               `toml:"rows"`
	When       string               `toml:"when"`
	Deck       string               `toml:"deck"`
	Icons      map[string]string    `toml:"icons"`
	Copies     numberSpec           `toml:"copies"`
	Box        bool                 `toml:"box"`
	Sheet      impose.SheetSettings `toml:"sheet"`
	SuitColors map[string]string    `toml:"suit-colors"`
	Text       styleSpec            `toml:"text"`
	Styles     map[string]styleSpec `toml:"styles"`
	Front      []elementSpec        `toml:"front"`
	Back       []elementSpec        `toml:"back"`
	Extra      []extraSpec          `toml:"extra"`
}

type extraSpec struct {
	Name   string        `toml:"name"`
	Copies numberSpec    `toml:"copies"`
	Front  []elementSpec `toml:"front"`
	Back   []elementSpec `toml:"back"`
}

// Parse is ParseWith for a file that calls for no styles.
//
// Deprecated: use [ParseWith].
func Parse(f *source.File) (*Template, diag.List) { return ParseWith(f, nil) }

// ParseWith reads a card file, which may call for the styles of a theme. The template is nil if the file cannot be
// read at all. One with errors is still to be given to Layout, which then only checks the names in it.
func ParseWith(f *source.File, look *theme.Theme) (*Template, diag.List) {
	spec := fileSpec{Margin: sides{defaultMargin, defaultMargin, defaultMargin, defaultMargin}}
	spec.Size.Size, _ = paper.Parse("poker")
	keys, problems := tomlfile.DecodeUpTo(newestFormat, f, &spec)
	if slices.ContainsFunc(problems, func(d diag.Diagnostic) bool { return d.Code == diag.NewerFormat }) ||
		problems.HasErrors() && len(spec.Front) == 0 {
		return nil, problems
	}
	p := &parser{keys: keys, styles: spec.Styles, theme: look, em: defaultStyle().size}
	name := strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path))
	t := &Template{
		Sheet: spec.Sheet, name: name, title: spec.Title, source: diag.Span{File: f.Path, Line: 1},
		titleAt: keys.At("title"), sizeAt: keys.At("size"), size: spec.Size.Size.Size, round: spec.Size.round, margin: spec.Margin,
	}
	if keys.Has("order") {
		t.Order = p.count(spec.Order, "order", maxCards)
	}
	if spec.Box {
		t.Box = new(keys.At("box"))
	}
	for _, section := range spec.Follows {
		t.Follows = append(t.Follows, doc.Setting{Value: section, Source: keys.At("follows")})
	}
	if t.title == "" {
		t.title = name
	}
	p.inner = t.inner()
	if min(p.inner.W, p.inner.H) <= 0 {
		p.refuse("margin", "the margin leaves no room on a card of size %s", spec.Size.Name)
	}
	p.whichCards(t, &spec)
	t.icons = p.icons(spec.Icons)
	p.designs(t, &spec)
	p.checkHeadingStyles()
	t.printed = p.printed
	// A value that could not be read, or an element whose one key was misspelt, has been reported already.
	unread := errorPlaces(problems)
	problems.Add(slices.DeleteFunc(p.problems, func(d diag.Diagnostic) bool {
		return unread[d.Span] || len(unread) > 0 && d.Message == noKind
	})...)
	t.refused = errorPlaces(problems)
	return t, problems.Sorted()
}

func errorPlaces(problems diag.List) map[diag.Span]bool {
	places := map[diag.Span]bool{}
	for _, problem := range problems {
		if problem.Severity == diag.Error {
			places[problem.Span] = true
		}
	}
	return places
}

func (p *parser) designs(t *Template, spec *fileSpec) {
	base := p.restyle(defaultStyle(), spec.Text, "text")
	p.em = base.size
	for _, name := range slices.Sorted(maps.Keys(spec.Styles)) {
		p.restyle(defaultStyle(), spec.Styles[name], "styles."+name)
	}
	t.main = design{
		name: t.title, copies: p.number(spec.Copies, "copies", maxCards), source: p.keys.At("copies"),
		front: p.face(spec.Front, "front", base), back: p.face(spec.Back, "back", base),
	}
	if t.main.front == nil {
		p.problems.Add(diag.Errorf(codeBadElement, t.source, "this set has nothing on its front").
			Hintf(`add a line [[front]] and, under it, text = "Hello"`))
	}
	for i, extra := range spec.Extra {
		at := index("extra", i)
		d := design{
			name: extra.Name, copies: p.number(extra.Copies, at+".copies", maxCards), source: p.keys.At(at),
			front: p.face(extra.Front, at+".front", base), back: p.face(extra.Back, at+".back", base),
		}
		if d.name == "" {
			d.name = "Extra " + strconv.Itoa(i+1)
		}
		if d.front == nil {
			p.problems.Add(diag.Errorf(codeBadElement, d.source, "the extra card %q has nothing on its front", d.name).
				Hintf(`add a line [[extra.front]] and, under it, text = "Hello"`))
		}
		if d.back == nil {
			d.back = t.main.back
		}
		t.extras = append(t.extras, d)
	}
}
