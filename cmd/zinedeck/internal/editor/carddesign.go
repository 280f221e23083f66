package editor

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/carddesign"
	"zinedeck/cmd/zinedeck/internal/merge"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/diag"
	"zinedeck/layout/source"
	"zinedeck/layout/tomlfile"
)

// openSet is a card set's file as it is on disk, in the project as that has just been laid out.
type openSet struct {
	*build.Layout
	file textFile
}

func (cd cardDesigner) openSet(l *build.Layout, spanFile string) (openSet, error) {
	if roleIn(l.Project, cd.at.Name(spanFile)) != project.CardSetFile {
		return openSet{}, refusef(forbidden, "%s is not one of the card sets.", spanFile)
	}
	if l.Theme == nil || l.Facts == nil {
		return openSet{}, errSettings
	}
	file, err := cd.read(spanFile)
	return openSet{l, file}, err
}

// design opens some text of the set's file.
func (o openSet) design(text string) (*carddesign.Design, error) {
	d, isTOML := carddesign.Open(o.Project, project.Stem(o.file.name), text)
	if !isTOML {
		return nil, refusef(unreadable, "%s has a line that cannot be read, so it can only be mended as text.", path.Base(o.file.name))
	}
	return d, nil
}

// unreadable is a card set's file that is not TOML.
const unreadable reason = "unreadable"

// shownDesign is a set's form, with the text that it was made from.
type shownDesign struct {
	File string `json:"file"`
	Base string `json:"base"`
	carddesign.Form
}

func (cd cardDesigner) tellDesign(r fileRequest) (*shownDesign, error) {
	r.File = cd.whereNow(r.File)
	set, err := cd.openSet(cd.live.Saved(), r.File)
	if err != nil {
		return nil, err
	}
	d, err := set.design(set.file.Text)
	if err != nil {
		return nil, err
	}
	return &shownDesign{r.File, set.file.Text, d.Form()}, nil
}

// designEdit gives a value to one field of the form that was made from Base.
type designEdit struct {
	File  string `json:"file"`
	Base  string `json:"base"`
	Field string `json:"field"`
	Value string `json:"value"`
	// Picture, if it is set, is added to the project, and its name there is the value.
	Picture *upload `json:"picture"`
	Unlock  bool    `json:"unlock"`
}

// edited makes an edit to its base, and joins that with what has been saved since.
func (cd cardDesigner) edited(set openSet, r designEdit) (carddesign.Result, error) {
	d, err := set.design(r.Base)
	if err != nil {
		return carddesign.Result{}, err
	}
	d.Set(r.Field, strings.ReplaceAll(r.Value, "\r", ""))
	result, err := resultOf(d)
	if err != nil || r.Base == set.file.Text {
		return result, err
	}
	text, clashes := merge.Versions{File: cd.mergeFile(set.file.name), Base: r.Base, Mine: result.Text, Theirs: set.file.Text}.Merge(nil)
	if clashes != nil {
		return result, refusef(conflict, "Another program has just changed that part of %s, so your change was not made.", set.TitleOf(set.file.name))
	}
	result.Text = text
	return result, nil
}

func resultOf(d *carddesign.Design) (carddesign.Result, error) {
	result, err := d.Result()
	if refused, isRefusal := errors.AsType[carddesign.Refusal](err); isRefusal {
		return result, refusef(impossible, "%s", refused)
	}
	return result, err
}

// check refuses a text that has an error which the set's file has not. What only layout can judge, the page shows afterwards.
func (o openSet) check(text string) error {
	problemsOf := func(text string) diag.List {
		_, problems := card.ParseWith(source.NewTrace(o.Path(o.file.name), text).File, o.Theme)
		return problems
	}
	old := problemsOf(o.file.Text)
	isOld := func(d diag.Diagnostic) bool {
		return slices.ContainsFunc(old, func(known diag.Diagnostic) bool { return known.Message == d.Message })
	}
	return firstError(slices.DeleteFunc(problemsOf(text), isOld))
}

