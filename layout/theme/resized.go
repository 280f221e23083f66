package theme

import (
	"maps"

	"zinedeck/layout/geom"
)

// Resized returns the theme with running text of one size, and tables of another. Either may be 0, to change nothing.
// The other styles keep their proportion to the text. But the foot is the same on every page, and smaller
// text leaves a title as it is, so that the chapters still open alike.
func (t *Theme) Resized(text, table geom.Length) *Theme {
	resized := *t
	styles := &resized.Styles
	if text > 0 {
		ratio := text.In(t.Styles.Body.Size)
		for _, style := range styles.byName() {
			style.scale(ratio)
		}
		styles.Body = t.Styles.Body.Resized(text)
		styles.Foot = t.Styles.Foot
		if ratio < 1 {
			styles.Title = t.Styles.Title
			styles.Kicker = t.Styles.Kicker
		}
		resized.callouts = maps.Clone(t.callouts)
		for kind, look := range resized.callouts {
			look.Heading.scale(ratio)
			look.Body.scale(ratio)
			resized.callouts[kind] = look
		}
	}
	if table > 0 {
		styles.TableHead.scale(table.In(styles.Table.Size))
		styles.Table = styles.Table.Resized(table)
	}
	return &resized
}

func (s *Style) scale(ratio float64) {
	*s = s.Resized(max(s.Size.Scale(ratio), min(s.Size, leastDerivedSize)))
}
