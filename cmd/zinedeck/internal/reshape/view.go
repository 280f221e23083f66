package reshape

import (
	"path"
	"slices"
	"strings"
	"sync"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/plan"
	"zinedeck/layout/resolve"
	"zinedeck/layout/source"
	"zinedeck/layout/tomlfile"
)

const editionsDir = "editions/"

// view is the work as the project that was opened sees it, or as one of its editions does.
type view struct {
	*Work
	disk *project.Folder
	// prefix leads from the work's folder to an edition's own files. It is "" for the project that was opened.
	prefix string
}

func (w *Work) game() view { return view{Work: w, disk: w.folder} }

// editions is empty if an edition was opened, since that never changes the game or another.
func (w *Work) editions() (views []view) {
	if w.folder.Edition != "" {
		return nil
	}
	for _, edition := range w.folder.Editions() {
		at := w.folder.Location
		at.Edition = edition
		folder, _ := project.Open(at) // A build of the edition tells its problems.
		views = append(views, view{w, folder, editionsDir + edition + "/"})
	}
	return views
}

// stored is the work's name for one of the view's own files.
func (v view) stored(name string) string { return v.prefix + strings.TrimPrefix(name, v.prefix) }

// owns reports whether a file is one that this view, and no other, is to change.
func (v view) owns(name string) bool {
	return v.prefix == "" || v.Raw(v.stored(name)) != nil && name != settingsFile
}

// unsaved returns what has changed, by the view's names.
func (v view) unsaved() map[string][]byte {
	files := map[string][]byte{}
	for _, change := range v.changes {
		name, isOwn := strings.CutPrefix(change.Name, v.prefix)
		switch {
		case v.prefix == "" && strings.HasPrefix(name, editionsDir) && name != v.disk.SettingsName():
		case isOwn && change.Name == v.disk.SettingsName():
			files[change.Name] = change.After
		case isOwn, !strings.HasPrefix(name, editionsDir) && !project.IsRecord(name) && !v.owns(name):
			files[name] = change.After
		}
	}
	return files
}

// reader returns what reads the project as it stands at this moment, when it is first asked to.
func (v view) reader() func() *reading {
	folder := v.disk.With(v.unsaved())
	return sync.OnceValue(func() *reading {
		p, _ := project.Load(folder, project.Zine, nil) // The preview tells its problems.
		r := &reading{Project: p}
		r.finder = sync.OnceValue(func() *resolve.Finder { return resolve.NewFinder(r.input()) })
		return r
	})
}

// text returns a file as an editor has it. It fails for one that is missing, or that could not be written back.
func (v view) text(name string) (string, bool) {
	raw := v.Raw(v.stored(name))
	verbatim, ok := source.ReadVerbatim(raw)
	if raw == nil || !ok {
		return "", false
	}
	return verbatim.Text, true
}

// editable is text for a file that the work cannot do without.
func (v view) editable(name string) (string, bool) {
	text, isText := v.text(name)
	if !isText {
		v.failf("%s could not be saved without harm to its other characters. Open it in a text editor, and save it as UTF-8", v.stored(name))
	}
	return text, isText
}

// setText keeps a file's encoding and line ends.
func (v view) setText(name, text string) {
	verbatim, _ := source.ReadVerbatim(v.Raw(v.stored(name)))
	if text == verbatim.Text {
		return
	}
	raw, fits := verbatim.Rewrite(text)
	if !fits {
		v.failf("%s is saved in an old encoding, which cannot hold the new name", path.Base(name))
	}
	v.put(v.stored(name), append([]byte{}, raw...))
}

// editSettings changes a TOML file, if there is one that can be read.
func (v view) editSettings(name string, edit func(*tomlfile.Document) error) {
	text, isText := v.text(name)
	settings, isTOML := tomlfile.Open(text)
	if !isText || !isTOML {
		return
	}
	if err := edit(settings); err != nil {
		v.failf("%s cannot be changed: %v", v.stored(name), err)
	}
	if v.Raw(v.stored(name)) != nil {
		v.setText(name, settings.String())
	}
}

// reading is a project at one moment, with all that tells what a name means in it.
type reading struct {
	*project.Project
	finder func() *resolve.Finder
}

// input has the chapters that are left out of the zine too, since they may come back.
func (r *reading) input() resolve.Input {
	sections := slices.Clone(r.Sections)
	for _, chapter := range r.Chapters {
		if !slices.ContainsFunc(r.Sections, func(s plan.Section) bool { return s.Chapter == chapter }) {
			sections = append(sections, plan.Section{Chapter: chapter, Title: chapter.Title})
		}
	}
	return resolve.Input{Sections: sections, Files: r.Project, Facts: r.Facts, Options: r.Conventions.Resolve}
}

// filled answers the lookups in a title or a heading.
func (r *reading) filled(words string) string {
	words, _ = r.Facts.FillString(words, noPlace)
	return words
}
