package filter

import (
	"math"
	"slices"
)

// eachWay changes every row of a sheet, and then every column. A change gets a copy of its line to read.
func (s *sheet) eachWay(changeRow, changeColumn func(line, copied []pixel)) {
	copied, column := make([]pixel, max(s.width, s.height)), make([]pixel, s.height)
	for row := range slices.Chunk(s.pixels, s.width) {
		changeRow(row, copied[:copy(copied, row)])
	}
	for x := range s.width {
		for y := range column {
			column[y] = s.pixels[y*s.width+x]
		}
		changeColumn(column, copied[:copy(copied, column)])
		for y, p := range column {
			s.pixels[y*s.width+x] = p
		}
	}
}

// Blur is a Gaussian blur with these standard deviations.
type Blur struct{ X, Y float64 }

func (b Blur) apply(out *sheet, in []*sheet, at *work) {
	copy(out.pixels, in[0].pixels)
	out.eachWay(blurring(b.X*at.scaleX, out.width), blurring(b.Y*at.scaleY, out.height))
}

// blurring averages three times over a box, which is within 3% of a Gaussian. The box's two end pixels
// count in part, which gives just the deviation that is asked for, however small.
func blurring(deviation float64, length int) func(line, copied []pixel) {
	variance := min(deviation*deviation, 16*float64(length*length)) / 3
	whole := math.Floor((math.Sqrt(12*variance+1) - 1) / 2)
	part := (2*whole + 1) * (variance - whole*(whole+1)/3) / (2 * ((whole+1)*(whole+1) - variance))
	reach, ends, share := int(whole), float32(part), float32(1/(2*whole+1+2*part))
	// What one pass spreads beyond the line, the next spreads back.
	margin := 3 * (reach + 1)
	from, to := make([]pixel, length+2*margin), make([]pixel, length+2*margin)
	return func(line, _ []pixel) {
		clear(from)
		copy(from[margin:], line)
		for range 3 {
			clear(to)
			for channel := range len(pixel{}) {
				box(to, from, channel, reach, ends, share)
			}
			from, to = to, from
		}
		copy(line, from[margin:])
	}
}

// box averages one channel over reach pixels each way, and the next in part.
func box(to, from []pixel, channel, reach int, ends, share float32) {
	channel &= 3 // This spares a check at each use.
	var sum float32
	for i := 1; i <= 2*reach+1; i++ {
		sum += from[i][channel]
	}
	for i := reach + 1; i < len(from)-reach-1; i++ {
		next := from[i+reach+1][channel]
		to[i][channel] = (sum + (next+from[i-reach-1][channel])*ends) * share
		sum += next - from[i-reach][channel]
	}
}

// Morphology fattens its input by a radius each way, or thins it.
type Morphology struct {
	X, Y  float64
	Thins bool
}

func (m Morphology) apply(out *sheet, in []*sheet, at *work) {
	copy(out.pixels, in[0].pixels)
	pick := func(a, b pixel) pixel {
		if m.Thins {
			return pixel{min(a[0], b[0]), min(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])}
		}
		return pixel{max(a[0], b[0]), max(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])}
	}
	// Each pass can reach about twice as far as all those before it, so a wide radius takes few.
	reaching := func(radius float64) func(line, copied []pixel) {
		return func(line, copied []pixel) {
			wanted := int(math.Round(min(radius, float64(len(line)))))
			for reached := 0; reached < wanted; {
				step := min(reached+1, wanted-reached)
				for i := range line {
					line[i] = pick(copied[i], pick(copied[max(i-step, 0)], copied[min(i+step, len(line)-1)]))
				}
				copy(copied, line)
				reached += step
			}
		}
	}
	out.eachWay(reaching(m.X*at.scaleX), reaching(m.Y*at.scaleY))
}

// Convolve weighs each pixel's neighbours, to sharpen, emboss or find edges. As in browsers, its steps are pixels.
type Convolve struct {
	// Weights holds rows of Columns each, already divided. The target is the place of the pixel itself among them.
	Weights                   []float64
	Columns, TargetX, TargetY int
	Bias                      float64
	KeepsOpacity              bool
}

func (c Convolve) apply(out *sheet, in []*sheet, _ *work) {
	out.fill(func(x, y int) pixel {
		var sum pixel
		for i := range c.Weights {
			near := in[0].nearest(x-c.TargetX+i%c.Columns, y-c.TargetY+i/c.Columns)
			if c.KeepsOpacity {
				near = near.straight()
			}
			sum = sum.plus(near.times(float32(c.Weights[len(c.Weights)-1-i])))
		}
		bias := float32(c.Bias)
		sum = sum.plus(pixel{bias, bias, bias, bias})
		if c.KeepsOpacity {
			sum[3] = in[0].at(x, y)[3]
			return sum.multiplied()
		}
		sum[3] = clamp(sum[3])
		return sum.straight().multiplied()
	})
}
