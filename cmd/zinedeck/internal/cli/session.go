package cli

import (
	"context"
	"io"
	"os"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// session is one run of the program. It has the commands, and finds and loads the project for them.
// A command prints results with printf and table, problems with report, and gives --json its data with setData.
type session struct {
	*reporter
	// dir and edition are the flags that say where the project is.
	dir, edition string
	// begun is set once the command line is accepted.
	begun bool
}

func newSession(stdout, stderr io.Writer) *session {
	return &session{reporter: &reporter{console: newConsole(stdout, stderr)}, dir: "."}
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
