// Package lowink redraws finished frames like a colouring book: black lines on bare paper.
// Nothing moves, so page breaks, links and reading order stay as they were.
//
// How dark a mark becomes depends on how much it stood out from what lay behind it. Chalk on
// a blackboard and ink on paper both turn black; a faint stripe stays faint.
package lowink

import (
	"fmt"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Document returns a document in low ink.
func Document(d *frame.Document) *frame.Document {
	c, low := newConverter(), *d
	low.Pages = make([]*frame.Page, len(d.Pages))
	for i, p := range d.Pages {
		low.Pages[i] = c.page(p)
	}
	return &low
}

// CardSet returns a set in low ink. Cards that shared a back still do.
func CardSet(s *frame.CardSet) *frame.CardSet {
	c, low := newConverter(), *s
	low.Cards = make([]frame.Card, len(s.Cards))
	for i, card := range s.Cards {
		card.Front, card.Back = c.page(card.Front), c.page(card.Back)
		low.Cards[i] = card
	}
	return &low
}

// converter remembers its work, so that what was shared before is shared after.
type converter struct {
	pages    map[*frame.Page]*frame.Page
	drawings map[drawingUse]drawingResult
	bitmaps  map[bitmapUse]*frame.Bitmap

	// trim, wordsOn and grounds belong to the page in hand.
	trim      geom.Rect
	wordsOn   map[*frame.Group][]geom.Rect
	grounds   []ground
	inDrawing bool
	// clip is the outlines of the clips in force within the drawing in hand, on the page.
	clip frame.Shape
	// faint has the colours of the marks that cross words, in the drawing in hand.
	faint []colors
}

// drawingUse is all that decides how a picture comes out.
type drawingUse struct {
	first *frame.Item
	// toPage has no offset, and trim is zero, unless the picture reaches the page's edge.
	toPage geom.Matrix
	trim   geom.Rect
	behind tone
	// faint is the converter's, written out so that it can be compared.
	faint string
}

type drawingResult struct {
	items []frame.Item
	// backdrop is the picture's largest fill, on which text and lines may stand.
	backdrop ground
}

func newConverter() *converter {
	return &converter{
		pages:    map[*frame.Page]*frame.Page{},
		drawings: map[drawingUse]drawingResult{},
		bitmaps:  map[bitmapUse]*frame.Bitmap{},
	}
}

func (c *converter) page(p *frame.Page) *frame.Page {
	if p == nil || c.pages[p] != nil {
		return c.pages[p]
	}
	c.trim, c.grounds = p.Size.Rect(), c.grounds[:0]
	c.wordsOn = wordsOnPictures(p.Items)
	low := *p
	low.Items = c.items(p.Items, geom.Identity())
	c.pages[p] = &low
	return &low
}

func (c *converter) items(items []frame.Item, toPage geom.Matrix) []frame.Item {
	low := make([]frame.Item, 0, len(items))
	for i := 0; i < len(items); i++ {
		switch item := items[i].(type) {
		case *frame.Group:
			if isShapedByMask(item) {
				low = append(low, c.image(asPicture(item, toPage), toPage))
			} else {
				low = append(low, c.group(item, toPage))
			}
		case *frame.Text:
			low = appendText(low, item, toPage.Magnification())
		case *frame.Image:
			low = append(low, c.image(item, toPage))
		case *frame.Path:
			if core := coreOf(item, items[i+1:]); core != nil {
				low, i = appendCased(low, item, core, toPage.Magnification()), i+1
			} else {
				low = c.appendPath(low, item, toPage)
			}
		default:
			low = append(low, item)
		}
	}
	return low
}

// longestClip bounds, in segments, the outline that is drawn again for each fill that it cuts.
const longestClip = 200

func (c *converter) group(g *frame.Group, toPage geom.Matrix) *frame.Group {
	if g.Purpose == frame.Barcode || len(g.Items) == 0 {
		return g
	}
	low := *g
	if g.Blend != frame.Normal {
		// Of all the modes, only this one keeps black lines black and lets those beneath show through white.
		low.Blend = frame.Multiply
	}
	toPage = g.Transform.Then(toPage)
	if g.Purpose == frame.Artwork {
		outer := c.faint
		c.faint = slices.Concat(outer, crossingColors(g.Items, toPage, c.wordsOn[g]))
		low.Items = c.drawing(g.Items, toPage)
		c.faint = outer
		return &low
	}
	outer := c.clip
	if c.inDrawing && g.Clip != nil && len(outer)+len(g.Clip) <= longestClip {
		c.clip = slices.Concat(outer, closed(g.Clip).Transformed(toPage))
	}
	low.Items = c.items(g.Items, toPage)
	c.clip = outer
	return &low
}

func (c *converter) drawing(items []frame.Item, toPage geom.Matrix) []frame.Item {
	var bounds geom.Rect
	for placed := range frame.Walk(items) {
		bounds = bounds.Union(placed.Bounds())
	}
	bounds = toPage.Bounds(bounds)
	use := drawingUse{first: &items[0], toPage: toPage, trim: c.trim, behind: c.behind(bounds.Center()), faint: fmt.Sprint(c.faint)}
	if !c.reachesEdge(bounds) {
		use.toPage.X, use.toPage.Y, use.trim = 0, 0, geom.Rect{}
	}
	result, known := c.drawings[use]
	if !known {
		// The picture is judged against one even ground, so that it can be reused on any like it.
		around, wasInDrawing := c.grounds, c.inDrawing
		c.grounds, c.inDrawing = []ground{{bounds: bounds, tone: use.behind}}, true
		result.items = c.items(items, toPage)
		for _, g := range c.grounds[1:] {
			if float64(g.bounds.W)*float64(g.bounds.H) > float64(result.backdrop.bounds.W)*float64(result.backdrop.bounds.H) {
				result.backdrop = g.moved(-toPage.X, -toPage.Y)
			}
		}
		c.grounds, c.inDrawing, c.drawings[use] = around, wasInDrawing, result
	}
	c.grounds = append(c.grounds, result.backdrop.moved(toPage.X, toPage.Y))
	return result.items
}
