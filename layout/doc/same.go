package doc

import "slices"

// IsSame reports whether two texts have the same words from the same places, and share their links, notes and pictures.
func (t Text) IsSame(other Text) bool {
	return slices.EqualFunc(t, other, func(a, b Inline) bool {
		isFromSame := a.From.Equal(b.From)
		a.From, b.From = nil, nil
		return isFromSame && a == b
	})
}
