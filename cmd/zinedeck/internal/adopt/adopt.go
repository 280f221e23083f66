// Package adopt starts a project from a designer's own document or spreadsheet.
//
// The project is drafted in a temporary folder and laid out there, so that what is handed over is known to build.
package adopt

import (
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/disk"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/starter"
	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

// codeNothingToAdopt is a file that a project cannot be started from.
const codeNothingToAdopt diag.Code = "cannot-start-from"

// mostBytes is the size of the largest workbook or picture that is taken.
const mostBytes = 64 << 20

// Result is a project that has been started.
type Result struct {
	// Names are those of its files.
	Names []string
	// Problems are those that its first build will tell of.
	Problems diag.List
	// Remarks are whole sentences on what was made of the file.
	Remarks []string
}

// original is the designer's own file.
type original struct {
	// shown is its path for messages.
	path, shown string
	// folder has its pictures, or is "".
	folder string
	raw    []byte
	// inProject is its name in the new project, if it already lies in that folder.
	inProject string
}

// Start makes a project in an absolute dir from a file. It replaces nothing. Named is as for starter.Template.Copy.
func Start(file, dir string, named bool) (Result, diag.List) {
	o := original{path: file, shown: project.Shown(file)}
	var err error
	if o.raw, err = readFile(file); err != nil {
		return Result{}, diag.List{diag.Errorf(project.CodeUnreadable, diag.Span{File: o.shown}, "this cannot be read: %v", project.Cause(err))}
	}
	if name, err := filepath.Rel(dir, file); err == nil && filepath.IsLocal(name) {
		o.inProject = filepath.ToSlash(name)
	}
	o.folder = filepath.Dir(file)
	return start(o, dir, named)
}

// StartFromBytes is Start for a file that has no folder to take pictures from.
func StartFromBytes(name string, raw []byte, dir string) (Result, diag.List) {
	return start(original{path: name, shown: name, raw: raw}, dir, true)
}

func start(o original, dir string, named bool) (Result, diag.List) {
	temporary, err := os.MkdirTemp("", "zinedeck-")
	if err != nil {
		return Result{}, diag.List{project.Unwritable(os.TempDir(), err)}
	}
	defer os.RemoveAll(temporary) //nolint:errcheck // The system clears what is left.
	d := &draft{dir: temporary, home: dir}
	if problems := d.fill(o); problems.HasErrors() {
		return Result{}, problems
	}
	problems := d.lay().Problems
	d.leaveOutWhatIsThere()
	if d.err != nil {
		return Result{}, diag.List{project.Unwritable(temporary, d.err)}
	}
	names, refusal := starter.Of(os.DirFS(temporary)).Copy(dir, named)
	return Result{names, problems, d.remarks}, refusal
}

var errNoFile = errors.New("it is not a file of at most 64 MB")

func readFile(name string) ([]byte, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if !disk.IsFile(info.Mode()) || info.Size() > mostBytes {
		return nil, errNoFile
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	return io.ReadAll(io.LimitReader(file, mostBytes))
}

func (o original) extension() string { return strings.ToLower(filepath.Ext(o.path)) }

func (o original) stem() string {
	return strings.TrimSuffix(filepath.Base(o.path), filepath.Ext(o.path))
}

// draft is the project while it is being made.
type draft struct {
	// dir is the temporary folder, and home the one that the project is for.
	dir, home string
	// copies are the names of the files that are the designer's own, unchanged.
	copies  []string
	remarks []string
	// err is the first failure to write.
	err error
}

func (d *draft) fill(o original) diag.List {
	switch {
	case project.IsSheetName(o.path):
		return d.fromSheet(o)
	case slices.Contains([]string{".xls", ".ods", ".numbers", ".gsheet"}, o.extension()):
		return diag.List{diag.Errorf(project.CodeNotExported, diag.Span{File: o.shown}, "this must be exported first").
			Hintf("in its own program, save or download it as .xlsx or .csv")}
	case len(o.raw) > source.MaxBytes && project.ExportAdvice(o.path) == "":
		return diag.List{diag.Errorf(diag.OverLimit, diag.Span{File: o.shown}, "this is over the limit of %d MB for a text file", source.MaxBytes>>20).
			Hintf("if it has pictures inside it, export it again without them")}
	}
	return d.fromDocument(o)
}

func (d *draft) write(name, text string) {
	file := filepath.Join(d.dir, filepath.FromSlash(name))
	d.err = errors.Join(d.err, os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666))
}

func (d *draft) copy(name string, raw []byte) {
	d.write(name, string(raw))
	d.copies = append(d.copies, name)
}

func (d *draft) remove(name string) {
	d.err = errors.Join(d.err, os.Remove(filepath.Join(d.dir, filepath.FromSlash(name))))
}

func (d *draft) lay() *build.Layout { return build.Lay(project.At(d.dir), project.Everything, nil) }

// leaveOutWhatIsThere drops the copies of files that the project's folder has already.
func (d *draft) leaveOutWhatIsThere() {
	for _, name := range d.copies {
		there, err := readFile(filepath.Join(d.home, filepath.FromSlash(name)))
		own, _ := readFile(filepath.Join(d.dir, filepath.FromSlash(name))) // One that is gone is no match.
		if err == nil && slices.Equal(there, own) {
			d.remove(name)
		}
	}
}

// copyPicture brings a picture from the original's folder, or one below it. It returns its name in the project, or "".
func (d *draft) copyPicture(o original, written string) string {
	name := path.Clean(strings.TrimPrefix(strings.ReplaceAll(written, `\`, "/"), "/"))
	if !project.IsPictureName(name) || !filepath.IsLocal(name) || o.folder == "" {
		return ""
	}
	if slices.Contains(d.copies, name) {
		return name
	}
	raw, err := readFile(filepath.Join(o.folder, filepath.FromSlash(name)))
	if err != nil {
		return ""
	}
	d.copy(name, raw)
	return name
}
