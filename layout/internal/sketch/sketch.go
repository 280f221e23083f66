// Package sketch takes the paper out of a photograph of a drawing.
//
// What a camera records is the drawing multiplied by the lit paper. So dividing each pixel by the colour that bare paper
// would have there removes shadow and tint together. A Survey of a small copy finds that colour (paper.go), what lies around
// the sheet (surroundings.go), and which marks are more than grain (marks.go). Lift then cleans any part of the photograph
// at any size, so that no output needs more pixels than it prints.
package sketch

import (
	"errors"
	"image"
)

// SurveySide is the longer side, in pixels, of the copy to survey. A pencil line on a whole sheet is then about a pixel wide.
const SurveySide = 1024

// SurveyBytes is about the most memory that a survey takes.
const SurveyBytes = 40 << 20

// The reasons why a picture cannot be cleaned.
var (
	errNoPaper = errors.New("too little bare, light paper shows in it")
	errNoMarks = errors.New("no marks could be told from the paper")
)

// Survey is all that is known of one photograph. Its fields are exported to be stored.
type Survey struct {
	// Size is that of the surveyed copy, in whose pixels Drawing and NearMarks are.
	Size image.Point
	// Drawing bounds the marks, with a slim margin.
	Drawing image.Rectangle
	// NearMarks has a bit for each pixel, row by row, that is set on and beside a mark. Elsewhere nothing is kept.
	NearMarks []byte
	// Paper is the colour of bare paper at the middle of each cell.
	Paper Grid[Color]
	// Grain is the most darkness that is taken for the paper's own, and Gain how much the rest is strengthened.
	Grain, Gain float32
	// IsGray is set if the marks have no colour.
	IsGray bool
}

// NewSurvey studies a copy of the whole photograph that is no larger than SurveySide.
func NewSurvey(copied image.Image) (*Survey, error) {
	photo := rowsOf(copied)
	cells := measureCells(photo)
	isPaper := findPaper(cells)
	if isPaper.Values == nil {
		return nil, errNoPaper
	}
	s := &Survey{Size: photo.size, Paper: spreadPaper(cells, isPaper)}
	showsPaper := sheetCells(cells, s.Paper)
	isOff := surroundings(showsPaper)
	if isMostlyCovered(showsPaper, isOff) {
		return nil, errNoPaper
	}
	if !s.findMarks(photo, isPaper, isOff) {
		return nil, errNoMarks
	}
	return s, nil
}

// Area is a rectangle of the surveyed copy, in pixels and their fractions.
type Area struct{ X, Y, W, H float64 }

// Lift returns the marks in a view of an area, as ink on nothing. Laid on white, they look as they did on the paper.
// To spare memory, it writes them over a view that is of the same type.
func (s *Survey) Lift(view image.Image, area Area) *image.NRGBA {
	photo := rowsOf(view)
	out, isReused := view.(*image.NRGBA)
	if !isReused {
		out = image.NewNRGBA(view.Bounds())
	}
	xs := centres(photo.size.X, area.X, area.W, s.Size.X)
	paper := newPaperRow(s.Paper, xs)
	for y, at := range centres(photo.size.Y, area.Y, area.H, s.Size.Y) {
		paper.moveTo(at)
		row, first := photo.row(y), int(at)*s.Size.X
		clear(out.Pix[y*out.Stride:][:4*photo.size.X])
		for x, color := range row {
			if bit := first + int(xs[x]); s.NearMarks[bit/8]&(1<<(bit%8)) != 0 {
				*(*[4]byte)(out.Pix[y*out.Stride+4*x:]) = s.inkOf(color.against(paper.at(x)))
			}
		}
	}
	return out
}

// centres gives the middles of count pixels that cover a span, each held within a side.
func centres(count int, from, length float64, side int) []float32 {
	middles := make([]float32, count)
	for i := range middles {
		middles[i] = float32(min(max(from+(float64(i)+0.5)*length/float64(count), 0), float64(side)-0.5))
	}
	return middles
}

// inkOf turns what a mark takes from each primary into the most see-through colour that would take as much from white.
func (s *Survey) inkOf(taken Color) [4]byte {
	// Finer steps cannot be told apart in a stroke, and would keep its noise, which takes most of a file's room.
	const opacitySteps = 15
	taken = taken.withoutCast(s.IsGray)
	most := taken.most()
	// Past twice the grain a mark has its full strength, and below that it fades to nothing.
	strength := min(min(most, 2*(most-s.Grain))*s.Gain, 1)
	opacity := int(strength*opacitySteps + 0.5)
	if opacity <= 0 {
		return [4]byte{}
	}
	// The fainter the ink, the less an error in its colour shows.
	colorSteps := 1 + opacity/2
	ink := [4]byte{3: byte(opacity * 255 / opacitySteps)}
	for i, share := range taken {
		step := int((1-share/most)*float32(colorSteps) + 0.5)
		ink[i] = byte(step * 255 / colorSteps)
	}
	return ink
}
