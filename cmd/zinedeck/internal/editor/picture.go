package editor

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/picture"
	"zinedeck/layout/svg"
)

// largestPicture is in bytes.
const largestPicture = 64 << 20

// newPicture is a picture to put below the block at a line of a chapter.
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

func (e *Editor) addPicture(r newPicture) (history, error) {
	folder := e.current().Folder
	chapter, err := e.read(r.File)
	if err != nil {
		return history{}, err
	}
	options, isKnown := pictureOptions[r.Place]
	if !isKnown || roleIn(e.live.Saved().Project, chapter.name) != project.ChapterFile {
		return history{}, refusef(forbidden, "A picture cannot go there.")
	}
	extension := path.Ext(r.Name)
	name := folder.NewName(project.PictureFile, strings.TrimSuffix(r.Name, extension), extension)
	if err := checkPicture(r.Name, r.Data); err != nil {
		return history{}, err
	}
	if project.RoleOf(name) != project.PictureFile {
		return history{}, refusef(forbidden, "A picture’s name ends in .png, .jpg, .svg, .webp, .gif, .tif or .bmp.")
	}
	var s step
	if same := samePicture(folder, r.Data); same != "" {
		name = same
	} else {
		s.changes = []project.Change{{Name: name, After: r.Data}}
	}
	if words := strings.Fields(strings.NewReplacer("|", " ", "[", "(", "]", ")").Replace(r.Description)); len(words) > 0 {
		options = "|" + strings.Join(words, " ") + options
	}
	change, err := chapter.changeTo(draft.InsertAfter(chapter.Text, r.Line, "![["+name+options+"]]", e.reading(chapter.name)), false)
	if err != nil {
		return history{}, err
	}
	s.what, s.news, s.changes = "adding "+path.Base(name), "Added "+path.Base(name), append(s.changes, change)
	return e.take(s)
}

// checkPicture reads a picture to its end as a build would, without holding all of its pixels.
func checkPicture(name string, data []byte) error {
	opened, problems := picture.Open(name, data, svg.Surroundings{}, picture.Later{})
	if opened != nil {
		opened.Verify()
		problems.Add(opened.Faults(diag.Span{File: name})...)
	}
	return firstError(problems)
}

// samePicture names the project's copy of a picture, if it has one.
func samePicture(folder *project.Folder, data []byte) string {
	names := folder.Named(project.PictureFile)
	if i := slices.IndexFunc(names, func(name string) bool {
		own, _ := folder.Raw(name) // One that cannot be read is no copy.
		return bytes.Equal(own, data)
	}); i >= 0 {
		return names[i]
	}
	return ""
}
