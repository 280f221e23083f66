package editor

import "zinedeck/cmd/zinedeck/internal/draft"

// followRequest is a form that is open, and has nothing typed in it.
type followRequest struct {
	Place draft.Place `json:"place"`
	Base  string      `json:"base"`
}

// follow opens the same words as the file now has them, wherever they have gone. It is nil if they were removed.
func (ty *typist) follow(r followRequest) (*opened, error) {
	r.Place.File = ty.whereNow(r.Place.File)
	file, err := ty.read(r.Place.File)
	if err != nil {
		return nil, err
	}
	at, found := ty.followed(r.Place, r.Base, file)
	if !found {
		return nil, nil
	}
	return ty.openIn(file, at), nil
}

// followed moves a place in an earlier text to where its words now are. It fails if none of its form's lines is left.
func (ty *typist) followed(at draft.Place, earlier string, file textFile) (draft.Place, bool) {
	if at.Line == 0 || earlier == file.Text {
		return at, true
	}
	form := ty.form(earlier, at)
	now := ty.mergeFile(file.name).Follow(earlier, file.Text)
	if line, found := now(at.Line); found {
		at.Line = line
		return at, true
	}
	for old := form.First; old <= form.Last; old++ {
		if line, found := now(old); found {
			at.Line, at.Column = line, 1
			return at, true
		}
	}
	return at, form.Kind == draft.FileKind || form.Kind == draft.ChapterKind
}
