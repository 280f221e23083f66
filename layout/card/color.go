package card

import (
	"slices"
	"strings"

	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/names"
	"zinedeck/layout/theme"
)

// color finds the colour of text or lines for one card. It falls back on the theme's text colour, or on a dark
// ground its paper colour, if the phrase is nil, faulty or blank, or could be read only on a fill that this card lacks.
func (b *builder) color(ph *phrase, s subject) frame.Color {
	if ph != nil {
		color := b.paint(ph, s)
		vanishes := b.lacksFill && contrast.Ratio(color, b.behind) < contrast.LeastRatio
		if color.Space != frame.NoColor && !vanishes {
			return color
		}
	}
	colors := &b.in.Setter.Theme.Colors
	return contrast.Inks{Dark: colors.Text, Light: colors.Paper}.On(b.behind)
}

// paint finds a fill or a border for one card. A blank cell gives none.
func (b *builder) paint(ph *phrase, s subject) frame.Color {
	if ph.color.Space != frame.NoColor {
		return ph.color
	}
	return b.namedColor(b.asker.fillName(ph, s), s)
}

func (b *builder) namedColor(name filled, s subject) frame.Color {
	if name.value == "suit" {
		name.setting = b.matcher.suitColor(s, name.at)
	}
	b.sign(name.value)
	return b.palette.color(name)
}

// palette finds colours by name, and chooses stand-ins for the cells that name none.
type palette struct {
	*reporter
	theme        *theme.Theme
	latestInputs *faceInputs
	known        map[string]frame.Color
	// unknownColors are the cells, folded, that have been given a stand-in.
	unknownColors []string
}

func (p *palette) color(name filled) frame.Color {
	color, found := p.known[name.value]
	if found || name.failed {
		return color
	}
	color, err := p.theme.Color(name.value)
	if err != nil {
		color, found = p.sheetColor(name.value)
		if !found {
			return p.unknownColor(name, err)
		}
	}
	p.known[name.value] = color
	return color
}

// unknownColor returns what is drawn for a name that is no colour. The error says why it is none.
func (p *palette) unknownColor(name filled, err error) frame.Color {
	switch {
	case name.hasBlank:
		return frame.Color{}
	case name.isOneCell:
		color := p.standIn(name)
		p.latestInputs.colors = append(p.latestInputs.colors, color)
		return color
	case p.firstReport(name.value, name.at):
		p.problems.Add(diag.Errorf(diag.BadSetting, name.at, "%v", err))
	}
	return frame.Black()
}

// standInColors are far apart, and each is dark enough both for words on paper and behind words in the paper's colour.
var standInColors = []frame.Color{
	frame.RGB(0x5b, 0x3f, 0x99), frame.RGB(0x2f, 0x6b, 0x34), frame.RGB(0x27, 0x52, 0xa3), frame.RGB(0x9c, 0x27, 0x63),
	frame.RGB(0x4d, 0x55, 0x60), frame.RGB(0x6b, 0x45, 0x2a), frame.RGB(0x0f, 0x6b, 0x62), frame.RGB(0x8f, 0x1f, 0x1f),
}

// standIn gives a colour to a cell that names none, such as a new kind of card. Cells that say the same get the
// same one, and others the next, in the order of the set's cards.
func (p *palette) standIn(name filled) frame.Color {
	word := names.Fold(name.value)
	if !slices.Contains(p.unknownColors, word) {
		p.unknownColors = append(p.unknownColors, word)
		p.problems.Add(diag.Warningf(codeStandIn, name.at, "%q has no colour yet, so its cards have one that zinedeck chose", name.value).
			HintEither("choose one in the set's design, or name it under [colors] in zine.toml", "choose one in the set's design, under Colours"))
	}
	return standInColors[slices.Index(p.unknownColors, word)%len(standInColors)]
}

// sheetColor reads the other ways in which spreadsheets hold a colour: "c8372d", "#c8372dff", "none".
func (p *palette) sheetColor(text string) (frame.Color, bool) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	digits := strings.TrimPrefix(text, "#")
	hasAlpha := len(digits) == len("rrggbbaa")
	if text == "none" || text == "transparent" || hasAlpha && strings.HasSuffix(digits, "00") {
		return frame.Color{}, true
	}
	if hasAlpha {
		digits = strings.TrimSuffix(digits, "ff")
	}
	color, err := p.theme.Color("#" + digits)
	return color, err == nil && len(digits) == len("rrggbb")
}
