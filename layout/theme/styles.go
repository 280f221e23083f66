package theme

import (
	"cmp"
	"fmt"
	"strings"

	"zinedeck/layout/frame"
)

// body sets the style of running text, from which the others take their defaults.
func (l *loader) body() {
	body := &l.theme.Styles.Body
	*body = Style{Family: l.theme.roles["body"], Weight: 400, Color: l.theme.Colors.Text, Hang: true}
	leading := 1.0
	for _, layer := range l.layers {
		setWithin(l, "text.size", &body.Size, layer.Text.Size, leastSize, mostSize)
		setWithin(l, "text.leading", &leading, layer.Text.Leading, leastLeading, mostLeading)
		setWithin(l, "text.block-space", &l.theme.BlockSpace, layer.Text.BlockSpace, 0, 4)
		set(&l.theme.Fold, layer.Text.Fold)
		set(&body.Compact, layer.Text.Compact)
		set(&body.Align, layer.Text.Align)
		set(&body.Hyphenate, layer.Text.Hyphenate)
	}
	body.Leading = body.Size.Scale(leading)
}

func (l *loader) styles() {
	styles := l.theme.Styles.byName()
	body := l.theme.Styles.Body
	for _, style := range styles {
		*style = Style{Family: body.Family, Weight: body.Weight, Size: body.Size, Leading: body.Leading, Color: body.Color}
	}
	l.theme.Styles.Body = body
	l.theme.Styles.Quote.Hyphenate, l.theme.Styles.Note.Hyphenate = body.Hyphenate, body.Hyphenate
	l.theme.Styles.Quote.Compact = body.Compact
	for i, layer := range l.layers {
		if i == len(l.layers)-1 {
			// The project's own sizes come after this, and stand.
			l.theme.enlargeSmallStyles()
		}
		for _, name := range sortedKeys(layer.Styles) {
			if style := styles[name]; style != nil {
				l.restyle("styles."+name, style, layer.Styles[name])
			}
		}
	}
}

func (l *loader) restyle(key string, style *Style, change StyleSettings) {
	if change.Font != nil {
		if family, err := l.theme.Family(*change.Font); !l.report(key+".font", err) {
			style.Family = family
		}
	}
	l.recolor(key+".color", &style.Color, change.Color)
	size, leading := style.Size, style.Leading.In(style.Size)
	if change.Size != nil {
		wanted := change.Size.fixed
		if change.Size.ems > 0 {
			wanted = min(max(l.theme.Styles.Body.Size.Scale(change.Size.ems), leastDerivedSize), mostSize)
		}
		setWithin(l, key+".size", &size, &wanted, leastSize, mostSize)
	}
	setWithin(l, key+".leading", &leading, change.Leading, leastLeading, mostLeading)
	style.Size, style.Leading = size, size.Scale(leading)
	setWithin(l, key+".weight", &style.Weight, cmp.Or((*int)(change.WrittenWeight), change.Weight), 100, 900)
	setWithin(l, key+".tracking", &style.Tracking, change.Tracking, -0.1, 0.5)
	set(&style.Italic, change.Italic)
	set(&style.Caps, change.Caps)
	set(&style.Align, change.Align)
}

// callouts resolves every kind. A kind starts from the one that it is like, by default a note.
func (l *loader) callouts() {
	written := map[string]calloutSettings{}
	for _, layer := range l.layers {
		for _, kind := range sortedKeys(layer.Callouts) {
			change, was := layer.Callouts[kind], written[strings.ToLower(kind)]
			written[strings.ToLower(kind)] = calloutSettings{
				Like: cmp.Or(change.Like, was.Like), Shape: cmp.Or(change.Shape, was.Shape),
				Fill: cmp.Or(change.Fill, was.Fill), Line: cmp.Or(change.Line, was.Line),
				Heading: cmp.Or(change.Heading, was.Heading), Body: cmp.Or(change.Body, was.Body),
			}
		}
	}
	l.theme.callouts = map[string]Callout{}
	for _, kind := range sortedKeys(written) {
		l.callout(kind, written, len(written))
	}
	// A style of the designer's own is a kind too, unless there is one of that name.
	for name, own := range l.theme.ownStyles {
		if _, isKind := written[name]; !isKind {
			look := l.theme.callouts["note"]
			look.Body = own.onBody
			look.Untitled = true
			l.theme.callouts[name] = look
		}
	}
}

// callout resolves one kind, following at most hops kinds that it is like.
func (l *loader) callout(kind string, written map[string]calloutSettings, hops int) Callout {
	look, done := l.theme.callouts[kind]
	if done {
		return look
	}
	key, settings, like := "callouts."+kind, written[kind], "note"
	set(&like, settings.Like)
	if _, found := written[like]; !found {
		l.report(key+".like", unknown("callout", like, sortedKeys(written)))
		like = "note"
	} else if hops == 0 {
		l.report(key+".like", fmt.Errorf("the callout %q is like itself: name another kind", kind))
		like = "note"
	}
	if kind != "note" {
		look = l.callout(like, written, hops-1)
	} else {
		look.Heading, look.Body = l.theme.Styles.Label, l.theme.Styles.Body
	}
	set(&look.Shape, settings.Shape)
	l.recolorBox(key+".fill", &look.Fill, settings.Fill)
	l.recolorBox(key+".line", &look.Line, settings.Line)
	if own := l.theme.ownStyles[kind]; own != nil {
		look.Body = own.onBody
		look.Untitled = true
	}
	if settings.Heading != nil {
		look.Untitled = *settings.Heading == "none"
		own := l.theme.ownStyles[strings.ToLower(*settings.Heading)]
		look.HasTitleColor = own != nil && own.HasColor()
	}
	if !look.Untitled {
		l.pickStyle(key+".heading", &look.Heading, settings.Heading)
	}
	l.pickStyle(key+".body", &look.Body, settings.Body)
	l.theme.callouts[kind] = look
	return look
}

func (l *loader) recolorBox(key string, into *frame.Color, text *string) {
	if text != nil && (strings.EqualFold(*text, "none") || strings.EqualFold(*text, "transparent")) {
		l.report(key, fmt.Errorf(`a box cannot be %q: for words with no box, write shape = "none"`, *text))
		return
	}
	l.recolor(key, into, text)
}

func (l *loader) pickStyle(key string, into *Style, name *string) {
	if name == nil {
		return
	}
	style, found := l.theme.Style(*name)
	if !found {
		l.report(key, unknown("style", *name, l.theme.StyleNames()))
		return
	}
	*into = style
}
