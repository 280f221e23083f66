package resolve

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/parallel"
	"zinedeck/layout/picture"
)

// pictureKey has the file that names a picture, since a name is first looked for beside it.
type pictureKey struct {
	name, from string
	isClean    bool
}

func keyOf(ref *doc.Picture) pictureKey { return pictureKey{ref.Name, ref.Source.File, ref.Clean} }

// Picture returns a picture that the zine names, or nil if it was reported as missing or unusable.
func (z *Zine) Picture(ref *doc.Picture) *picture.Picture { return z.pictures[keyOf(ref)] }

// loadPictures loads those that the section names, and the ground, which it may have to draw on padding.
func (e *expander) loadPictures() {
	if e.Ground != nil {
		e.pictures = append(e.pictures, e.Ground)
	}
	loaded, problems := make([]*picture.Picture, len(e.pictures)), make([]diag.List, len(e.pictures))
	parallel.Each(len(loaded), func(i int) { loaded[i], problems[i] = e.loadPicture(e.pictures[i]) })
	e.section.shown.pictures = loaded
	for _, found := range problems {
		e.problems.Add(found...)
	}
}

func (e *expander) loadPicture(ref *doc.Picture) (*picture.Picture, diag.List) {
	loaded, problems := e.Files.Picture(ref.Name, ref.Source)
	if loaded == nil || !ref.Clean {
		return loaded, problems
	}
	cleaned, faults := loaded.Cleaned(ref.Name, ref.Source)
	return cleaned, slices.Concat(problems, faults)
}
