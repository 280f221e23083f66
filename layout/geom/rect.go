package geom

// Point is a position, or the offset between two.
type Point struct{ X, Y Length }

// Add returns p moved by offset.
func (p Point) Add(offset Point) Point { return Point{p.X + offset.X, p.Y + offset.Y} }

// Size is a width and a height.
type Size struct{ W, H Length }

// Turned returns s with its sides exchanged.
func (s Size) Turned() Size { return Size{s.H, s.W} }

// Rect returns the rectangle of this size at the origin.
func (s Size) Rect() Rect { return Rect{W: s.W, H: s.H} }

// Rect is a rectangle given by its top left corner and its size.
type Rect struct{ X, Y, W, H Length }

// Right is the x of the right edge.
func (r Rect) Right() Length { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() Length { return r.Y + r.H }

// Origin is the top left corner.
func (r Rect) Origin() Point { return Point{r.X, r.Y} }

// Center is the middle of r.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Size is the width and height of r.
func (r Rect) Size() Size { return Size{r.W, r.H} }

// Inset moves every edge inward by d, or outward if d is negative.
func (r Rect) Inset(d Length) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Contains reports whether inner lies wholly within r; edges may touch.
func (r Rect) Contains(inner Rect) bool {
	return inner.X >= r.X && inner.Y >= r.Y && inner.Right() <= r.Right() && inner.Bottom() <= r.Bottom()
}

// Union is the least rectangle around both. The zero Rect adds nothing.
func (r Rect) Union(other Rect) Rect {
	switch {
	case r == Rect{}:
		return other
	case other == Rect{}:
		return r
	}
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.Right(), other.Right()) - x, max(r.Bottom(), other.Bottom()) - y}
}

// Intersect is the part that both cover, or the zero Rect if they are apart.
func (r Rect) Intersect(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	w, h := min(r.Right(), other.Right())-x, min(r.Bottom(), other.Bottom())-y
	if w < 0 || h < 0 {
		return Rect{}
	}
	return Rect{x, y, w, h}
}

// Fit is the largest rectangle of the shape's proportions inside r, centred.
func (r Rect) Fit(shape Size) Rect {
	return r.centred(shape, min(r.W.In(shape.W), r.H.In(shape.H)))
}

// Cover is the least rectangle of the shape's proportions that hides r, centred.
func (r Rect) Cover(shape Size) Rect {
	return r.centred(shape, max(r.W.In(shape.W), r.H.In(shape.H)))
}

func (r Rect) centred(shape Size, scale float64) Rect {
	w, h := shape.W.Scale(scale), shape.H.Scale(scale)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}
