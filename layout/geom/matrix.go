package geom

import "math"

// Matrix maps (x, y) to (A·x + C·y + X, B·x + D·y + Y).
// The zero Matrix flattens everything: start from Identity or Translate.
type Matrix struct {
	A, B, C, D float64
	X, Y       Length
}

// Identity leaves every point where it is.
func Identity() Matrix { return Matrix{A: 1, D: 1} }

// Translate moves right by x and down by y.
func Translate(x, y Length) Matrix { return Matrix{A: 1, D: 1, X: x, Y: y} }

// Scale stretches about the origin.
func Scale(x, y float64) Matrix { return Matrix{A: x, D: y} }

// Rotate turns clockwise about a point. Quarter turns are exact.
func Rotate(degrees float64, about Point) Matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	if math.Mod(degrees, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	turn := Matrix{A: cos, B: sin, C: -sin, D: cos}
	return Translate(-about.X, -about.Y).Then(turn).Then(Translate(about.X, about.Y))
}

// Then returns the transform that applies m first and next second.
func (m Matrix) Then(next Matrix) Matrix {
	origin := next.Apply(Point{m.X, m.Y})
	return Matrix{
		A: m.A*next.A + m.B*next.C, B: m.A*next.B + m.B*next.D,
		C: m.C*next.A + m.D*next.C, D: m.C*next.B + m.D*next.D,
		X: origin.X, Y: origin.Y,
	}
}

// IsTranslation reports whether m only moves.
func (m Matrix) IsTranslation() bool { return m.A == 1 && m.D == 1 && m.B == 0 && m.C == 0 }

// Apply transforms a point.
func (m Matrix) Apply(p Point) Point {
	if m.IsTranslation() {
		return Point{p.X + m.X, p.Y + m.Y}
	}
	x, y := float64(p.X), float64(p.Y)
	return Point{Length(math.Round(m.A*x+m.C*y)) + m.X, Length(math.Round(m.B*x+m.D*y)) + m.Y}
}

// Bounds is the upright rectangle around the transformed r.
func (m Matrix) Bounds(r Rect) Rect {
	a, b := m.Apply(r.Origin()), m.Apply(Point{r.Right(), r.Y})
	c, d := m.Apply(Point{r.X, r.Bottom()}), m.Apply(Point{r.Right(), r.Bottom()})
	x, y := min(a.X, b.X, c.X, d.X), min(a.Y, b.Y, c.Y, d.Y)
	return Rect{x, y, max(a.X, b.X, c.X, d.X) - x, max(a.Y, b.Y, c.Y, d.Y) - y}
}

// Magnification is the factor by which m scales lengths, averaged over directions.
func (m Matrix) Magnification() float64 { return math.Sqrt(math.Abs(m.A*m.D - m.B*m.C)) }

// Inverse undoes m. It reports false if m flattens the plane.
func (m Matrix) Inverse() (Matrix, bool) {
	det := m.A*m.D - m.B*m.C
	if det == 0 {
		return Matrix{}, false
	}
	linear := Matrix{A: m.D / det, B: -m.B / det, C: -m.C / det, D: m.A / det}
	return Translate(-m.X, -m.Y).Then(linear), true
}
