package editor

import (
	"path"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
)

// newPicture is a picture to put below the block at a line of a chapter. The page now uses pictureForBlock, but this is a released route.
type newPicture struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Name is that of the designer's own file.
	Name        string `json:"name"`
	Data        []byte `json:"data"`
	Description string `json:"description"`
	Place       string `json:"place"`
}

// pictureOptions gives what is written after a picture's name, for each place that the page offers.
var pictureOptions = map[string]string{"between": "", "left": "|40mm|left", "right": "|40mm|right", "fill": "|fill", "page": "|page"}

func (il illustrator) addPicture(r newPicture) (history, error) {
	folder := il.current().Folder
	chapter, err := il.read(r.File)
	if err != nil {
		return history{}, err
	}
	options, isKnown := pictureOptions[r.Place]
	if !isKnown || roleIn(il.live.Saved().Project, chapter.name) != project.ChapterFile {
		return history{}, refusef(forbidden, "A picture cannot go there.")
	}
	var s step
	name, err := s.addPicture(folder, r.Name, r.Data)
	if err != nil {
		return history{}, err
	}
	if words := strings.Fields(strings.NewReplacer("|", " ", "[", "(", "]", ")").Replace(r.Description)); len(words) > 0 {
		options = "|" + strings.Join(words, " ") + options
	}
	change, err := chapter.changeTo(draft.InsertAfter(chapter.Text, r.Line, "![["+name+options+"]]", il.reading(chapter.name)), false)
	if err != nil {
		return history{}, err
	}
	s.what, s.news, s.changes = "adding "+path.Base(name), "Added "+path.Base(name), append(s.changes, change)
	return il.take(s)
}
