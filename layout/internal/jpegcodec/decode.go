package jpegcodec

import (
	"image"
	"image/color"

	"zinedeck/layout/parallel"
)

// mostScans bounds the work on one file, since a scan of a few bytes can visit every block. Encoders write about ten.
const mostScans = 256

// Config tells a file's size and colours as image/jpeg would. It reports false if Decode is sure to fail.
func Config(data []byte) (image.Config, bool) {
	var h header
	if h.firstScan(data) == nil {
		return image.Config{}, false
	}
	model := h.model()
	return image.Config{Width: h.Size.X, Height: h.Size.Y, ColorModel: model}, model != nil
}

// model is nil for four components with no word from Adobe, since 255 may then be all ink or none.
func (h *header) model() color.Model {
	switch {
	case len(h.components) == 1:
		return color.GrayModel
	case h.isRGB():
		return color.RGBAModel
	case len(h.components) == 3:
		return color.YCbCrModel
	case h.hasAdobe:
		return color.CMYKModel
	}
	return nil
}

// Decode reads a whole file, baseline or progressive, as an *image.Gray, *image.NRGBA or *image.CMYK.
// It returns nil if the file is damaged, has more than 8 bits a level, or uses arithmetic codes.
func Decode(data []byte) image.Image {
	if !IsWhole(data) {
		return nil
	}
	d := &decoder{}
	count := 0
	for s := range d.scans(data) {
		count++
		if s == nil || count > mostScans || d.model() == nil || !d.read(s) {
			return nil
		}
	}
	for _, c := range d.components {
		if c.steps == nil {
			return nil // No scan had this component.
		}
	}
	return d.image()
}

// decoder holds every frequency of a picture until its last scan is read.
type decoder struct {
	header
	// frequencies has each component's blocks, row by row, for a whole number of units.
	frequencies [][]frequencies
	// across is the length of each component's rows, in blocks.
	across []int
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// units is how many the picture has, across and down.
func (d *decoder) units() image.Point {
	return image.Pt(divideUp(d.Size.X, blockSide*d.unit.X), divideUp(d.Size.Y, blockSide*d.unit.Y))
}

// read adds a scan, and reports false if it is damaged.
func (d *decoder) read(s *scan) bool {
	units := d.units()
	if d.frequencies == nil {
		for _, c := range d.components {
			d.frequencies = append(d.frequencies, make([]frequencies, units.X*c.blocks.X*units.Y*c.blocks.Y))
			d.across = append(d.across, units.X*c.blocks.X)
		}
	}
	if len(s.components) == 1 {
		// In a scan of one component, a unit is one block, and blocks wholly outside the picture are left out.
		// Restart intervals count those units, which is where image/jpeg goes wrong.
		blocks := d.components[s.components[0]].blocks
		units = image.Pt(divideUp(d.Size.X*blocks.X, blockSide*d.unit.X), divideUp(d.Size.Y*blocks.Y, blockSide*d.unit.Y))
	}
	reader := scanReader{scan: s, bitReader: bitReader{data: s.data}}
	for i := range units.X * units.Y {
		if d.interval > 0 && i > 0 && i%d.interval == 0 && !reader.restart() {
			return false
		}
		if !d.readUnit(&reader, i%units.X, i/units.X) {
			return false
		}
	}
	return true
}

func (d *decoder) readUnit(reader *scanReader, column, row int) bool {
	for _, i := range reader.components {
		c := &d.components[i]
		blocks := c.blocks
		if len(reader.components) == 1 {
			blocks = image.Pt(1, 1)
		}
		stride := d.across[i]
		for y := row * blocks.Y; y < (row+1)*blocks.Y; y++ {
			for x := column * blocks.X; x < (column+1)*blocks.X; x++ {
				if !reader.block(&d.frequencies[i][y*stride+x], c, i) {
					return false
				}
			}
		}
	}
	return true
}

// image makes pixels of the frequencies, a row of units at a time.
func (d *decoder) image() image.Image {
	area := image.Rectangle{Max: d.Size}
	depth := 4
	if len(d.components) == 1 {
		depth = 1
	}
	stride := depth * d.Size.X
	pix := make([]uint8, stride*d.Size.Y)
	height := blockSide * d.unit.Y
	parallel.Each(d.units().Y, func(row int) {
		band := pix[row*height*stride : min((row+1)*height*stride, len(pix))]
		for i := range d.components {
			d.spread(band, depth, i, row)
		}
		d.convert(band)
	})
	switch len(d.components) {
	case 1:
		return &image.Gray{Pix: pix, Stride: stride, Rect: area}
	case 3:
		return &image.NRGBA{Pix: pix, Stride: stride, Rect: area}
	}
	return &image.CMYK{Pix: pix, Stride: stride, Rect: area}
}

// spread fills one channel of a band of pixels, each of depth bytes, from a row of units.
func (d *decoder) spread(band []uint8, depth, channel, row int) {
	c := &d.components[channel]
	across := d.across[channel]
	width := blockSide * across
	levels := make([]uint8, width*blockSide*c.blocks.Y)
	blocks := d.frequencies[channel][row*c.blocks.Y*across:][:c.blocks.Y*across]
	for i := range blocks {
		var b block
		for k, place := range &zigzag {
			b[place] = float32(blocks[i][k]) * c.steps[k]
		}
		b.inverse(blockSide, blockSide)
		corner := levels[i/across*blockSide*width+i%across*blockSide:]
		for k, value := range &b {
			corner[k/blockSide*width+k%blockSide] = level(value)
		}
	}
	columns := make([]int, d.Size.X)
	for x := range columns {
		columns[x] = x * c.blocks.X / d.unit.X
	}
	stride := depth * d.Size.X
	for y := range len(band) / stride {
		from := levels[y*c.blocks.Y/d.unit.Y*width:]
		to := band[y*stride+channel:]
		for x, column := range columns {
			to[x*depth] = from[column]
		}
	}
}

// convert turns components into colours, or into inks, which Adobe's files store with 255 for none.
func (d *decoder) convert(pix []uint8) {
	model := d.model()
	if model == color.GrayModel {
		return
	}
	isInks := model == color.CMYKModel
	isTransformed := model == color.YCbCrModel || isInks && d.isTransformed
	for ; len(pix) >= 4; pix = pix[4:] {
		if isTransformed {
			pix[0], pix[1], pix[2] = color.YCbCrToRGB(pix[0], pix[1], pix[2])
		} else if isInks {
			pix[0], pix[1], pix[2] = ^pix[0], ^pix[1], ^pix[2]
		}
		if isInks {
			pix[3] = ^pix[3]
		} else {
			pix[3] = 255
		}
	}
}