// tryDesign shows the cards with an edit that is still being typed.
func (cd cardDesigner) tryDesign(r designEdit) (nothing, error) {
	set, err := cd.openSet(cd.live.Saved(), r.File)
	if err != nil {
		return nothing{}, err
	}
	result, err := cd.edited(set, r)
	if err := cmp.Or(err, set.check(result.Text)); err != nil {
		return nothing{}, err
	}
	cd.live.ShowUnsaved(func(*project.Folder) map[string][]byte { return map[string][]byte{set.file.name: []byte(result.Text)} })
	return nothing{}, nil
}

// designAnswer has the form as it is after an edit.
type designAnswer struct {
	history
	Design *shownDesign `json:"design"`
}

func (cd cardDesigner) setDesign(r designEdit) (designAnswer, error) {
	set, err := cd.openSet(cd.current(), r.File)
	if err != nil {
		return designAnswer{}, err
	}
	var s step
	if r.Picture != nil {
		if r.Value, err = s.addCardPicture(set.Folder, *r.Picture); err != nil {
			return designAnswer{}, err
		}
	}
	result, err := cd.edited(set, r)
	if err != nil {
		return designAnswer{}, err
	}
	s.what = result.What
	if err := cd.addResult(&s, set, result, r.Unlock); err != nil {
		return designAnswer{}, err
	}
	work := workWith(set.Folder, s.changes...)
	// The file's name is in that of the set's PDF.
	if r.Field == "title" && strings.TrimSpace(r.Value) != "" {
		work.Rename(set.file.name, r.Value)
	}
	done, err := cd.takeWork(s, work)
	if err != nil {
		return designAnswer{}, err
	}
	form, _ := cd.tellDesign(fileRequest{r.File}) // The edit is made, whatever has become of the file since.
	return designAnswer{done, form}, nil
}

// addResult adds to a step the changes to a set's file, to its table, to the game's colours and to the other sets.
func (cd cardDesigner) addResult(s *step, set openSet, result carddesign.Result, mayUnlock bool) error {
	if err := set.check(result.Text); err != nil {
		return err
	}
	if result.Place > 0 {
		return s.addSetOrder(set, result.Place)
	}
	if result.Cells != nil {
		if err := cd.addCells(s, set.Layout, result.Cells, mayUnlock); err != nil {
			return err
		}
	}
	if result.Color != nil {
		return s.addColor(set.Layout, *result.Color)
	}
	return s.addText(set.file, result.Text)
}

func (s *step) addColor(l *build.Layout, color carddesign.NamedColor) error {
	if _, err := l.Theme.Color(color.Value); err != nil {
		return refusef(impossible, "%s.", capitalised(err.Error()))
	}
	settings, text, err := withSettings(l, map[string]string{"colors." + color.Name: color.Value})
	if err != nil {
		return err
	}
	return s.addText(settings, text)
}

// addSetOrder numbers all the sets, with one in a new place, counting from 1.
func (s *step) addSetOrder(moved openSet, place int) error {
	files := moved.Named(project.CardSetFile)
	placeOf := func(name string) int {
		return slices.IndexFunc(moved.CardFiles, func(f project.CardFile) bool { return f.Name == project.Stem(name) })
	}
	files = slices.DeleteFunc(files, func(name string) bool { return name == moved.file.name || placeOf(name) < 0 })
	slices.SortFunc(files, func(a, b string) int { return placeOf(a) - placeOf(b) })
	for i, name := range slices.Insert(files, min(place-1, len(files)), moved.file.name) {
		file, err := readText(moved.Folder, name)
		if err != nil {
			return err
		}
		text, isSet := tomlfile.Set(file.Text, "", "order", strconv.Itoa(i+1))
		if !isSet {
			return refusef(impossible, "The sets cannot be put in order until the errors in %s are mended.", path.Base(name))
		}
		if err := s.addText(file, text); err != nil {
			return err
		}
	}
	return nil
}
