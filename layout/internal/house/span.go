package house

// Across returns the area of the page's whole measure, and whether that is wider than a: it is only
// where a is a flowing column. A block that would be cramped in a can ask this, and then call Spanning.
func (p *Pen) Across(a Area) (wide Area, wider bool) {
	if p.Galley.Columns == nil || a.Nested {
		return a, false
	}
	a.Width = p.TextBlock.W
	a.Body.Align = p.Theme.Styles.Body.Align
	return a, true
}

// Spanning adds what build makes across all the columns, which are balanced above it.
// Where there are no columns to span, build is given a as it is.
func (p *Pen) Spanning(a Area, build func(wide Area)) {
	if wide, wider := p.Across(a); wider {
		p.Galley.Within(nil, func() { build(wide) })
	} else {
		build(a)
	}
}
