package preview

import (
	"slices"
	"sync"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/parallel"
)

// snapshot is one layout, with the views of it that browsers have asked for.
type snapshot struct {
	*build.Layout
	renderer *renderer
	// views maps a viewKey to a func() *view.
	views sync.Map

	partsListed sync.Once
	parts       parts
}

// viewName is a tab of the page. The plan draws on pagesView.
type viewName string

const (
	pagesView  viewName = "pages"
	cardsView  viewName = "cards"
	sheetsView viewName = "sheets"
)

// viewKey is a view, with the choices that sheets depend on.
type viewKey struct {
	name   viewName
	home   build.HomeOptions
	lowInk bool
}

// view is the faces that one tab shows.
type view struct {
	groups []group
	// problems are those that only making this view could find.
	problems diag.List
	// named guards the faces' Picture and Landmarks, which a view that is only searched does without.
	named sync.Once
}

// group is the zine, a card set, or the sheets of one file.
type group struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Note  string `json:"note"`
	// File describes a card set, and Output is the file that sheets are in.
	File   string  `json:"file,omitempty"`
	Output string  `json:"output,omitempty"`
	Faces  []*face `json:"faces"`
}

// face is a page, or one side of a card or sheet. Its measures are in points.
type face struct {
	// ID is its place, and Picture its look.
	ID      string `json:"id"`
	Picture string `json:"picture"`
	// Label stands below it, and Name tells it from those of other groups.
	Label  string  `json:"label"`
	Name   string  `json:"name"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Bleed  float64 `json:"bleed"`
	Safe   float64 `json:"safe"`
	// Over says how it overflows, if it does.
	Over string `json:"over"`
	// Landmarks are checksums of the lines that a page prints. By them a reader's page is found once it has moved.
	Landmarks []uint32 `json:"landmarks,omitempty"`

	page *frame.Page
}

func (s *snapshot) hasFaces() bool { return s.Book != nil || len(s.Sets) > 0 }

func (s *snapshot) isGood() bool {
	return s.Setter != nil && !slices.ContainsFunc(s.Problems, misleads)
}

// view makes each view once.
func (s *snapshot) view(key viewKey) *view {
	made, _ := s.views.LoadOrStore(key, sync.OnceValue(func() *view {
		switch {
		case !s.hasFaces():
			return &view{}
		case key.name == pagesView:
			return s.pages()
		case key.name == cardsView:
			return s.cards()
		}
		return s.sheets(build.Options{Home: key.home, LowInk: key.lowInk})
	}))
	return made.(func() *view)()
}

// namedView is a view in which each face's picture is named for all that can be seen in it.
func (s *snapshot) namedView(key viewKey) *view {
	v := s.view(key)
	v.named.Do(func() {
		faces := v.faces()
		parallel.Each(len(faces), func(i int) {
			page := faces[i].page
			summary := s.renderer.summaryOf(page)
			faces[i].Picture = summary.pictureOf(page, s.renderer.salt)
			if key.name == pagesView {
				faces[i].Landmarks = summary.landmarksOf(page, s.Line)
			}
		})
	})
	return v
}

func (v *view) faces() (faces []*face) {
	for _, g := range v.groups {
		faces = append(faces, g.Faces...)
	}
	return faces
}

// find returns the first face that passes a test, or nil.
func (v *view) find(wanted func(*face) bool) *face {
	faces := v.faces()
	if i := slices.IndexFunc(faces, wanted); i >= 0 {
		return faces[i]
	}
	return nil
}

func (g *group) add(place, label, name string, page *frame.Page, safe geom.Length) {
	g.Faces = append(g.Faces, &face{
		ID: g.ID + "/" + place, Label: label, Name: name, page: page,
		Width: page.Size.W.Points(), Height: page.Size.H.Points(), Bleed: page.Bleed.Points(), Safe: safe.Points(),
	})
}

// isSame reports whether the page is told the same of two faces. Their measures are in the names of their pictures.
func (f *face) isSame(other *face) bool {
	hasSameWords := f.ID == other.ID && f.Label == other.Label && f.Name == other.Name && f.Over == other.Over
	return hasSameWords && f.Picture == other.Picture && f.Safe == other.Safe && slices.Equal(f.Landmarks, other.Landmarks)
}
