package prose

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
)

// figureMarks is what a picture or a card has that its controls do not show.
type figureMarks struct {
	// size is its width as written, which may have a height too.
	size string
	// others are its options that have no control.
	others []string
	// rows are the lookups that say what it shows.
	rows string
}

// placed matches a picture, a card or a table, in either notation, and then any lookups and any caption.
var placed = lazy.Pattern(`^(?:!\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]*))?\]\]|!\[([^\[\]\n]*)\]\([^()"\n]*(?: "([^"\n]*)")?\))((?:\{[^{}\n]*\})*)[ \t]*(?:\n[*_](.+)[*_][ \t]*)?$`)

// readFigure reports whether the piece is one picture, card or table and nothing more.
func (g grammar) readFigure(p *piece, block doc.Block) bool {
	found := placed().FindStringSubmatch(p.written)
	if found == nil {
		return false
	}
	target, options, rows, caption := strings.TrimSpace(found[1]), found[2]+found[3], found[5], cmp.Or(found[6], found[4])
	figure, isPicture := block.(*doc.Figure)
	embed, isEmbed := block.(*doc.Embed)
	switch {
	case isPicture && bare(figure.Picture.Name) == figure.Picture.Name && (caption == "") == (len(figure.Caption) == 0):
		p.Kind, p.Name = Picture, figure.Picture.Name
	case !isEmbed || target == "" || rows+caption != "":
		return false
	case embed.Options != nil:
		p.Kind, p.Name = Card, target
	case options == "":
		p.Kind, p.Name = Embed, target
	default:
		return false
	}
	p.Words, p.figure.rows = caption, rows
	for option := range strings.SplitSeq(options, "|") {
		g.readOption(p, strings.TrimSpace(option))
	}
	return true
}

var besideAnother = lazy.Pattern(`^(!\[\[[^\[\]\n]+\]\](?:\{[^{}\n]*\})*)([ \t]+)!\[\[`)

// figuresSideBySide cuts a line of several into one piece each. The last has any caption. It returns nil for anything else.
func (g grammar) figuresSideBySide(whole piece) (row []piece) {
	rest, gap := whole.written, whole.gap
	for isLast := false; !isLast; {
		p := whole
		p.written, p.gap, p.IsBeside = rest, gap, row != nil
		found := besideAnother().FindStringSubmatch(rest)
		isLast = found == nil
		if !isLast {
			p.written, gap, rest = found[1], found[2], rest[len(found[1]+found[2]):]
			firstLine, _, _ := strings.Cut(rest, "\n")
			p.after = len(firstLine)
		}
		if isLast && row == nil || !g.readFigure(&p, g.blockOf(p.written)) {
			return nil
		}
		row = append(row, p)
	}
	return row
}

// figureWith is what the reader makes of a picture with one option.
func (g grammar) figureWith(option string) doc.Figure {
	if figure, isFigure := g.blockOf("![[a.png|" + option + "]]").(*doc.Figure); isFigure {
		return *figure
	}
	return doc.Figure{}
}

func (g grammar) readOption(p *piece, option string) {
	if option == "" {
		return
	}
	switch figure := g.figureWith(option); {
	case figure.Picture.Alt != "":
		p.Placing.Description = strings.TrimSpace(p.Placing.Description + " " + option)
	case figure.Picture.Width > 0:
		p.Placing.Width, p.figure.size = int(math.Round(float64(figure.Picture.Width)/float64(geom.MM))), option
	case figure.Picture.Clean:
		p.Placing.IsClean = true
	case figure.IsBehind:
		p.Placing.IsBehind = true
	case figure.Place != doc.InFlow:
		p.Placing.Place = strings.ToLower(option)
	default:
		p.figure.others = append(p.figure.others, option)
	}
}

// figureText writes a picture, a card or a table.
func (g grammar) figureText(b Block, old piece) string {
	options := []string{strings.NewReplacer("|", "", "[", "", "]", "").Replace(oneLine(b.Name))}
	add := func(isWanted bool, option string) {
		if isWanted {
			options = append(options, option)
		}
	}
	if b.Kind == Embed {
		return "![[" + options[0] + "]]"
	}
	placing, size := b.Placing, strconv.Itoa(b.Placing.Width)+"mm"
	if placing.Width == old.Placing.Width {
		size = old.figure.size
	}
	description := bare(placing.Description)
	if description != "" && g.figureWith(description).Picture.Alt == "" { // "Left" or "2" would be read as an option.
		description = "“" + description + "”"
	}
	add(description != "", description)
	add(placing.Width > 0, size)
	add(placing.Place != "", bare(placing.Place))
	add(placing.IsBehind, "behind")
	add(placing.IsClean, "clean")
	text := "![[" + strings.Join(append(options, old.figure.others...), "|") + "]]" + old.figure.rows
	if caption := oneLine(b.Words); caption != "" && b.Kind == Picture {
		// The two marks of italics differ, so that the caption may have its own.
		mark := "*"
		if strings.Contains(caption, "*") {
			mark = "_"
		}
		text += "\n" + mark + caption + mark
	}
	return text
}
