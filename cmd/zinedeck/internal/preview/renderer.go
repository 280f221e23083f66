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
	// lastSent has the name of the last of those for each face, by its ID.
	lastSent map[string]string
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
			r.sent, r.lastSent = map[string]*frame.Page{}, map[string]string{}
		}
		r.sent[f.Picture], r.lastSent[f.ID] = f.page, f.Picture
	}
	r.guard.Unlock()
	if old == nil {
		return r.writer.Page(f.page)
	}
	return r.writer.Patch(old, f.page)
}

// patch is what to lay over an earlier picture of a face. It comes with a state, to spare a typist a request.
type patch struct {
	Over string `json:"over"`
	SVG  string `json:"svg"`
}

// mostPatches is as many faces as a key usually changes. A browser asks for any others that it can see.
const mostPatches = 3

// patchesFor returns, by their IDs, patches for the first few faces in some groups that a browser has had. It passes over nil ones.
func (r *renderer) patchesFor(groups []group) map[string]patch {
	patches := map[string]patch{}
	for _, g := range groups {
		for _, f := range g.Faces {
			if f == nil || len(patches) == mostPatches {
				continue
			}
			r.guard.Lock()
			over := r.lastSent[f.ID]
			old := r.sent[over]
			r.guard.Unlock()
			if old != nil && over != f.Picture {
				patches[f.ID] = patch{over, string(r.writer.Patch(old, f.page))}
			}
		}
	}
	return patches
}
