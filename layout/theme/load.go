package theme

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
	"zinedeck/layout/tomlfile"
)

// Bounds that keep a page possible to lay out.
const (
	leastSize = 4 * geom.Pt
	mostSize  = 300 * geom.Pt
	// leastDerivedSize stops sizes given in ems from going below what a press holds.
	leastDerivedSize = 6 * geom.Pt
	mostMargin       = 20 * geom.Inch
	// Leading is in ems.
	leastLeading, mostLeading = 0.8, 3.0
	// leastTextBlock is the least width and height between the margins, in ems of the body.
	leastTextBlock = 8
)

// loader applies layers of settings: the base theme, the chosen one, then the project's.
type loader struct {
	theme    *Theme
	layers   []Settings
	keys     tomlfile.Keys
	problems diag.List
}

// Load resolves the project's settings over the theme that they name.
// A setting that cannot be used is reported and passed over, so the theme is always whole.
func Load(project Settings, keys tomlfile.Keys, trim geom.Size, fonts *font.Library) (*Theme, diag.List) {
	l := &loader{theme: &Theme{Columns: 1, families: fonts.Families(), honorsLargeType: project.LargeType}, keys: keys}
	names := []string{baseTheme}
	if chosen := cmp.Or(strings.ToLower(project.Theme), Default); chosen != baseTheme {
		names = append(names, chosen)
	}
	for _, name := range names {
		layers, err := builtIn(name, trim, project)
		l.report("theme", err)
		l.layers = append(l.layers, layers...)
	}
	l.layers = append(l.layers, project)
	l.colors()
	l.fonts()
	l.labels()
	l.body()
	l.styles()
	l.ownStyles()
	l.callouts()
	l.headings()
	l.pages()
	l.marginsAndDecor(trim)
	return l.theme, l.problems
}

// report records err, if there is one, at a key of the project's settings.
func (l *loader) report(key string, err error) bool {
	if err != nil {
		l.problems.Add(diag.Errorf(diag.BadSetting, l.keys.At(key), "%v", err))
	}
	return err != nil
}

func set[T any](into, from *T) {
	if from != nil {
		*into = *from
	}
}

// setWithin is set for a number that has bounds.
func setWithin[T cmp.Ordered](l *loader, key string, into, from *T, least, most T) {
	if from != nil && (cmp.Less(*from, least) || cmp.Less(most, *from)) {
		l.report(key, fmt.Errorf("%s is %v, but must be from %v to %v", key, *from, least, most))
		return
	}
	set(into, from)
}

// colors resolves the palette. A name may stand for another, which a later layer may change.
func (l *loader) colors() {
	written := map[string]string{}
	for _, layer := range l.layers {
		for _, name := range sortedKeys(layer.Colors) {
			written[strings.ToLower(name)] = strings.ToLower(strings.TrimSpace(layer.Colors[name]))
		}
	}
	t := l.theme
	t.palette = map[string]frame.Color{}
	for _, name := range sortedKeys(written) {
		last, value := name, written[name]
		for hops := 0; written[value] != "" && hops <= len(written); hops++ {
			last, value = value, written[value]
		}
		var color frame.Color
		var err error
		switch {
		case written[value] != "":
			last = name
			err = fmt.Errorf(`the colour %q is defined by way of itself: give it a value such as "#c8372d"`, name)
		case isColorValue(value):
			color, err = parseColor(value)
		default:
			color, err = webColor(value, sortedKeys(written))
		}
		if l.report("colors."+last, err) {
			color = frame.Black()
		}
		t.palette[name] = color
	}
	l.checkColorNames()
	p := t.palette
	t.Colors = Colors{
		Text: p["text"], Accent: p["accent"], Secondary: p["secondary"], Deep: p["deep"], Tint: p["tint"],
		Wash: p["wash"], Highlight: p["highlight"], Red: p["red"], Black: p["black"], Paper: p["paper"],
	}
}

// checkColorNames warns of a new colour whose name is one slip from a built-in one's, since it would change nothing.
func (l *loader) checkColorNames() {
	builtIn, last := map[string]string{}, len(l.layers)-1
	for _, layer := range l.layers[:last] {
		maps.Copy(builtIn, layer.Colors)
	}
	for _, name := range sortedKeys(l.layers[last].Colors) {
		for _, known := range sortedKeys(builtIn) {
			if lower := strings.ToLower(name); builtIn[lower] == "" && isSlipFor(lower, known) {
				l.problems.Add(diag.Warningf(diag.BadSetting, l.keys.At("colors."+name), "%q makes a new colour, and leaves %q as it was", name, known).
					Hintf("did you mean %q?", known))
			}
		}
	}
}

