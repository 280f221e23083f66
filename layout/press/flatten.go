package press

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Beyond these, one picture is smaller and quicker to print than the vectors would be.
const (
	// mostLayers bounds the backdrop of one translucent item.
	mostLayers = 64
	// mostCoats bounds the work of painting a backdrop. Each translucent item that is painted over every
	// layer beneath it doubles that work, for the press's own rasteriser as for ours.
	mostCoats = 64
	// mostSegments bounds the outlines that painting it over each layer adds to the file.
	mostSegments = 20_000
	// mostCopies bounds the grounds over which one picture is converted.
	mostCopies = 4
	// mostTranslucent bounds one drawing's translucent items.
	mostTranslucent = 400
	// drawingAllowance bounds the segments that flattening adds to one drawing. A patch counts as
	// mostSegments, and as all of this if its backdrop has mostCoats.
	drawingAllowance = 8 * mostSegments
)

// flattener makes one page opaque, in the job's colours. A translucent item over flat colours
// stays vector art: it is painted once for each thing beneath it, clipped to that
// thing, in the colour that the two make. Anything else becomes a picture (see patch).
type flattener struct {
	job     *Job
	printed *recolorer
	needs   *survey
	area    geom.Rect

	// out is the page so far, in inks; shown is the same, as it is on a screen.
	out, shown []frame.Item
	// layers holds the first layered items of out.
	layers  []*layer
	layered int
	// allowance is what the drawing in hand has left; below 0 it is given up.
	allowance int
	inDrawing bool
}

func (f *flattener) top() place { return place{transform: geom.Identity(), visible: f.area} }

func (f *flattener) page(page *frame.Page) []frame.Item {
	at := f.top()
	at.source = page.Source
	f.items(page.Items, at)
	return f.out
}

func (f *flattener) items(items []frame.Item, at place) {
	for len(items) > 0 && f.allowance >= 0 {
		plain := slices.IndexFunc(items, func(item frame.Item) bool { return f.needs.item(item) != need{} })
		if plain < 0 {
			plain = len(items)
		}
		if plain == 0 {
			f.item(items[0], at)
			items = items[1:]
			continue
		}
		f.shown = append(f.shown, at.wrap(items[:plain]...))
		f.out = append(f.out, at.wrap(f.printed.items(items[:plain])...))
		items = items[plain:]
	}
}

func (f *flattener) item(item frame.Item, at place) {
	at = at.of(item)
	switch item := item.(type) {
	case *frame.Group:
		switch {
		case item.IsLayer():
			f.blend(item, at)
		case item.Purpose == frame.Artwork && !f.inDrawing:
			f.drawing(item, at)
		default:
			f.items(item.Items, at.inside(item))
		}
	case *frame.Path:
		for _, part := range parts(item) {
			f.blend(part, at)
		}
	case *frame.Image:
		f.blend(item, at)
	}
}

// drawing flattens a drawing part by part, or if that comes to too much, as one patch.
func (f *flattener) drawing(group *frame.Group, at place) {
	f.catchUp()
	before := *f
	if f.needs.item(group).translucent <= mostTranslucent {
		f.inDrawing, f.allowance = true, drawingAllowance
		f.items(group.Items, at.inside(group))
		f.inDrawing = false
		if f.allowance >= 0 {
			return
		}
		*f = before
	}
	if area := at.reach(group); area != (geom.Rect{}) {
		f.out = append(f.out, f.patch(group, at, area, backdropOf(f.layers, area)))
		f.shown = append(f.shown, at.wrap(group))
	}
}

func (f *flattener) catchUp() {
	f.layers, f.layered = layersOf(f.layers, f.out[f.layered:], f.top()), len(f.out)
}

// blend paints a fill, a stroke, a picture or a translucent group over the page so far.
func (f *flattener) blend(item frame.Item, at place) {
	area := at.reach(item)
	if area == (geom.Rect{}) {
		return
	}
	needs, beneath := f.needs.item(item), backdrop{ground: frame.White()}
	if needs.translucent > 0 {
		f.catchUp()
		beneath = backdropOf(f.layers, area)
	}
	colors, flat := beneath.colors()
	_, isGroup := item.(*frame.Group)
	simple := !isGroup || needs == need{translucent: 1}
	cost, coats := mostSegments, beneath.coats(area)
	if simple && flat && len(beneath.layers) <= mostLayers && coats <= mostCoats && (needs.pictures == 0 || colors <= mostCopies) {
		cost = min(beneath.cost(item, at), cost)
	}
	if f.inDrawing {
		f.allowance -= cost
		if cost == mostSegments {
			f.allowance -= int(coats / mostCoats * drawingAllowance)
		}
	}
	switch {
	case f.allowance < 0:
	case cost == mostSegments:
		f.out = append(f.out, f.patch(item, at, area, beneath))
	default:
		f.out = append(f.out, at.wrap(f.over(item, at, beneath.ground)))
		for _, l := range beneath.layers {
			f.out = append(f.out, at.clipped(l.clips...).clipped(l.region()).wrap(f.over(item, at, l.color())))
		}
	}
	f.shown = append(f.shown, at.wrap(item))
}

// over returns the item as it prints on a plain ground.
func (f *flattener) over(item frame.Item, at place, ground frame.Color) frame.Item {
	switch item := item.(type) {
	case *frame.Image:
		return &frame.Image{Rect: item.Rect, Bitmap: f.job.picture(item, at, ground)}
	case *frame.Group:
		opaque := *item
		opaque.Transparency = 0
		return separating(f.job.palette(), ground, 1-item.Transparency).item(&opaque)
	}
	return separating(f.job.palette(), ground, 1).item(item)
}
