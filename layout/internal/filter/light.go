package filter

import "math"

// Vector is a place or a direction. Z rises toward the reader.
type Vector [3]float64

func (v Vector) minus(o Vector) Vector { return Vector{v[0] - o[0], v[1] - o[1], v[2] - o[2]} }

func (v Vector) dot(o Vector) float64 { return v[0]*o[0] + v[1]*o[1] + v[2]*o[2] }

func (v Vector) unit() Vector {
	length := max(math.Sqrt(v.dot(v)), 1e-12)
	return Vector{v[0] / length, v[1] / length, v[2] / length}
}

// Lighting shines a lamp on its input's opacity, taken as a relief. Bevels are made so.
type Lighting struct {
	Lamp Lamp
	// Height is that of the opaque parts.
	Height, Strength float64
	// Shine is how tight the highlights are. At 0 the surface is matt, and the result opaque.
	Shine float64
}

// Lamp stands At a place, or if it IsDistant, far off in that direction.
type Lamp struct {
	Color     Color
	At        Vector
	IsDistant bool
	// A spot points at Target. Focus is how fast it fades off that line, and Cone the degrees beyond which it is dark.
	IsSpot      bool
	Target      Vector
	Focus, Cone float64
}

// seenFrom returns the direction of the lamp from a place, and the share of its light that falls there.
func (l *Lamp) seenFrom(place Vector) (direction Vector, share float64) {
	if l.IsDistant {
		return l.At, 1
	}
	direction = l.At.minus(place).unit()
	if !l.IsSpot {
		return direction, 1
	}
	aim := direction.dot(l.At.minus(l.Target).unit())
	if aim <= max(math.Cos(l.Cone*math.Pi/180), 0) {
		return direction, 0
	}
	return direction, math.Pow(aim, l.Focus)
}

func (l Lighting) apply(out *sheet, in []*sheet, at *work) {
	color := l.Lamp.Color.on(out)
	height := func(x, y int) float64 { return l.Height * float64(in[0].nearest(x, y)[3]) }
	out.fill(func(x, y int) pixel {
		// Sobel's weights, scaled as if a pixel were a unit, so that the relief does not flatten as the pixels get finer.
		var across, down float64
		for i, weight := range [3]float64{0.25, 0.5, 0.25} {
			across += weight * (height(x+1, y+i-1) - height(x-1, y+i-1))
			down += weight * (height(x+i-1, y+1) - height(x+i-1, y-1))
		}
		facing := Vector{-across * at.scaleX, -down * at.scaleY, 1}.unit()
		placeX, placeY := at.unitsAt(x, y)
		toLamp, share := l.Lamp.seenFrom(Vector{placeX, placeY, height(x, y)})
		if l.Shine == 0 {
			lit := color.times(float32(share * l.Strength * facing.dot(toLamp)))
			return pixel{clamp(lit[0]), clamp(lit[1]), clamp(lit[2]), 1}
		}
		halfway := toLamp.minus(Vector{2: -1}).unit()
		lit := color.times(float32(share * l.Strength * math.Pow(max(facing.dot(halfway), 0), l.Shine)))
		return pixel{clamp(lit[0]), clamp(lit[1]), clamp(lit[2]), clamp(max(lit[0], lit[1], lit[2]))}
	})
}
