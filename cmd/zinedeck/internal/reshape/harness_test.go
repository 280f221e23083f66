package reshape

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/deal"
)

// game is a project in a folder of the test's own.
type game struct {
	*testing.T
	at    project.Location
	cache project.Cache
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func copyOf(t *testing.T, files fs.FS) *game {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, files))
	return &game{T: t, at: project.At(dir)}
}

func newGame(t *testing.T, files map[string]string) *game {
	g := &game{T: t, at: project.At(t.TempDir())}
	all := map[string]string{"zine.toml": "format = 3\ntitle = \"Sample\"\n[budget]\nmin = 1\n"}
	maps.Copy(all, files)
	for name, text := range all {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(g.at.Dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(g.at.Dir, name), []byte(text), 0o666))
	}
	return g
}

func (g *game) lay() *build.Layout { return build.Lay(g.at, project.Everything, &g.cache) }

// do plans a deed, and writes its changes to the game's folder.
func (g *game) do(deed func(*Work)) *Work {
	g.Helper()
	folder, _ := project.Open(g.at)
	work := On(folder)
	deed(work)
	changes, err := work.Changes()
	must(g, err)
	_, err = folder.Apply(changes)
	must(g, err)
	return work
}

func (g *game) file(name string) string {
	data, _ := os.ReadFile(filepath.Join(g.at.Dir, name)) // One that is missing has nothing.
	return string(data)
}

// expectFiles checks the whole text of some files. One that must be missing has "".
func (g *game) expectFiles(files map[string]string) {
	g.Helper()
	for name, want := range files {
		if got := g.file(name); got != want {
			g.Errorf("%s is\n%s\nwant\n%s", name, got, want)
		}
	}
}

// retype changes some text of a file, as a person does who edits it whole.
func (g *game) retype(name, old, words string) *Work {
	g.Helper()
	change := project.Change{Name: name, Before: []byte(g.file(name)), After: []byte(strings.Replace(g.file(name), old, words, 1))}
	return g.do(func(w *Work) { w.Edit(g.lay().Project, Edit{Change: change}) })
}

// regrid changes a table in its grid. Columns are those that it is to have, or nil.
func (g *game) regrid(name string, columns []int, change func([]draft.Row) []draft.Row) *Work {
	g.Helper()
	p := g.lay().Project
	reading := draft.Reading{Role: project.TableFile, Tables: p.TableOptions(), Table: p.TablesOf(name)[0]}
	form := draft.Open(g.file(name), draft.Place{File: name, Scope: draft.Table}, reading)
	rows := slices.Clone(form.Rows)
	for i, row := range rows {
		rows[i].Cells = slices.Clone(row.Cells)
		if columns != nil {
			rows[i].Cells = make([]string, len(columns))
		}
		for j, was := range columns {
			if was != draft.Added {
				rows[i].Cells[j] = row.Cells[was]
			}
		}
	}
	if change != nil {
		rows = change(rows)
	}
	rows[0].Reshaped = &draft.Reshaped{Columns: columns}
	edit := Edit{project.Change{Name: name, Before: []byte(g.file(name)), After: []byte(form.Fill(rows))}, form.LineageOf(rows)}
	return g.do(func(w *Work) { w.Edit(p, edit) })
}

// problemsOf gives each problem as "code: file: message", those of the sample deal included.
func problemsOf(l *build.Layout) (told []string) {
	problems := slices.Clone(l.Problems)
	if l.Has(project.DealFile) {
		file, _ := l.Text(project.DealFile)
		sequence, faults := deal.Parse(file, l.TablesByName())
		problems.Add(faults...)
		if sequence != nil {
			problems.Add(sequence.Fill(l.Facts.FillString)...)
		}
	}
	for _, problem := range problems {
		told = append(told, string(problem.Code)+": "+problem.Span.File+": "+problem.Message)
	}
	return told
}

func (g *game) expectNoProblems() {
	g.Helper()
	if problems := problemsOf(g.lay()); problems != nil {
		g.Errorf("there are problems:\n%s", strings.Join(problems, "\n"))
	}
}
