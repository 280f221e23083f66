package ink

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/parallel"
)

// gridStep is the distance between samples, in 256ths of the way from black to white.
const (
	gridStep = 8
	gridSide = 256/gridStep + 1
)

// grid is the profile sampled over the sRGB cube. Pictures interpolate in it,
// which is some thirty times as quick as asking the profile for each pixel.
type grid [gridSide * gridSide * gridSide]frame.Ink

func (s *Separator) sample() *grid {
	g := new(grid)
	// The upper half of the levels is moved up by one, so that white falls on a sample.
	level := func(index int) float64 { return float64(index*gridStep - min(index*gridStep/129, 1)) }
	parallel.Each(gridSide, func(red int) {
		for i := range gridSide * gridSide {
			green, blue := i/gridSide, i%gridSide
			g[red*gridSide*gridSide+i] = s.profile.convert(level(red), level(green), level(blue))
		}
	})
	g[len(g)-1] = frame.Ink{}
	return g
}

// at interpolates within the tetrahedron of samples around c.
func (g *grid) at(c rgb) frame.Ink {
	type axis struct{ stride, past int }
	corner := 0
	along := func(level uint8, stride int) axis {
		place := int(level) + int(level>>7)
		cell := min(place/gridStep, gridSide-2)
		corner += cell * stride
		return axis{stride, place - cell*gridStep}
	}
	first, second, third := along(c[0], gridSide*gridSide), along(c[1], gridSide), along(c[2], 1)
	if first.past < second.past {
		first, second = second, first
	}
	if second.past < third.past {
		second, third = third, second
	}
	if first.past < second.past {
		first, second = second, first
	}
	p0, p1 := &g[corner], &g[corner+first.stride]
	p2, p3 := &g[corner+first.stride+second.stride], &g[corner+first.stride+second.stride+third.stride]
	w0, w1 := float32(gridStep-first.past), float32(first.past-second.past)
	w2, w3 := float32(second.past-third.past), float32(third.past)
	var inks frame.Ink
	for i := range inks {
		inks[i] = (w0*p0[i] + w1*p1[i] + w2*p2[i] + w3*p3[i]) * (1.0 / gridStep)
	}
	return inks
}
