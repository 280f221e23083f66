package editor

import (
	"bytes"
	"net/http"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/picture"
	"zinedeck/layout/svg"
)

// largestPicture is in bytes.
const largestPicture = 64 << 20

// addPicture adds to a step a copy of the designer's picture, unless the project or the step has one, and returns its name.
func (s *step) addPicture(folder *project.Folder, ownName string, data []byte) (string, error) {
	if err := checkPicture(ownName, data); err != nil {
		return "", err
	}
	if same := s.samePicture(folder, data); same != "" {
		return same, nil
	}
	extension := path.Ext(ownName)
	stem := strings.TrimSuffix(ownName, extension)
	// A picture that was saved from the web may have no extension, or one that says nothing.
	if format, isKnown := strings.CutPrefix(http.DetectContentType(data), "image/"); isKnown && !project.IsPictureName(ownName) {
		extension = "." + format
	}
	name := folder.With(s.files()).NewName(project.PictureFile, stem, extension)
	if project.RoleOf(name) != project.PictureFile {
		return "", refusef(forbidden, "A picture’s name ends in .png, .jpg, .svg, .webp, .gif, .tif or .bmp.")
	}
	s.changes = append(s.changes, project.Change{Name: name, After: data})
	return name, nil
}

// addOrRedraw saves a picture over the one that it replaces, if it has that one's name and so is a new drawing of it.
func (s *step) addOrRedraw(folder *project.Folder, own upload, replaced string) (name string, isRedrawn bool, err error) {
	namesakes := slices.DeleteFunc(folder.Named(project.PictureFile), func(name string) bool { return !strings.EqualFold(path.Base(name), own.Name) })
	if len(namesakes) != 1 || !strings.EqualFold(path.Base(replaced), own.Name) {
		name, err = s.addPicture(folder, own.Name, own.Data)
		return name, false, err
	}
	old, err := folder.Raw(namesakes[0])
	if err != nil {
		return "", false, refusef(impossible, "%s cannot be read, so it could not be brought back: %v.", own.Name, project.Cause(err))
	}
	s.changes = append(s.changes, project.Change{Name: namesakes[0], Before: old, After: own.Data})
	return namesakes[0], true, checkPicture(own.Name, own.Data)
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

// samePicture names the copy of a picture that the step adds or the project has, if there is one.
func (s *step) samePicture(folder *project.Folder, data []byte) string {
	for _, change := range s.changes {
		if bytes.Equal(change.After, data) {
			return change.Name
		}
	}
	for _, name := range folder.Named(project.PictureFile) {
		if folder.Holds(name, data) {
			return name
		}
	}
	return ""
}
