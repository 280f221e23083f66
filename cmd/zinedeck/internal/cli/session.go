package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// session is one run of the program: the flags that every command has, and what it has said so far.
// A command prints results with printf and table, problems with report, and gives --json its data with setData.
type session struct {
	stdout, stderr *stream
	progress       progress

	dir, edition        string
	json, strict, quiet bool
	everyMessage        bool
	color               string
	// begun is set once the command line is accepted.
	begun bool

	// folder is the project's, once one is open. Messages quote their lines from it.
	folder *project.Folder
	// conventions are those of the project's format, once it is loaded.
	conventions project.Conventions

	problems diag.List
	// outputs are the absolute paths of the files written.
	outputs []string
	data    any
}

func newSession(stdout, stderr io.Writer) *session {
	s := &session{stdout: newStream(stdout), stderr: newStream(stderr), dir: ".", color: "auto"}
	s.progress.to = s.stderr
	return s
}

// begin applies the flags that say how to print.
func (s *session) begin() {
	s.begun = true
	s.stdout.chooseColor(s.color)
	s.stderr.chooseColor(s.color)
}

func (s *session) find() (project.Location, diag.List) {
	if info, err := os.Stat(s.dir); err != nil || !info.IsDir() {
		return project.Location{}, diag.List{diag.Errorf(build.CodeUsage, diag.Span{}, "-C names %s, which is not a folder", s.dir).
			Hintf("name the folder that holds zine.toml")}
	}
	at, problems := project.Find(s.dir)
	if problems != nil || s.edition == "" {
		return at, problems
	}
	return at.WithEdition(s.edition)
}

// locate finds the project. Its error has been reported.
func (s *session) locate() (project.Location, error) {
	at, problems := s.find()
	if problems != nil {
		return at, s.fail(problems...)
	}
	return at, nil
}

// loadTables loads the project's settings and tables, and leaves their problems for the caller to report.
func (s *session) loadTables(at project.Location) (*project.Project, diag.List) {
	folder, listing := project.Open(at)
	s.folder = folder
	p, loading := project.Load(folder, project.TablesOnly, nil)
	s.conventions = p.Conventions
	return p, append(listing, loading...)
}

// lay finds the project and lays out some parts of it. The layout's own problems are left for the
// caller to report, usually by verdict. The error has been reported, or is Ctrl-C.
func (s *session) lay(ctx context.Context, parts project.Parts) (*build.Layout, error) {
	return s.layBy(ctx, func(at project.Location) *build.Layout { return build.Lay(at, parts, nil) })
}

// layBy is lay, with a choice of how.
func (s *session) layBy(ctx context.Context, lay func(project.Location) *build.Layout) (*build.Layout, error) {
	at, err := s.locate()
	if err != nil {
		return nil, err
	}
	l, err := parallel.Until(ctx, func() *build.Layout { return lay(at) })
	if err != nil {
		return nil, err
	}
	s.folder, s.conventions = l.Folder, l.Conventions
	return l, nil
}

// report prints problems now, or keeps them for --json.
func (s *session) report(problems ...diag.Diagnostic) {
	s.progress.stop()
	problems = s.inEdition(problems)
	s.problems.Add(problems...)
	if !s.json {
		s.printDigest(problems)
	}
}

// fail reports problems, and returns the error that ends the command.
func (s *session) fail(problems ...diag.Diagnostic) error {
	s.report(problems...)
	return errFailed
}

// verdict reports problems with their count. It returns the error that
// ends the command if there is an error among them, or a warning under --strict.
func (s *session) verdict(problems diag.List) error {
	s.report(problems.Sorted()...)
	if !s.conventions.Stops(problems, s.strict) {
		return nil
	}
	s.notef("%s.\n", s.tally(problems))
	return errFailed
}

// wrote lists a file among the outputs of --json. A relative path is one that a span would use.
func (s *session) wrote(path string) {
	if !filepath.IsAbs(path) && s.folder != nil {
		path = filepath.Join(s.folder.Home, path)
	}
	s.outputs = append(s.outputs, path)
}

// setData gives --json the command's own fields, as a struct with json tags.
func (s *session) setData(data any) { s.data = data }

// shown writes a span's file so that it opens from the working folder.
func (s *session) shown(spanFile string) string {
	if s.folder == nil || spanFile == "" || filepath.IsAbs(spanFile) {
		return spanFile
	}
	return project.Shown(filepath.Join(s.folder.Home, spanFile))
}