func (l *loader) fonts() {
	l.theme.roles = maps.Clone(l.layers[0].Fonts)
	for _, layer := range l.layers[1:] {
		for _, role := range sortedKeys(layer.Fonts) {
			family, err := l.theme.Family(layer.Fonts[role])
			if l.theme.roles[role] == "" {
				err = unknown("font role", role, sortedKeys(l.theme.roles))
			}
			if !l.report("fonts."+role, err) {
				l.theme.roles[role] = family
			}
		}
	}
}

// labels takes the catalogue of the project's language. A theme's own words are English, and so replace only that one's.
func (l *loader) labels() {
	themes, project := l.layers[:len(l.layers)-1], l.layers[len(l.layers)-1]
	c := labels.In(project.LabelLanguage)
	c.CalloutsIn(project.CalloutLanguage)
	for _, theme := range themes {
		for name, text := range theme.Labels {
			if labels.IsEnglish(project.LabelLanguage) {
				l.problems.Add(c.Replace(name, labels.Label{Text: text})...)
			}
		}
	}
	for _, name := range sortedKeys(project.Labels) {
		l.problems.Add(c.Replace(name, labels.Label{Text: project.Labels[name], At: l.keys.At("labels." + name)})...)
	}
	l.theme.Catalogue = c
	l.theme.Labels = Labels{
		Page: c.Page.Text, By: c.By.Text, Playtest: c.Playtest.Text, Sketch: c.Sketch.Text, Notes: c.Notes.Text,
		Red: c.Red.Text, Black: c.Black.Text, Placeholder: c.Placeholder.Text, Layer: c.Layer.Text,
	}
}

// marginsAndDecor sets the margins and ornaments.
func (l *loader) marginsAndDecor(trim geom.Size) {
	t := l.theme
	margins, decor := &t.Margins, &t.Decor
	for _, layer := range l.layers {
		setWithin(l, "margins.top", &margins.Top, layer.Margins.Top, 0, mostMargin)
		setWithin(l, "margins.bottom", &margins.Bottom, layer.Margins.Bottom, 0, mostMargin)
		setWithin(l, "margins.inner", &margins.Inner, layer.Margins.Inner, 0, mostMargin)
		setWithin(l, "margins.outer", &margins.Outer, layer.Margins.Outer, 0, mostMargin)
		setWithin(l, "text.contents-depth", &t.ContentsDepth, layer.Text.ContentsDepth, 1, 6)
		setWithin(l, "text.columns", &t.Columns, layer.Text.Columns, 1, MostColumns)
		setWithin(l, "text.column-gap", &t.ColumnGap, layer.Text.ColumnGap, 2*geom.Pt, 2*geom.Inch)
		setWithin(l, "decor.corners", &decor.Corners, layer.Decor.Corners, 0, 9*geom.Pt)
		setWithin(l, "decor.cell-padding", &decor.CellPadding, layer.Decor.CellPadding, 0, 2)
		setWithin(l, "decor.drop-capital", &decor.DropCapital, layer.Decor.DropCapital, 0, 6)
		set(&decor.Stripes, layer.Decor.Stripes)
		set(&decor.Checks, layer.Decor.Checks)
		set(&decor.Tilt, layer.Decor.Tilt)
		set(&decor.Badges, layer.Decor.Badges)
		set(&decor.Bands, layer.Decor.Bands)
		if dice := layer.Decor.Dice; dice != nil {
			decor.PlainRolls = !*dice
		}
	}
	room := min(trim.W-margins.Inner-margins.Outer, trim.H-margins.Top-margins.Bottom)
	if need := leastTextBlock * t.Styles.Body.Size; room < need {
		key := "trim"
		for _, given := range [...]string{"text.size", "margins"} {
			if l.keys.Has(given) {
				key = given
			}
		}
		l.problems.Add(diag.Errorf(diag.BadSetting, l.keys.At(key),
			"the margins leave %s for text, and type of %s needs at least %s", max(room, 0), t.Styles.Body.Size, need).
			Hintf("make the margins or the text size smaller, or the trim larger"))
		*margins = Margins{}
	}
}
