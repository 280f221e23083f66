package preview

import (
	"net/http"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
)

// sendPlaces tells where the words of some lines of a file are printed.
func (p *Preview) sendPlaces(w http.ResponseWriter, r *http.Request) {
	first, _ := strconv.Atoi(r.FormValue("first"))
	last, _ := strconv.Atoi(r.FormValue("last"))
	SendJSON(w, p.current().shown(wantsDraft(r)).places(r.FormValue("file"), first, last))
}

// place is one printing of some lines: by a lookup, by an echo such as a running title, or where they are written.
type place struct {
	// on is nil for the lines' own place in the zine, which is one however many pages it runs over.
	on *face
	// asked is the lookup or the echo, or zero.
	asked diag.Span
}

// places has a sighting for each place that prints words which are written on some lines.
func (s *snapshot) places(file string, first, last int) []sighting {
	found, index := []sighting{}, map[place]int{}
	for _, name := range []viewName{pagesView, cardsView} {
		for _, f := range s.view(viewKey{name: name}).faces() {
			for _, m := range marks(f.page) {
				home := s.homeOf(m.source, m.from)
				if home.File != file || home.Line < first || home.Line > last || m.isMade() && m.from.Made != diag.RowKey {
					continue
				}
				key := place{on: f}
				if lineOf(home) != lineOf(m.source) {
					key.asked = m.source
				} else if name == pagesView && m.isContent && !isInContents(m.tag) {
					key.on = nil
				}
				if _, isKnown := index[key]; !isKnown {
					index[key] = len(found)
					found = append(found, sighting{View: name, Face: f.ID, Name: f.Name})
				}
				if own := &found[index[key]]; own.Face == f.ID {
					own.Boxes = append(own.Boxes, boxOf(m.box))
				}
			}
		}
	}
	return found
}

func isInContents(tag *frame.Tag) bool {
	for ; tag != nil; tag = tag.Parent {
		if tag.Role == frame.RoleContents {
			return true
		}
	}
	return false
}
