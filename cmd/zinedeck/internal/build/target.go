package build

import (
	"io"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// CodeUsage is a command, flag or argument that does not exist or cannot be used. It makes the exit status 2.
const CodeUsage diag.Code = "usage"

// Target is one thing that "zinedeck build" can make.
type Target struct {
	Name string
	// Summary says what it writes, for help and completion.
	Summary string
	// Default targets are built when none is named.
	Default bool
	// Needs is what must be laid out for it.
	Needs project.Parts
	// Apart means that its faults stop its own files only, and that --draft passes over it unless it is named.
	Apart bool
	// Topics are what "zinedeck list" can tell about this target's choices.
	Topics []Topic
	// Plan makes all of the target's checks, and says which files it would write. "check"
	// stops there, so Plan must write nothing, and should leave slow work to File.Write.
	// It runs even if the layout has errors: Book may be nil, and Sets may be short.
	Plan func(*Layout, Options) ([]File, diag.List)
	// Variant tells apart runs whose files lie side by side, such as those for two vendors.
	// A run clears what the last run of the same variant wrote and it did not. It may be nil.
	Variant func(*Layout, Options) string
}

// File is one output.
type File struct {
	// Path is from the output folder, with forward slashes.
	Path string
	// Note is a few words for the build's summary: "6 sheets of Letter".
	Note string
	// Remarks are whole sentences to print after the summary. They are not warnings.
	Remarks []string
	// Set names the card set that it is made from, if just one. The file is cleared once that set is gone.
	Set string
	// Problems concern this file alone. If they stop it, its earlier copy stays, and other files are still written.
	Problems diag.List
	// Write makes the file, beside other files' Write. Its error is the writer's, or else a fault of ours.
	Write func(io.Writer) error
}

// inMemory is the Write of a file that is small enough to be made whole.
func inMemory(contents func() ([]byte, error)) func(io.Writer) error {
	return func(to io.Writer) error {
		data, err := contents()
		if err == nil {
			_, err = to.Write(data)
		}
		return err
	}
}

// Targets lists the targets in the order of their files.
func Targets() []*Target {
	return []*Target{
		zineTarget(), bookletTarget(), cardsTarget(), pressTarget(),
		bundleTarget(), imagesTarget(), testSheetTarget(),
	}
}

// Options is what the command line adds to the project's settings.
type Options struct {
	// Draft writes under draft/ whatever can be made, in spite of errors.
	Draft bool
	// Strict makes warnings stop a build.
	Strict bool
	// LowInk gives Plan the low-ink view of the layout.
	LowInk bool
	Home   HomeOptions
	Press  PressOptions
	Images ImageOptions
	// Progress shows a line about long work. PlanAll makes sure that it is not nil.
	Progress func(text string)
}

// Topic is a list that "zinedeck list NAME" prints, and that completion draws on.
type Topic struct {
	Name    string
	Summary string
	// NeedsProject says that Entries cannot be given nil.
	NeedsProject bool
	// IsLong keeps it from being listed unless it is named.
	IsLong bool
	// Entries is given the project with its settings and tables, or nil outside any project.
	Entries func(*project.Project) ([]Entry, diag.List)
}

// Entry is one line of a Topic.
type Entry struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	// Title is set for a print shop.
	Title string `json:"title,omitempty"`
	// Table is set in the list of tables.
	Table *TableReading `json:"table,omitempty"`
}

// TableReading is how a table's file was read.
type TableReading struct {
	// Head is the line of File that has the headings, or 0 if none has.
	Head int    `json:"head"`
	File string `json:"file"`
	// Kind is "cards", "tarot", "dice" or "names", and Keys says which, as in "the 54 cards" or "2d6".
	Kind string `json:"kind"`
	Keys string `json:"keys"`
	Rows int    `json:"rows"`
}
