package preview

import (
	"crypto/rand"
	"sync"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/svgpage"
)

// mostRemembered bounds the old pages that a renderer keeps, to patch.
const mostRemembered = 400

// renderer draws the pages of one font library.
type renderer struct {
	fonts  *font.Library
	writer svgpage.Writer
	// salt goes into each picture's name, since a page's hash knows a font by its name alone.
	salt string
	// summaries maps a weak.Pointer to a page to its *summary. A page's cleanup holds the map, which
	// stands apart so that it does not also hold the renderer, and through that the page.
	summaries *sync.Map

	guard sync.Mutex
	// sent holds the pages that were drawn whole, by their pictures' names.
	sent map[string]*frame.Page
}

func newRenderer(fonts *font.Library) *renderer {
	return &renderer{fonts: fonts, salt: rand.Text(), summaries: &sync.Map{}}
}

// draw returns a face's picture. If over names one that was sent before, it returns only a patch to lay over that.
func (r *renderer) draw(f *face, over string) []byte {
	r.guard.Lock()
	old := r.sent[over]
	if old == nil {
		if r.sent == nil || len(r.sent) == mostRemembered {
			r.sent = map[string]*frame.Page{}
		}
		r.sent[f.Picture] = f.page
	}
	r.guard.Unlock()
	if old == nil {
		return r.writer.Page(f.page)
	}
	return r.writer.Patch(old, f.page)
}
