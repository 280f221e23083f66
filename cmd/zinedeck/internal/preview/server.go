package preview

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// picturePolicy lets a picture show the bitmaps inside it, and state its blend modes, which only a style can.
const picturePolicy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"

// About tells the page what kind of server it has.
type About struct {
	// Editing is the project's folder, if the page may change it.
	Editing string `json:"editing"`
}

// ServeHTTP changes nothing, and no part of a request names a file of the project.
func (p *Preview) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet {
		w.Header().Set("Allow", http.MethodGet)
		http.Error(w, "The preview changes nothing.", http.StatusMethodNotAllowed)
		return
	}
	switch r.URL.Path {
	case "/about":
		SendJSON(w, About{})
	case "/states":
		p.sendStates(w, r)
	case "/picture":
		p.sendPicture(w, r)
	case "/passages":
		p.sendPassages(w, r)
	case "/places":
		p.sendPlaces(w, r)
	case "/changes":
		p.sendChanges(w, r)
	case "/behind":
		SendJSON(w, p.current().behind())
	case "/room":
		SendJSON(w, p.current().latest.roomOf(r.FormValue("file")))
	case "/search":
		SendJSON(w, p.current().shown(wantsDraft(r)).search(r.FormValue("for")))
	case "/choices":
		SendJSON(w, choicesOf(p.Saved()))
	case "/outputs":
		p.sendOutputs(w, r)
	case "/progress":
		SendJSON(w, p.downloads.lineOf(r))
	case "/download":
		p.sendDownload(w, r)
	default:
		if !SendAsset(w, r.URL.Path) && !SendManual(w, r) {
			http.NotFound(w, r)
		}
	}
}

// wantsDraft reports whether a request is for the pages as they stand, in spite of errors.
func wantsDraft(r *http.Request) bool { return r.FormValue("draft") != "" }

// viewOf returns the view that a request names. If there is no such view, it has answered.
func viewOf(w http.ResponseWriter, r *http.Request) (key viewKey, found bool) {
	key.name = viewName(r.FormValue("view"))
	options, ok := optionsOf(r)
	if key.name == sheetsView {
		key.home, key.lowInk = options.Home, options.LowInk
	}
	found = ok && slices.Contains([]viewName{pagesView, cardsView, sheetsView}, key.name)
	if !found {
		http.NotFound(w, r)
	}
	return key, found
}

func (p *Preview) sendPicture(w http.ResponseWriter, r *http.Request) {
	key, found := viewOf(w, r)
	if !found {
		return
	}
	now, name := p.current(), r.FormValue("name")
	for _, s := range []*snapshot{now.latest, now.kept} {
		if f := s.namedView(key).find(func(f *face) bool { return f.Picture == name }); f != nil {
			picture := s.renderer.draw(f, r.FormValue("over"))
			w.Header().Set("Content-Type", "image/svg+xml")
			w.Header().Set("Content-Security-Policy", picturePolicy)
			_, _ = w.Write(picture)
			return
		}
	}
	http.NotFound(w, r)
}

// sendStates sends a view's state now and after each change, as server-sent events. Brief ones leave out what the last had.
func (p *Preview) sendStates(w http.ResponseWriter, r *http.Request) {
	key, found := viewOf(w, r)
	if !found {
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	const reconnectAfterMS = 500
	fmt.Fprintf(w, "retry: %d\n\n", reconnectAfterMS)
	var last state
	for {
		now := p.current()
		var s state
		if caught := parallel.Catch(func() {
			s = now.state(key, wantsDraft(r))
			if r.FormValue("brief") == "" {
				return
			}
			s, last = s.briefAfter(last), s
			if now.latest != now.saved {
				s.Patches = now.shown(wantsDraft(r)).renderer.patchesFor(s.Groups)
			}
		}); caught != nil {
			s = state{Errors: 1, Problems: describeUnplaced(diag.List{p.explain(caught)}, now.latest.Project)}
			last = state{}
		}
		fmt.Fprint(w, "data: ")
		if json.NewEncoder(w).Encode(s) != nil {
			return
		}
		fmt.Fprint(w, "\n")
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-now.over:
		case <-r.Context().Done():
			return
		}
	}
}

// sendPassages tells where a face's words come from. That can change while its picture stays the same.
func (p *Preview) sendPassages(w http.ResponseWriter, r *http.Request) {
	key, found := viewOf(w, r)
	if !found {
		return
	}
	now, id := p.current(), r.FormValue("face")
	shown := now.shown(wantsDraft(r))
	f := shown.view(key).find(func(f *face) bool { return f.ID == id })
	if f == nil {
		http.NotFound(w, r)
		return
	}
	all := shown.passages(f.page)
	if shown != now.latest {
		followLines(all, shown, now.latest)
	}
	SendJSON(w, all)
}

// sendChanges tells which pages and cards have changed since a baseline, and which sheets if those are in view.
func (p *Preview) sendChanges(w http.ResponseWriter, r *http.Request) {
	key, found := viewOf(w, r)
	if !found {
		return
	}
	now := p.current()
	since := p.baselines.find(r.FormValue("since"), now.savedGood)
	keys := []viewKey{{name: pagesView}, {name: cardsView}}
	if key.name == sheetsView {
		keys = append(keys, key)
	}
	answer := changes{Since: since.id, Faces: []sighting{}}
	for _, key := range keys {
		answer.Faces = append(answer.Faces, now.shown(wantsDraft(r)).changesSince(since.snapshot, key)...)
	}
	SendJSON(w, answer)
}
