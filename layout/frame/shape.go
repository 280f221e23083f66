package frame

import "zinedeck/layout/geom"

// Shape is an outline of one or more contours, each starting with a MoveTo.
type Shape []Segment

// Segment is one step of a Shape. Only a CurveTo uses the control points, and Close has no To.
type Segment struct {
	Op                 Op
	Control1, Control2 geom.Point
	To                 geom.Point
}

// Op is the kind of a Segment.
type Op uint8

// The kinds of segment.
const (
	MoveTo Op = iota
	LineTo
	CurveTo
	Close
)

// Move starts a contour.
func (s *Shape) Move(x, y geom.Length) {
	*s = append(*s, Segment{Op: MoveTo, To: geom.Point{X: x, Y: y}})
}

// Line adds a straight line.
func (s *Shape) Line(x, y geom.Length) {
	*s = append(*s, Segment{Op: LineTo, To: geom.Point{X: x, Y: y}})
}

// Curve adds a cubic Bézier curve.
func (s *Shape) Curve(control1, control2, to geom.Point) {
	*s = append(*s, Segment{Op: CurveTo, Control1: control1, Control2: control2, To: to})
}

// Close ends the contour where it began.
func (s *Shape) Close() { *s = append(*s, Segment{Op: Close}) }

// Rectangle adds r as a contour.
func (s *Shape) Rectangle(r geom.Rect) {
	s.Move(r.X, r.Y)
	s.Line(r.Right(), r.Y)
	s.Line(r.Right(), r.Bottom())
	s.Line(r.X, r.Bottom())
	s.Close()
}

// Line returns a straight line.
func Line(x1, y1, x2, y2 geom.Length) Shape {
	s := make(Shape, 0, 2)
	s.Move(x1, y1)
	s.Line(x2, y2)
	return s
}

// Rectangle returns the outline of r.
func Rectangle(r geom.Rect) Shape {
	s := make(Shape, 0, 5)
	s.Rectangle(r)
	return s
}

// Rounded returns r with round corners. A large radius on a square gives a circle.
func Rounded(r geom.Rect, radius geom.Length) Shape {
	radius = min(radius, r.W/2, r.H/2)
	if radius <= 0 {
		return Rectangle(r)
	}
	// A quarter circle's control points lie this far from the corner that it cuts.
	pull := radius.Scale(1 - 0.5522847498)
	left, top, right, bottom := r.X, r.Y, r.Right(), r.Bottom()
	at := func(x, y geom.Length) geom.Point { return geom.Point{X: x, Y: y} }
	s := make(Shape, 0, 10)
	s.Move(left+radius, top)
	s.Line(right-radius, top)
	s.Curve(at(right-pull, top), at(right, top+pull), at(right, top+radius))
	s.Line(right, bottom-radius)
	s.Curve(at(right, bottom-pull), at(right-pull, bottom), at(right-radius, bottom))
	s.Line(left+radius, bottom)
	s.Curve(at(left+pull, bottom), at(left, bottom-pull), at(left, bottom-radius))
	s.Line(left, top+radius)
	s.Curve(at(left, top+pull), at(left+pull, top), at(left+radius, top))
	s.Close()
	return s
}

// Checker returns every other square of a chequerboard that is fitted to area and carried on over
// painted, such as area with its bleed. The squares stretch a little so that a whole number fits area.
func Checker(area, painted geom.Rect, rowCount int) Shape {
	// The bound is far above what a page can show.
	const mostColumns = 1000
	rows := geom.Length(rowCount)
	if rows < 1 || area.H < rows || area.W < mostColumns {
		return nil
	}
	side := area.H / rows
	columns := min(max((area.W+side/2)/side, 1), mostColumns)
	var beyond geom.Length
	if painted != area {
		beyond = max(painted.W-area.W, painted.H-area.H)/min(side, area.W/columns) + 1
	}
	var shape Shape
	for row := -beyond; row < rows+beyond; row++ {
		for column := -beyond + (row+beyond)&1; column < columns+beyond; column += 2 {
			left, upper := area.W*column/columns, area.H*row/rows
			square := geom.Rect{X: area.X + left, Y: area.Y + upper, W: area.W*(column+1)/columns - left, H: area.H*(row+1)/rows - upper}
			if square = square.Intersect(painted); square.W > 0 && square.H > 0 {
				shape.Rectangle(square)
			}
		}
	}
	return shape
}

// Transformed returns a copy of s with every point mapped by m.
func (s Shape) Transformed(m geom.Matrix) Shape {
	mapped := make(Shape, len(s))
	for i, segment := range s {
		if segment.Op == CurveTo {
			segment.Control1, segment.Control2 = m.Apply(segment.Control1), m.Apply(segment.Control2)
		}
		if segment.Op != Close {
			segment.To = m.Apply(segment.To)
		}
		mapped[i] = segment
	}
	return mapped
}

// Bounds is the rectangle around the shape's points, control points included.
func (s Shape) Bounds() geom.Rect {
	if len(s) == 0 {
		return geom.Rect{}
	}
	least, most := s[0].To, s[0].To
	include := func(p geom.Point) {
		least = geom.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
		most = geom.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	for _, segment := range s {
		if segment.Op == CurveTo {
			include(segment.Control1)
			include(segment.Control2)
		}
		if segment.Op != Close {
			include(segment.To)
		}
	}
	return geom.Rect{X: least.X, Y: least.Y, W: most.X - least.X, H: most.Y - least.Y}
}

// Filled returns the shape painted in one colour.
func (s Shape) Filled(color Color) *Path { return &Path{Shape: s, Fill: Solid(color)} }

// Stroked returns the shape's outline drawn in one colour.
func (s Shape) Stroked(color Color, width geom.Length) *Path {
	return &Path{Shape: s, Stroke: Pen(color, width)}
}
