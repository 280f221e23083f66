// Package jpegcodec does what image/jpeg cannot. It reads a photograph row by row at a fraction of its size (read.go),
// reads a whole file with any sampling and with restart markers in any scan (decode.go), and writes CMYK (cmyk.go).
package jpegcodec

// blockSide is a block's width and height in samples, and lastFrequency is the index of the last of its 64 frequencies.
const blockSide, lastFrequency = 8, 63

// block is 8 × 8 levels or frequencies, row by row.
type block [64]float32

// zigzag gives the place in a block of each frequency, in the order of the file.
var zigzag = func() (order [64]uint8) {
	next := 0
	for diagonal := range 15 {
		for step := max(diagonal-7, 0); step <= min(diagonal, 7); step++ {
			row := step
			if diagonal%2 == 0 {
				row = diagonal - step
			}
			order[next] = uint8(8*row + diagonal - row)
			next++
		}
	}
	return order
}()

// cN is half the cosine of N sixteenths of π.
const (
	c1 = 0.49039264020161522
	c2 = 0.46193976625564337
	c3 = 0.41573480615127262
	c4 = 0.35355339059327379
	c5 = 0.27778511650980114
	c6 = 0.19134171618254492
	c7 = 0.09754516100806417
)

func inverse4(f0, f1, f2, f3 float32) (a, b, c, d float32) {
	sum, difference := c4*(f0+f2), c4*(f0-f2)
	outer, inner := c2*f1+c6*f3, c6*f1-c2*f3
	return sum + outer, difference + inner, difference - inner, sum - outer
}

// odd is the half of the transform that is the same in both directions.
func odd(a, b, c, d float32) (float32, float32, float32, float32) {
	return c1*a + c3*b + c5*c + c7*d, c3*a - c7*b - c1*c - c5*d, c5*a - c1*b + c7*c + c3*d, c7*a - c5*b + c3*c - c1*d
}

// inverseLine turns the lowest count frequencies of a row into count levels, in a column of out.
func inverseLine(out *block, column int, f *[8]float32, count int) {
	o := out[column&7:][:57]
	switch count {
	case 1:
		o[0] = c4 * f[0]
	case 2:
		o[0], o[8] = c4*(f[0]+f[1]), c4*(f[0]-f[1])
	case 4:
		o[0], o[8], o[16], o[24] = inverse4(f[0], f[1], f[2], f[3])
	default:
		e0, e1, e2, e3 := inverse4(f[0], f[2], f[4], f[6])
		o0, o1, o2, o3 := odd(f[1], f[3], f[5], f[7])
		o[0], o[8], o[16], o[24], o[32], o[40], o[48], o[56] = e0+o0, e1+o1, e2+o2, e3+o3, e3-o3, e2-o2, e1-o1, e0-o0
	}
}

// inverse turns frequencies into width × height levels, at the block's top left. Each is 1, 2, 4 or 8:
// leaving out the high frequencies is the cheapest way there is to scale a picture down.
func (b *block) inverse(width, height int) {
	var turned block
	for row := range height {
		inverseLine(&turned, row, (*[8]float32)(b[8*row:]), width)
	}
	for row := range width {
		inverseLine(b, row, (*[8]float32)(turned[8*row:]), height)
	}
}

// forward turns levels into frequencies.
func (b *block) forward() {
	var turned block
	forwardRows(&turned, b)
	forwardRows(b, &turned)
}

func forwardRows(out, in *block) {
	for row := range 8 {
		v, o := (*[8]float32)(in[8*row:]), out[row:][:57]
		s0, s1, s2, s3 := v[0]+v[7], v[1]+v[6], v[2]+v[5], v[3]+v[4]
		o[0], o[32] = c4*(s0+s1+s2+s3), c4*(s0-s1-s2+s3)
		o[16], o[48] = c2*(s0-s3)+c6*(s1-s2), c6*(s0-s3)-c2*(s1-s2)
		o[8], o[24], o[40], o[56] = odd(v[0]-v[7], v[1]-v[6], v[2]-v[5], v[3]-v[4])
	}
}

// level rounds what inverse gives, which is centred on 0.
func level(value float32) uint8 { return uint8(min(max(int32(value+128.5), 0), 255)) }
