package jpegcodec

import (
	"image"
	"image/color"
	"slices"
)

// Reader reads, a row at a time, what cameras and scanners write: a file of one scan, in grey or YCbCr.
type Reader struct {
	header
	scan []byte
}

// NewReader returns nil for any other kind of file, such as a progressive or a damaged one.
func NewReader(data []byte) *Reader {
	r := &Reader{}
	s := r.firstScan(data)
	if s == nil || r.isProgressive || r.isRGB() || max(r.unit.X, r.unit.Y) > 2 {
		return nil
	}
	isWholeInOrder := slices.Equal(s.components, []int{0, 1, 2}) && len(r.components) == 3
	hasFinerColor := slices.ContainsFunc(r.components[1:], func(c component) bool { return c.blocks != image.Pt(1, 1) })
	if !r.IsGray() && (!isWholeInOrder || hasFinerColor) {
		return nil
	}
	r.scan = s.data
	return r
}

// IsGray reports whether rows have one byte a pixel. Otherwise they have red, green, blue and 255.
func (r *Reader) IsGray() bool { return len(r.components) == 1 }

// plane is one component of a row of units.
type plane struct {
	*component
	// side is the levels that a block becomes. Shift is 1 along an axis where each must serve two pixels.
	side, shift image.Point
	levels      []uint8
	stride      int
	last        int32
}

// Rows decodes the picture shrunk by 1, 2, 4 or 8, and hands over, in order, each row of an area of that.
// It reports false if the data is damaged.
func (r *Reader) Rows(shrink int, area image.Rectangle, take func(y int, row []byte)) bool {
	blocks := r.components[0].blocks
	unit, across := blocks.Mul(8/shrink), (r.Size.X+8*blocks.X-1)/(8*blocks.X)
	planes := make([]plane, len(r.components))
	for i := range planes {
		p := &planes[i]
		p.component = &r.components[i]
		wanted := image.Pt(unit.X/p.blocks.X, unit.Y/p.blocks.Y)
		p.side, p.shift = image.Pt(min(wanted.X, 8), min(wanted.Y, 8)), wanted.Div(16)
		p.stride = across * p.blocks.X * p.side.X
		p.levels = make([]uint8, p.stride*p.blocks.Y*p.side.Y)
	}
	scan, row, units := bitReader{data: r.scan}, make([]byte, 4*area.Dx()), 0
	for top := 0; top < area.Max.Y; top += unit.Y {
		for column := range across {
			if r.interval > 0 && units > 0 && units%r.interval == 0 {
				if !scan.restart() {
					return false
				}
				for i := range planes {
					planes[i].last = 0
				}
			}
			units++
			shows := image.Rect(column*unit.X, top, (column+1)*unit.X, top+unit.Y).Overlaps(area)
			for i := range planes {
				if !planes[i].read(&scan, column, shows) {
					return false
				}
			}
		}
		for y := max(top, area.Min.Y); y < min(top+unit.Y, area.Max.Y); y++ {
			if r.IsGray() {
				take(y, planes[0].row(y - top)[area.Min.X:area.Max.X])
			} else {
				toRGB(row, planes, area.Min.X, y-top)
				take(y, row)
			}
		}
	}
	return true
}

// read takes the plane's blocks of one unit. Those that do not show are read only to get past them.
func (p *plane) read(scan *bitReader, column int, shows bool) bool {
	var b block
	for down := range p.blocks.Y {
		for across := range p.blocks.X {
			if !scan.block(&b, p.component, &p.last) {
				return false
			}
			if !shows {
				continue
			}
			b.inverse(p.side.X, p.side.Y)
			corner := p.levels[down*p.side.Y*p.stride+(column*p.blocks.X+across)*p.side.X:]
			for y := range p.side.Y {
				levels := corner[y*p.stride:][:p.side.X]
				for x, value := range b[8*y:][:len(levels)] {
					levels[x] = level(value)
				}
			}
		}
	}
	return true
}

func (p *plane) row(y int) []uint8 { return p.levels[y>>p.shift.Y*p.stride:][:p.stride] }

func toRGB(out []byte, planes []plane, left, y int) {
	luma, blue, red, shift := planes[0].row(y), planes[1].row(y), planes[2].row(y), planes[1].shift.X&1
	for x := left; len(out) >= 4; x, out = x+1, out[4:] {
		out[0], out[1], out[2] = color.YCbCrToRGB(luma[x], blue[x>>shift], red[x>>shift])
		out[3] = 255
	}
}
