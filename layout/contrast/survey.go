package contrast

import (
	"image"
	"slices"
	"strings"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// survey is the text of one page, and what is painted beneath it. Text inside a drawing is the artist's affair.
type survey struct {
	page     *frame.Page
	drawings *boundsCache
	fills    []fill
	// runs leaves out those that plainly show.
	runs []*run
	// texts counts the Text items met so far.
	texts int
	// pixels shows the fills that lie under text on an uneven ground. It is drawn at each resolution when first needed.
	pixels map[float64]*image.RGBA
}

// fill is a filled path, a bitmap or a whole drawing.
type fill struct {
	item frame.Item
	inherited
	bounds geom.Rect
	// isUnder is set if it is needed in the survey's pixels.
	isUnder bool
}

// inherited is what the groups around an item hand down to it.
type inherited struct {
	toPage geom.Matrix
	// clip bounds what shows. groups holds those that clip or fade, outermost first, with transforms that lead to the page.
	clip     geom.Rect
	groups   []frame.Group
	source   diag.Span
	isChosen bool
}

// run is a Text item with something to read in it.
type run struct {
	text *frame.Text
	inherited
	// order counts from 1, and bounds holds the body of its letters.
	order  int
	bounds geom.Rect
	// flat is its ground, unless that is uneven, as when it isOnArt.
	flat              frame.Color
	isUneven, isOnArt bool
	// isOnBusyArt is set once it is found that only the picture's detail makes it hard to read.
	isOnBusyArt bool
}

// boundsCache remembers the bounds of drawings, each of which may have thousands of paths and stand on every card.
type boundsCache struct{ byFirstItem sync.Map }

func (r *boundsCache) of(art *frame.Group) geom.Rect {
	if art.Clip != nil || len(art.Items) == 0 {
		return frame.Reach(art)
	}
	own, known := r.byFirstItem.Load(&art.Items[0])
	if !known {
		own, _ = r.byFirstItem.LoadOrStore(&art.Items[0], frame.Reach(art.Items...))
	}
	return art.Transform.Bounds(own.(geom.Rect))
}

func surveyOf(page *frame.Page, known *boundsCache) *survey {
	s := &survey{page: page, drawings: known, pixels: map[float64]*image.RGBA{}}
	s.add(page.Items, inherited{toPage: geom.Identity(), clip: page.Size.Rect(), source: page.Source})
	return s
}

func (s *survey) add(items []frame.Item, around inherited) {
	for _, item := range items {
		at := around
		if source := item.About().Source; source.File != "" {
			at.source = source
		}
		switch item := item.(type) {
		case *frame.Group:
			if item.Purpose == frame.Artwork {
				s.addFill(item, s.drawings.of(item), at)
			} else {
				s.add(item.Items, at.inside(item))
			}
		case *frame.Path:
			if !item.Fill.IsNone() {
				s.addFill(item, item.Shape.Bounds(), at)
			}
		case *frame.Image:
			s.addFill(item, item.Rect, at)
		case *frame.Text:
			s.addText(item, at)
		}
	}
}

func (p inherited) inside(group *frame.Group) inherited {
	p.toPage, p.isChosen = group.Transform.Then(p.toPage), p.isChosen || group.KeepsColors
	if group.Clip != nil {
		p.clip = p.clip.Intersect(p.toPage.Bounds(group.Clip.Bounds()))
	}
	if group.Clip != nil || group.IsLayer() {
		effects := *group
		effects.Transform, effects.Clip = geom.Identity(), nil
		if group.Clip != nil {
			effects.Clip = group.Clip.Transformed(p.toPage)
		}
		p.groups = append(slices.Clip(p.groups), effects)
	}
	return p
}

func (s *survey) addFill(item frame.Item, own geom.Rect, at inherited) {
	s.fills = append(s.fills, fill{item: item, inherited: at, bounds: at.toPage.Bounds(own).Intersect(at.clip)})
}

func (s *survey) addText(text *frame.Text, at inherited) {
	s.texts++
	if _, isToken := text.Font.Tint(); isToken || strings.TrimSpace(text.Text) == "" || text.Color.Space == frame.NoColor {
		return
	}
	body := geom.Rect{X: text.Origin.X, Y: text.Origin.Y - text.Size*11/20, W: text.Width(), H: text.Size / 2}
	r := run{text: text, inherited: at, order: s.texts, bounds: at.toPage.Bounds(body).Intersect(at.clip), flat: frame.White()}
	if r.bounds.W <= 0 || r.bounds.H <= 0 {
		return
	}
	for i := range slices.Backward(s.fills) {
		f := &s.fills[i]
		if f.bounds.Y >= r.bounds.Bottom() || f.bounds.Bottom() <= r.bounds.Y {
			continue
		}
		color, coverage := f.over(r.bounds)
		if coverage == frame.Hides && !r.isUneven {
			r.flat = color
		} else if coverage != frame.Misses {
			_, isPath := f.item.(*frame.Path)
			f.isUnder, r.isUneven, r.isOnArt = true, true, r.isOnArt || !isPath
		}
		if coverage == frame.Hides {
			break
		}
	}
	if r.isUneven || Ratio(text.Color, r.flat) < plainRatio {
		doubtful := r
		s.runs = append(s.runs, &doubtful)
	}
}

// over tells how a fill lies over an area. It Hides it only with one opaque colour.
func (f *fill) over(area geom.Rect) (frame.Color, frame.Coverage) {
	// A neighbour that only grazes a run, as an icon in the line may, is not its ground.
	const leastShare = 0.1
	if common := f.bounds.Intersect(area); common.W <= 0 || common.W.In(area.W)*common.H.In(area.H) < leastShare {
		return frame.Color{}, frame.Misses
	}
	path, isPath := f.item.(*frame.Path)
	back, ok := f.toPage.Inverse()
	if !isPath || !ok {
		return frame.Color{}, frame.Crosses
	}
	coverage := path.Shape.Covers(back.Bounds(area), path.EvenOdd)
	if path.Fill != frame.Solid(path.Fill.Color) {
		coverage = min(coverage, frame.Crosses)
	}
	for i := range f.groups {
		if group := &f.groups[i]; group.IsLayer() {
			coverage = min(coverage, frame.Crosses)
		} else {
			coverage = min(coverage, group.Clip.Covers(area, group.ClipEvenOdd))
		}
	}
	return path.Fill.Color, coverage
}
