package typeset

import (
	"strings"
	"unicode"

	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

const (
	boldWeight = 700
	// Sizes as shares of the surrounding text's.
	codeScale, scriptScale, fakeCapsScale = 0.86, 0.68, 0.82
	// leastScript keeps superscripts at a size that a press holds, and that it holds when reversed.
	leastScript, leastReversedScript = 6 * geom.Pt, 8 * geom.Pt
)

// look is a paragraph's style with one piece's inline styles applied.
type look struct {
	font  font.Style
	face  *font.Face
	size  geom.Length
	color frame.Color
	// leading is the height that its line needs, and tracking is in ems.
	leading  geom.Length
	tracking float64
	// rise lifts the baseline.
	rise   geom.Length
	source diag.Span
	from   *diag.Origin
	tag    *frame.Tag
	link   *link
	note   *doc.Note
	index  *doc.IndexMark
	// upper sets the text in capitals. verbatim keeps every space and never hyphenates.
	upper, verbatim bool
	// tall is the look of the typed capitals among small ones that are made by shrinking, or nil.
	tall *look
	// slant stands in for an italic that the font lacks.
	slant                        bool
	underline, strike, highlight bool
}

// link is a doc.Link with its structure element.
type link struct {
	*doc.Link
	tag   *frame.Tag
	words string
}

func (p *Paragraph) lookOf(piece *doc.Inline) *look {
	colors := &p.setter.Theme.Colors
	style, isColored := p.classed(piece)
	has := func(flag doc.Style) bool { return piece.Style&flag != 0 }
	l := &look{
		size: style.Size, color: style.Color, source: piece.Source, from: piece.From, tag: p.tag, note: piece.Note, index: piece.Index,
		leading: style.Leading, tracking: style.Tracking,
		upper: style.Caps == theme.UpperCaps, verbatim: has(doc.Code),
		underline: has(doc.Underline), strike: has(doc.Strike), highlight: has(doc.Highlight),
	}
	wanted := font.Style{
		Family: style.Family, Weight: style.Weight, Italic: style.Italic != has(doc.Italic),
		SmallCaps:   style.Caps == theme.SmallCaps || has(doc.SmallCaps),
		NoLigatures: style.Tracking > 0 || l.verbatim, Language: p.setter.language,
	}
	if has(doc.Bold) {
		wanted.Weight = max(wanted.Weight, boldWeight)
	}
	if mono := p.setter.Theme.Styles.Code.Family; l.verbatim && mono != style.Family {
		wanted.Family, wanted.SmallCaps, l.upper = mono, false, false
		l.size = p.smaller(style.Size, codeScale)
	}
	l.font, l.face = wanted, p.setter.Fonts.Face(wanted)
	if p.setter.TypewriterLetters && !wanted.NoLigatures && l.face.IsMonospace() {
		l.font.NoLigatures = true
		l.face = p.setter.Fonts.Face(l.font)
	}
	lacksBold, lacksItalic, lacksCaps := l.face.Lacks()
	l.slant = wanted.Italic && lacksItalic
	// A hand with no bold underlines, as a person writing would.
	l.underline = l.underline || has(doc.Bold) && lacksBold
	fullSize := l.size
	fakesCaps := wanted.SmallCaps && (lacksCaps || strings.ContainsFunc(piece.Text, isGreek))
	if fakesCaps {
		l.upper, l.size = true, p.smaller(style.Size, fakeCapsScale)
	}
	if has(doc.Superscript | doc.Subscript) {
		l.size, l.rise = p.smaller(style.Size, scriptScale), style.Size/3
		if has(doc.Subscript) {
			l.rise = -style.Size / 7
		}
	}
	l.link = p.linkOf(piece)
	if l.link != nil {
		l.tag = l.link.tag
		if !p.reversed() && !style.PlainSuits && !isColored {
			l.color = colors.Secondary
		}
	}
	if piece.Color != "" {
		if color, isKnown := p.namedColor(piece.Color, piece); isKnown {
			l.color = color
		}
	}
	if l.highlight && p.reversed() {
		l.color = colors.Text
	}
	if fakesCaps && p.setter.TallCapitals && l.rise == 0 {
		l.tall = new(*l)
		l.tall.size = fullSize
	}
	return l
}

// isGreek finds the letters that fonts with small capitals seldom have them for.
func isGreek(r rune) bool { return unicode.Is(unicode.Greek, r) }

// reversed reports whether the paragraph is light on a dark ground.
func (p *Paragraph) reversed() bool { return contrast.IsLight(p.style.Color) }

func (p *Paragraph) smaller(size geom.Length, scale float64) geom.Length {
	least := leastScript
	if p.reversed() {
		least = leastReversedScript
	}
	return max(size.Scale(scale), min(size, least))
}

// linkOf returns the link that a piece belongs to, or nil if it leads nowhere.
func (p *Paragraph) linkOf(piece *doc.Inline) *link {
	if piece.Link == nil || piece.Link.URL == "" && piece.Link.Anchor == "" {
		return nil
	}
	if p.lastLink == nil || p.lastLink.Link != piece.Link {
		p.lastLink = &link{Link: piece.Link}
		if p.tag != nil {
			p.lastLink.tag = p.tag.Child(frame.RoleLink)
		}
	}
	p.lastLink.words += piece.Text
	return p.lastLink
}

// cardLook is the look of a suit within text of look l: in its colour, and bold if it has a rank.
func (p *Paragraph) cardLook(l *look, red, ranked bool) *look {
	if p.style.PlainSuits || l.verbatim {
		return l
	}
	card := *l
	if red && !p.reversed() {
		card.color = p.setter.Theme.Colors.Red
	}
	if ranked {
		card.font.Weight = max(card.font.Weight, boldWeight)
		card.face = p.setter.Fonts.Face(card.font)
	}
	return &card
}
