package theme

import "zinedeck/layout/geom"

// largeType is the least size of running text that is meant for readers with low vision.
const largeType = 14 * geom.Pt

// IsLarge reports whether the text is large print. Nothing is then to be set in smaller type to save room.
func (t *Theme) IsLarge() bool { return t.honorsLargeType && t.Styles.Body.Size >= largeType }

// enlargeSmallStyles brings tables, captions, feet and the like up to the size of large text.
func (t *Theme) enlargeSmallStyles() {
	if !t.IsLarge() {
		return
	}
	for _, style := range t.Styles.byName() {
		if style.Size < t.Styles.Body.Size {
			*style = style.Resized(t.Styles.Body.Size)
		}
	}
}
