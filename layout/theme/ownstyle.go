package theme

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
)

// OwnStyle is a [styles.NAME] with a name of the designer's choosing. It changes only what it sets,
// so that it can be laid over a heading or a cell as well as over running text.
type OwnStyle struct {
	given StyleSettings
	// onBody is what it makes of running text, whose size is bodySize.
	onBody   Style
	bodySize geom.Length
}

// Over returns a style with these changes. A size in ems is a multiple of that style's.
func (o *OwnStyle) Over(style Style) Style {
	given, own := &o.given, &o.onBody
	if given.Size != nil {
		size := own.Size
		if given.Size.ems > 0 {
			size = min(max(style.Size.Scale(own.Size.In(o.bodySize)), leastDerivedSize), mostSize)
		}
		style = style.Resized(size)
	}
	if given.Leading != nil {
		style.Leading = style.Size.Scale(own.Leading.In(own.Size))
	}
	if given.Font != nil {
		style.Family = own.Family
	}
	if given.Weight != nil || given.WrittenWeight != nil {
		style.Weight = own.Weight
	}
	if given.Color != nil {
		style.Color = own.Color
	}
	if given.Tracking != nil {
		style.Tracking = own.Tracking
	}
	set(&style.Italic, given.Italic)
	set(&style.Caps, given.Caps)
	set(&style.Align, given.Align)
	if given.Align != nil && (style.Align == Center || style.Align == Right) {
		style.Hyphenate = false
		style.Balance = style.Align == Center
	}
	return style
}

// HasColor reports whether the style chooses a colour.
func (o *OwnStyle) HasColor() bool { return o.given.Color != nil }

// OwnStyle returns the designer's style with a name in lower case, or nil.
func (t *Theme) OwnStyle(name string) *OwnStyle { return t.ownStyles[name] }

// OwnStyleNames lists the designer's styles.
func (t *Theme) OwnStyleNames() []string { return sortedKeys(t.ownStyles) }

// spanMarks are the classes that already have a meaning in a span, and so cannot name a style.
var spanMarks = []string{"smallcaps", "small-caps", "underline", "ul", "mark", "sup", "sub", "index"}

// ownStyles reads the project's styles that the theme has no name for.
func (l *loader) ownStyles() {
	t := l.theme
	builtIn := t.Styles.byName()
	written := l.layers[len(l.layers)-1].Styles
	for _, name := range sortedKeys(written) {
		if builtIn[name] != nil {
			continue
		}
		key, lower := "styles."+name, strings.ToLower(name)
		if l.report(key, checkStyleName(lower, builtIn)) {
			continue
		}
		if meant := styleMeant(lower, builtIn); meant != "" {
			l.problems.Add(diag.Warningf(diag.BadSetting, l.keys.At(key), "%q makes a new style, and leaves %q as it was", name, meant).
				Hintf("did you mean %q?", meant))
		}
		own := &OwnStyle{given: written[name], onBody: t.Styles.Body, bodySize: t.Styles.Body.Size}
		l.restyle(key, &own.onBody, own.given)
		if t.ownStyles == nil {
			t.ownStyles = map[string]*OwnStyle{}
		}
		t.ownStyles[lower] = own
	}
}

func checkStyleName(name string, builtIn map[string]*Style) error {
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	switch {
	case builtIn[name] != nil:
		return fmt.Errorf("the theme's style is spelt in lower case: write [styles.%s]", name)
	case slices.Contains(spanMarks, name):
		return fmt.Errorf("[words]{.%s} already has a meaning: give this style another name", name)
	case name == "" || strings.ContainsFunc(name, isOdd):
		return fmt.Errorf("%q cannot be the name of a style: use letters, digits and hyphens, as in [styles.read-aloud]", name)
	}
	return nil
}

// isSlipFor reports whether a new name looks like a known one, mistyped. Short names are too close to other words to tell.
func isSlipFor(name, known string) bool {
	const leastLetters = 5
	return len(known) >= leastLetters && diag.IsSlip(name, known)
}

// styleMeant finds the theme's style that a name is a slip for, or is another program's word for. It is "" if there is none.
func styleMeant(name string, builtIn map[string]*Style) string {
	for _, known := range sortedKeys(builtIn) {
		if isSlipFor(name, known) {
			return known
		}
	}
	return map[string]string{
		"h1": "title", "h2": "heading", "h3": "subheading", "h4": "minor",
		"text": "body", "paragraph": "body", "footer": "foot", "footnote": "note", "blockquote": "quote",
	}[name]
}
