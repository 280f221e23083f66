package project

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"syscall"

	"zinedeck/cmd/zinedeck/internal/disk"
	"zinedeck/layout/diag"
	"zinedeck/layout/reuse"
	"zinedeck/layout/source"
)

const (
	// CodeUnreadable is a file that the system would not let us read. It makes the exit status 3.
	CodeUnreadable diag.Code = "cannot-read"
	// codeOutside is a path, link or web address that leads out of the project's folder.
	codeOutside diag.Code = "outside-project"
	// codeMissing is a table, note, picture or other file that is named but is not there.
	codeMissing diag.Code = "missing-file"
)

// mostBytes bounds a picture, font, workbook or profile. Text files have source.MaxBytes.
const mostBytes = 256 << 20

// readLimit is the most bytes to read of a file. A larger one is refused, unless it is to be cut short.
type readLimit struct {
	bytes int64
	cuts  bool
}

var (
	wholeFile = readLimit{bytes: mostBytes}
	// startOfText is just enough of an oversized file for source.Decode to refuse it.
	startOfText = readLimit{bytes: source.MaxBytes + 1, cuts: true}
)

var (
	errTooLarge = errors.New("too large")
	errNotAFile = errors.New("it is not an ordinary file")
)

// Read returns the bytes of a file that is not text. At is the line that asks for it, if any.
func (f *Folder) Read(name string, at diag.Span) ([]byte, diag.List) {
	data, err := f.read(name, wholeFile)
	if err != nil {
		return nil, diag.List{f.readFault(name, at, err)}
	}
	return data, nil
}

// Text reads and decodes a text file, once. The file is nil if it cannot be used.
func (f *Folder) Text(name string) (*source.File, diag.List) {
	return f.texts.get(name, func() (*source.File, diag.List) { return f.decode(name) })
}

type textKey struct {
	path     string
	decoding source.Options
}

type decodedText struct {
	result[*source.File]
	from version
}

func (f *Folder) decode(name string) (*source.File, diag.List) {
	isCurrent := func(old decodedText) bool { return f.isCurrent(old.from) }
	text := reuse.GetIf(f.Kept, textKey{f.Path(name), f.decoding}, isCurrent, func() decodedText {
		raw, problems := f.rawText(name)
		text := decodedText{from: f.versionOf(name, raw)}
		if problems == nil {
			text.value, problems = f.decoding.Decode(f.Path(name), raw)
		}
		if problems.HasErrors() && text.value != nil && text.value.Text == "" {
			text.value = nil
		}
		text.problems = slices.Clip(problems)
		return text
	})
	return text.value, text.problems
}

func (f *Folder) rawText(name string) ([]byte, diag.List) {
	raw, err := f.read(name, startOfText)
	if err != nil {
		return nil, diag.List{f.readFault(name, diag.Span{}, err)}
	}
	return raw, nil
}

// Source returns the text file that a span names, or nil. Its problems were reported when it was loaded.
func (f *Folder) Source(spanFile string) *source.File {
	name := f.Name(spanFile)
	if !f.Has(name) || isWorkbookName(name) {
		return nil
	}
	file, _ := f.Text(name)
	return file
}

// Line returns the line of text that a span points at, or "".
func (f *Folder) Line(at diag.Span) string {
	if at.Line == 0 {
		return ""
	}
	if file := f.Source(at.File); file != nil {
		return file.Line(at.Line)
	}
	return ""
}

func (l Location) stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(l.Dir)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // Nothing was written.
	return firstFound(l, name, root.Stat)
}

// read prefers the unsaved bytes that stand in for a file.
func (f *Folder) read(name string, limit readLimit) ([]byte, error) {
	data, isUnsaved := f.unsaved[name]
	switch {
	case !isUnsaved:
		return f.readFile(name, limit)
	case data == nil:
		return nil, fs.ErrNotExist
	}
	return data, nil
}

func (l Location) readFile(name string, limit readLimit) ([]byte, error) {
	root, err := os.OpenRoot(l.Dir)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // Nothing was written.
	// Without O_NONBLOCK, opening a pipe would wait for ever.
	file, err := firstFound(l, name, func(path string) (*os.File, error) { return root.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) })
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // Nothing was written.
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case !disk.IsFile(info.Mode()):
		return nil, errNotAFile
	case info.Size() > limit.bytes && !limit.cuts:
		return nil, errTooLarge
	}
	data := make([]byte, min(info.Size(), limit.bytes))
	_, err = io.ReadFull(file, data)
	return data, err
}

func (f *Folder) readFault(name string, at diag.Span, err error) diag.Diagnostic {
	shown := f.Path(name)
	if at.File == "" {
		at.File = shown
	}
	switch {
	case errors.Is(err, errTooLarge):
		return diag.Errorf(diag.OverLimit, at, "%s is larger than the limit of %d MB", shown, mostBytes>>20)
	case errors.Is(err, fs.ErrNotExist) && f.Has(name):
		return diag.Errorf(codeMissing, at, "%s is a link to a file that is not there", shown).Hintf("put the file itself in its place")
	case errors.Is(err, fs.ErrNotExist):
		return diag.Errorf(codeMissing, at, "there is no file %s", shown)
	case Escapes(err):
		return diag.Errorf(codeOutside, at, "%s leads outside the project's folder, where zinedeck does not read", shown).
			Hintf("put a copy of the file in the project, in place of the link")
	}
	return unreadable(shown, at, err)
}

// Escapes reports whether an os.Root refused a path that leaves it. Package os
// does not export that error, but it is the only PathError that no system call caused.
func Escapes(err error) bool {
	_, isPathError := errors.AsType[*fs.PathError](err)
	_, fromSystem := errors.AsType[syscall.Errno](err)
	return isPathError && !fromSystem
}

func unreadable(shown string, at diag.Span, err error) diag.Diagnostic {
	return diag.Errorf(CodeUnreadable, at, "cannot read %s: %v", shown, Cause(err))
}

// Cause strips the operation and the paths from an error of package os.
func Cause(err error) error {
	if errno, found := errors.AsType[syscall.Errno](err); found {
		return errno
	}
	return err
}
