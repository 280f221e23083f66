package card

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/typeset"
)

// icon is a line of [icons]: a sign that a sheet has in its text, and the picture that is printed for it.
type icon struct {
	sign    string
	picture setting
}

// icons returns the longest signs first, so that ":coins:" is not taken for ":coin".
func (p *parser) icons(written map[string]string) (icons []icon) {
	for _, sign := range slices.Sorted(maps.Keys(written)) {
		if strings.TrimSpace(sign) == "" || written[sign] == "" {
			p.refuse("icons."+sign, `an icon needs a sign and a picture, as in ":coin:" = "coin.svg"`)
			continue
		}
		icons = append(icons, icon{sign, p.setting(written[sign], "icons."+sign)})
	}
	slices.SortStableFunc(icons, func(a, b icon) int { return len(b.sign) - len(a.sign) })
	return icons
}

// withIcons puts pictures in place of the signs in some words.
func (w *writer) withIcons(piece doc.Inline) doc.Text {
	for _, icon := range w.template.icons {
		if !strings.Contains(piece.Text, icon.sign) || piece.Style&doc.Code != 0 {
			continue
		}
		var text doc.Text
		for i, words := range strings.Split(piece.Text, icon.sign) {
			if i > 0 {
				text = append(text, doc.Inline{Kind: doc.InlinePicture, Source: piece.Source, From: piece.From, Picture: &doc.Picture{Name: icon.picture.value, Source: icon.picture.at}})
			}
			piece.Text = words
			if words != "" {
				text = append(text, w.withIcons(piece)...)
			}
		}
		return text
	}
	return doc.Text{piece}
}

// namedIcon fills the lookups in the name of a picture in the card file's own text. A blank cell gives no picture.
func namedIcon(piece doc.Inline, answers []answer) doc.Text {
	name, ref := fillIn(setting{piece.Picture.Name, piece.Source}, answers), *piece.Picture
	if name.failed || name.hasBlank {
		return nil
	}
	ref.Name, ref.Source, ref.Alt = name.value, name.at, fillIn(setting{value: ref.Alt}, answers).value
	piece.Picture, piece.From = &ref, name.from
	return doc.Text{piece}
}

// insert sizes an icon to its line: as tall as the type, unless it has a size of its own.
func (a *artist) insert(ref *doc.Picture, style typeset.Style) typeset.Insert {
	found := a.picture(filled{setting: setting{ref.Name, ref.Source}})
	if found == nil {
		return typeset.Insert{}
	}
	room := geom.Rect{W: cmp.Or(ref.Width, a.inner.W), H: min(style.Size, style.Leading)}
	if ref.Width > 0 || ref.Height > 0 {
		room.H = cmp.Or(ref.Height, a.inner.H)
	}
	return typeset.Insert{
		Size: room.Fit(found.Size).Size(),
		Alt:  cmp.Or(ref.Alt, found.Title, strings.TrimSuffix(path.Base(ref.Name), path.Ext(ref.Name))),
		Place: func(box geom.Rect, meta frame.Meta) frame.Item {
			return a.placeTinted(tint{found, style.Color, true}, box, meta)
		},
	}
}
