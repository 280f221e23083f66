package build

// WithInk returns the layout in low ink, or in full ink, whichever l itself is.
func (l *Layout) WithInk(low bool) *Layout {
	if l.full != nil {
		l = l.full
	}
	if !low {
		return l
	}
	view := *l
	view.full = l
	return &view
}
