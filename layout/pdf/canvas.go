package pdf

import (
	"bytes"
	"strconv"
	"sync"

	"codeberg.org/go-pdf/fpdf"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// canvas draws one content stream: a page, or a form that pages call.
type canvas struct {
	*content
	w *writer
	// page is nil for a shared form, which has no marks.
	page *page
	// fpdf holds what it has drawn, and out the operators that we write. Reach fpdf through pen.
	fpdf *fpdf.Fpdf
	out  code
	// cuts divide out into the stretches that go in place of the gaps in fpdf's stream. The first is 0.
	cuts    []int
	scratch *scratch
	err     error

	state
	saved []state
	// inText is set inside BT and ET. The line starts at textX and textY, in hundredths of a point.
	inText, overprints bool
	textX, textY       int64
	// inMark is set inside marked content, whose tag is markTag: nil for decoration.
	inMark  bool
	markTag *frame.Tag
	// inFoot is set if that decoration is the page's foot.
	inFoot bool
	// lastRun is the latest tagged text.
	lastRun runEnd
}

// state is the part of the graphics state that is set only when it changes. A zero value is not yet known.
// Dashes, alpha and masks are always restored after use.
type state struct {
	fill, stroke frame.Color
	line         lineStyle
	font         *embeddedFont
	fontSize     int64
	// matrix maps the current coordinates to the stream's.
	matrix matrix
}

// scratch is the buffers that a canvas needs only until it is closed.
type scratch struct {
	out, stream code
	cuts        []int
	marks       []mark
	whole       bytes.Buffer
}

var scratches sync.Pool

// newPen returns an fpdf document that measures in points and adds nothing of its own.
func newPen(size fpdf.SizeType) *fpdf.Fpdf {
	pen := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: size})
	pen.SetAutoPageBreak(false, 0)
	pen.SetCompression(false)
	pen.SetCreationDate(fallbackDate())
	pen.SetModificationDate(fallbackDate())
	return pen
}

// penHeight is the height of the page under a canvas's pen. fpdf measures y downward from its top.
const penHeight = 1

func newCanvas(w *writer, p *page) *canvas {
	s, _ := scratches.Get().(*scratch)
	if s == nil {
		s = &scratch{}
	}
	c := &canvas{content: &content{}, w: w, page: p, scratch: s, out: s.out[:0], cuts: append(s.cuts[:0], 0)}
	c.matrix = matrix{1, 0, 0, 1, 0, 0}
	c.fpdf = newPen(fpdf.SizeType{Wd: penHeight, Ht: penHeight})
	c.fpdf.AddPage()
	return c
}

// gap keeps the place of our own operators in fpdf's stream, which has no such byte otherwise.
// They are most of a page, and fpdf would copy them three times.
const gap = "\x00"

// pen returns fpdf, ready to draw after all that was written so far.
func (c *canvas) pen() *fpdf.Fpdf {
	c.endText()
	if len(c.out) > c.cuts[len(c.cuts)-1] {
		c.fpdf.RawWriteStr(gap)
		c.cuts = append(c.cuts, len(c.out))
	}
	return c.fpdf
}

// close takes the stream out of the pen's one-page document, and compresses it.
func (c *canvas) close() (*content, error) {
	defer scratches.Put(c.scratch)
	c.endMark()
	whole := &c.scratch.whole
	whole.Reset()
	c.fail(c.pen().Output(whole))
	c.scratch.out = c.out
	c.scratch.cuts = c.cuts
	if c.err != nil {
		return nil, c.err
	}
	_, rest, _ := bytes.Cut(whole.Bytes(), []byte("\n4 0 obj\n<</Length "))
	number, rest, _ := bytes.Cut(rest, []byte(">>\nstream\n"))
	length, err := strconv.Atoi(string(number))
	if err != nil || length > len(rest) {
		return nil, errUnknownLayout
	}
	c.data = deflate(c.filled(rest[:length]))
	return c.content, nil
}

// filled returns fpdf's stream with our operators in its gaps. It lasts until the canvas is closed.
func (c *canvas) filled(drawn []byte) code {
	stream := c.scratch.stream[:0]
	for i, end := range c.cuts[1:] {
		var before []byte
		before, drawn, _ = bytes.Cut(drawn, []byte(gap))
		stream = append(stream, before...)
		stream = append(stream, c.out[c.cuts[i]:end]...)
	}
	c.scratch.stream = append(stream, drawn...)
	return c.scratch.stream
}

func (c *canvas) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *canvas) save() {
	c.pen().TransformBegin()
	c.saved = append(c.saved, c.state)
}

func (c *canvas) restore() {
	c.pen().TransformEnd()
	last := len(c.saved) - 1
	c.state, c.saved = c.saved[last], c.saved[:last]
}

// transform must follow a save.
func (c *canvas) transform(m matrix) {
	c.pen().Transform(fpdf.TransformMatrix{A: m[0], B: m[1], C: m[2], D: m[3], E: m[4], F: m[5]})
	c.matrix = m.then(c.matrix)
}

// place is what the groups around an item hand down to it.
//
// Moves and changes of size are applied here and not in the PDF, so its unit is always
// about a point. That makes fpdf's two decimals enough, however a picture was drawn.
type place struct {
	// A point (X, Y) is drawn at (x + scale·X, y − scale·Y).
	scale, x, y float64
	// page maps the item's coordinates to the page's, for links and fields.
	page geom.Matrix
	tag  *frame.Tag
	// sealed is set where all is inside one piece of marked content already.
	sealed bool
	// inFoot is set inside a group whose purpose is frame.Foot.
	inFoot bool
}

func (p place) point(at geom.Point) (x, y float64) {
	return p.x + p.scale*float64(at.X), p.y - p.scale*float64(at.Y)
}

func (p place) length(l geom.Length) float64 { return p.scale * float64(l) }

// box is r as PDF gives rectangles: left, bottom, right, top.
func (p place) box(r geom.Rect) []float64 {
	left, top := p.point(r.Origin())
	return []float64{left, top - p.length(r.H), left + p.length(r.W), top}
}

// list draws items, by calling their form if they have one.
func (c *canvas) list(items []frame.Item, at place) {
	repeated := c.w.shared.find(items, at.scale)
	if repeated == nil {
		c.items(items, at)
		return
	}
	c.beginMark(at, at.tag)
	c.call(repeated, at)
}

func (c *canvas) call(repeated *shared, at place) {
	c.transparent = c.transparent || repeated.transparent
	c.save()
	c.transform(matrix{1, 0, 0, 1, at.x, at.y})
	c.callObject(repeated.form.ref)
	c.restore()
}

func (c *canvas) items(items []frame.Item, around place) {
	for _, item := range items {
		at := around
		if tag := item.About().Tag; tag != nil {
			at.tag = tag
			c.noteFigure(item, at)
		}
		switch item := item.(type) {
		case *frame.Text:
			c.text(item, at)
		case *frame.Path:
			c.path(item, at)
		case *frame.Image:
			c.image(item, at)
		case *frame.Group:
			c.group(item, at)
		case *frame.Link, *frame.Field:
			if c.w.Press == nil {
				// What follows must come after it in the reading order.
				if !at.sealed {
					c.endMark()
				}
				c.page.marks = append(c.page.marks, mark{tag: at.tag, item: item, transform: at.page})
			}
		}
	}
}
