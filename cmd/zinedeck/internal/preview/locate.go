package preview

import (
	"math"
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// locator finds the faces on which to show problems, in the view at hand if possible.
type locator struct {
	*snapshot
	order []viewName
}

func (s *snapshot) locator(atHand viewName) locator {
	if atHand == cardsView {
		return locator{s, []viewName{cardsView, pagesView}}
	}
	return locator{s, []viewName{pagesView, cardsView}}
}

// showing returns a card of the set that has a problem, or else any face that prints its line, or nil.
func (l locator) showing(d diag.Diagnostic) (viewName, *face) {
	if i := slices.IndexFunc(l.Sets, func(set build.Set) bool { return includes(set.Problems, d) }); i >= 0 {
		own := l.view(viewKey{name: cardsView}).groups[i].Faces
		if nearest, distance := l.nearest(own, d.Span); distance == 0 {
			return cardsView, faceToShow(append(nearest, own...))
		}
		return cardsView, faceToShow(own)
	}
	for _, name := range l.order {
		if nearest, distance := l.nearest(l.view(viewKey{name: name}).faces(), d.Span); distance == 0 {
			return name, faceToShow(nearest)
		}
	}
	return "", nil
}

// spotOf gives a place the face that prints the nearest line of its file. What is at fault is often not printed itself.
func (l locator) spotOf(at diag.Span) *spot {
	found, least := unplaced(at), math.MaxInt
	if project.RoleOf(l.Name(at.File)) == project.SettingsFile {
		// One setting has nothing to do with the next, so only the very line will do.
		least = 1
	}
	for _, name := range l.order {
		if nearest, distance := l.nearest(l.view(viewKey{name: name}).faces(), at); distance < least {
			least = distance
			found.View, found.Face = name, faceToShow(nearest).ID
		}
		if least == 0 {
			break
		}
	}
	return found
}

func unplaced(at diag.Span) *spot { return &spot{File: at.File, Line: at.Line, Column: at.Column} }

// nearest returns the faces that print the nearest line to a place, and how many lines away that is.
func (l locator) nearest(faces []*face, at diag.Span) (nearest []*face, least int) {
	least = math.MaxInt
	for _, f := range faces {
		for _, line := range l.renderer.summaryOf(f.page).linesOf(f.page)[at.File] {
			distance := max(line-at.Line, at.Line-line)
			if distance < least {
				nearest, least = nil, distance
			}
			if distance == least {
				nearest = append(nearest, f)
			}
		}
	}
	return nearest, least
}

func includes(problems diag.List, d diag.Diagnostic) bool {
	return slices.ContainsFunc(problems, func(other diag.Diagnostic) bool { return other.Span == d.Span && other.Message == d.Message })
}

// faceToShow prefers a face that overflows.
func faceToShow(faces []*face) *face {
	return faces[max(slices.IndexFunc(faces, func(f *face) bool { return f.Over != "" }), 0)]
}
