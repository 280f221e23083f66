package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// reporter tells of a command's problems and files, and keeps them for --json and the exit status.
type reporter struct {
	*console
	strict, everyMessage bool

	// folder is the project's, once one is open. Messages quote their lines from it.
	folder *project.Folder
	// conventions are those of the project's format, once it is loaded.
	conventions project.Conventions

	problems diag.List
	// outputs are the absolute paths of the files written.
	outputs []string
	data    any
}

// report prints problems now, or keeps them for --json.
func (r *reporter) report(problems ...diag.Diagnostic) {
	r.progress.stop()
	problems = r.inEdition(problems)
	r.problems.Add(problems...)
	if !r.json {
		r.printDigest(problems)
	}
}

// fail reports problems, and returns the error that ends the command.
func (r *reporter) fail(problems ...diag.Diagnostic) error {
	r.report(problems...)
	return errFailed
}

// verdict reports problems with their count. It returns the error that
// ends the command if there is an error among them, or a warning under --strict.
func (r *reporter) verdict(problems diag.List) error {
	r.report(problems.Sorted()...)
	if !r.conventions.Stops(problems, r.strict) {
		return nil
	}
	r.notef("%s.\n", r.tally(problems))
	return errFailed
}

// misused reports wrong usage, and returns the error that ends the command. The hint may be empty.
func (r *reporter) misused(command *cobra.Command, hint, format string, args ...any) error {
	return r.fail(diag.Errorf(build.CodeUsage, diag.Span{}, format, args...).
		Hintf("%s", hint).Hintf("see: %s --help", command.CommandPath()))
}

// wrote lists a file among the outputs of --json. A relative path is one that a span would use.
func (r *reporter) wrote(path string) {
	if !filepath.IsAbs(path) && r.folder != nil {
		path = filepath.Join(r.folder.Home, path)
	}
	r.outputs = append(r.outputs, path)
}

// save makes some changes to the project, and lists their files among the outputs.
func (r *reporter) save(changes ...project.Change) diag.List {
	paths, problems := r.folder.Make(changes...)
	for _, name := range paths {
		r.wrote(name)
	}
	return problems
}

// updateRecord saves a change to the record of what agrees with what.
func (r *reporter) updateRecord(update func(*follow.Record)) diag.List {
	change, problems := r.folder.SyncRecordChange(update)
	if problems != nil {
		return problems
	}
	return r.save(change)
}

// setData gives --json the command's own fields, as a struct with json tags.
func (r *reporter) setData(data any) { r.data = data }

// shown writes a span's file so that it opens from the working folder.
func (r *reporter) shown(spanFile string) string {
	if r.folder == nil || spanFile == "" || filepath.IsAbs(spanFile) {
		return spanFile
	}
	return project.Shown(filepath.Join(r.folder.Home, spanFile))
}
