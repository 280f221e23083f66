// Package reshape renames, moves and removes a game's chapters, tables, card sets, columns and rows, and carries
// along all that names them. It writes no file: a Work is a list of changes.
//
// It knows no grammar of links or lookups. The readers say what each file names, and where. The project as it was
// says what each name meant, and a name is rewritten only if the project as it will be takes it for something else.
// A name for something that is gone becomes plain words, or is taken out.
package reshape

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"zinedeck/cmd/zinedeck/internal/project"
)

// Work is changes to a project's files that have not been made. Each of its methods builds on those before.
type Work struct {
	folder *project.Folder
	// changes has one for each file, in the order in which they were first changed.
	changes []project.Change
	// err is the first file that could not be read or written.
	err error

	// Losses are the files in which something was taken out, or made plain words.
	Losses []Loss
	// Cautions tell of what could not be carried, each in a sentence with no full stop.
	Cautions []string
}

// Loss is what a file loses with something that it used.
type Loss struct {
	// Title is that of the chapter, table or card set, or else names the file.
	Title string   `json:"title"`
	Kind  LossKind `json:"kind"`
}

// LossKind is how a use is mended.
type LossKind string

// The kinds of loss.
const (
	// Unplaced is a table, a card or a note that is no longer printed there.
	Unplaced LossKind = "unplaced"
	// Unlinked is a link or a lookup that leaves its words behind.
	Unlinked LossKind = "unlinked"
	// PartsRemoved is a card set that loses the parts that had nothing left to show, and SetRemoved one that goes whole.
	PartsRemoved LossKind = "parts"
	SetRemoved   LossKind = "set"
	// FlipsRemoved is the sample deal.
	FlipsRemoved LossKind = "flips"
	// CopyRemoved is an edition's own copy of a file that is removed.
	CopyRemoved LossKind = "copy"
)

// On starts a work on a folder.
func On(folder *project.Folder) *Work { return &Work{folder: folder} }

// Changes returns what would make the work real. It fails if some file could not take its part.
func (w *Work) Changes() ([]project.Change, error) {
	return slices.DeleteFunc(slices.Clone(w.changes), project.Change.IsIdle), w.err
}

// Files returns the game's own files that have changed, as project.Folder.With takes them.
func (w *Work) Files() map[string][]byte { return w.game().unsaved() }

// Add makes one more change, which must start from the file as the work has it, or as it is on disk.
func (w *Work) Add(change project.Change) {
	if i := w.indexOf(change.Name); i >= 0 {
		w.changes[i].After = change.After
	} else {
		w.changes = append(w.changes, change)
	}
}

// Raw returns a file's bytes as the work has them, or nil if there is no such file.
func (w *Work) Raw(name string) []byte {
	if i := w.indexOf(name); i >= 0 {
		return w.changes[i].After
	}
	raw, err := w.folder.Raw(name)
	if err != nil {
		w.failf("%s cannot be read: %v", w.folder.Path(name), project.Cause(err))
	}
	return raw
}

func (w *Work) indexOf(name string) int {
	return slices.IndexFunc(w.changes, func(c project.Change) bool { return c.Name == name })
}

// put replaces a file's bytes, or with nil, removes it.
func (w *Work) put(name string, data []byte) {
	w.Add(project.Change{Name: name, Before: w.Raw(name), After: bytes.Clone(data)})
}

func (w *Work) failf(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf(format, args...)
	}
}

func (w *Work) caution(sentence string) {
	if !slices.Contains(w.Cautions, sentence) {
		w.Cautions = append(w.Cautions, sentence)
	}
}

func (w *Work) lose(title string, kind LossKind) {
	if loss := (Loss{title, kind}); !slices.Contains(w.Losses, loss) {
		w.Losses = append(w.Losses, loss)
	}
}

// step makes one change to the game, and carries it through the game and then each edition.
// Describe makes the change itself, and says what became of what.
func (w *Work) step(describe func(game view, before *reading) succession) {
	game := w.game()
	views := append([]view{game}, w.editions()...)
	before := make([]func() *reading, len(views))
	for i, v := range views {
		before[i] = v.reader()
	}
	s := describe(game, before[0]())
	if s.isIdle() {
		return
	}
	for i, v := range views {
		own := s
		own.files = map[string]string{}
		maps.Copy(own.files, s.files)
		v.carry(before[i](), own)
	}
}
