package cli

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/rowcopy"
	"zinedeck/layout/diag"
	"zinedeck/layout/names"
	"zinedeck/layout/sentence"
)

// syncData is what sync adds to --json. It tells how things stand after any copying or accepting.
type syncData struct {
	// Document is "" if there is none.
	Document string              `json:"document"`
	Behind   []behindData        `json:"behind"`
	Sections []follow.Unfollowed `json:"sections"`
	Tables   []follow.Unfollowed `json:"tables"`
	Copied   []rowcopy.Copied    `json:"copied"`
	Done     []follow.Key        `json:"done"`
}

type behindData struct {
	follow.Key
	Line    int               `json:"line"`
	State   follow.State      `json:"state"`
	Changes []sentence.Change `json:"changes"`
}

// syncing is one run of sync.
type syncing struct {
	*session
	layout *build.Layout
	survey *follow.Survey
	data   syncData
	// wasBehind has what was behind before any copying or accepting, and need not be told again in full. It is nil in a run that does neither.
	wasBehind map[follow.Key]follow.State
}

func (s *session) syncCommand() *cobra.Command {
	var copiesTables, isDone bool
	command := &cobra.Command{
		Use:   "sync [--tables | --done] [FILE]...",
		Short: "Tell what is behind your own document",
		Long: `Save your own document of the game beside zine.toml, as design.md or design.txt.
sync tells what has changed in it, under each file that "follows" that part, and
what is in it but not yet in the zine. It also tells of pictures and typed words
whose row or term has changed. Without a flag, it writes nothing.`,
		Example: `  zinedeck sync                        after saving the new document over the old
  zinedeck sync --tables               copy its rows into the tables
  zinedeck sync --tables Weather       bring in the table of a new section
  zinedeck sync --done cook.md         this chapter is right now
  zinedeck sync --done                 everything is`,
		RunE: func(command *cobra.Command, files []string) error {
			run := &syncing{session: s, data: syncData{Copied: []rowcopy.Copied{}, Done: []follow.Key{}}}
			if err := run.resurvey(command.Context()); err != nil {
				return err
			}
			if copiesTables || isDone {
				run.wasBehind = map[follow.Key]follow.State{}
				for _, tie := range run.survey.Behind() {
					run.wasBehind[tie.Key] = tie.State
				}
			}
			if copiesTables {
				if err := run.copyTables(command.Context(), files); err != nil {
					return err
				}
			}
			if isDone {
				if err := run.change(command.Context(), files, run.accept); err != nil {
					return err
				}
			}
			if copiesTables || isDone {
				files = nil
			}
			return run.tell(files)
		},
	}
	command.Flags().BoolVar(&copiesTables, "tables", false, "copy the document's rows into the tables that follow them, and lock again those that were locked")
	command.Flags().BoolVar(&isDone, "done", false, "record that these files, or all, now agree with what they follow")
	return command
}

// resurvey lays the project out, since only that finds the notes that are placed in chapters.
func (s *syncing) resurvey(ctx context.Context) error {
	l, err := s.lay(ctx, project.Everything)
	if err != nil {
		return err
	}
	survey, problems := l.Survey()
	if problems.HasErrors() {
		return s.verdict(problems)
	}
	if s.layout == nil {
		s.report(problems...)
	}
	s.layout, s.survey = l, survey
	return nil
}

// change acts on the ties of some files, or of all, and then surveys the project again.
func (s *syncing) change(ctx context.Context, files []string, act func(ties []*follow.Tie, isAll bool) diag.List) error {
	ties, err := s.tiesOf(files)
	if err != nil {
		return err
	}
	s.report(act(ties, len(files) == 0)...)
	return s.resurvey(ctx)
}

// tiesOf returns the ties of some files or pictures, or with none, all.
func (s *syncing) tiesOf(files []string) ([]*follow.Tie, error) {
	if len(files) == 0 {
		return s.survey.Ties, nil
	}
	var chosen []*follow.Tie
	for _, written := range files {
		own := s.tiesCalled(written)
		if len(own) == 0 {
			var known []string
			for _, tie := range s.survey.Ties {
				known = append(known, tie.File, path.Base(tie.File))
			}
			return nil, s.fail(diag.Errorf(build.CodeUsage, diag.Span{}, "no file called %q follows anything", written).
				Hintf("%s", diag.DidYouMean(written, known)).Hintf("see: zinedeck sync"))
		}
		chosen = append(chosen, own...)
	}
	return slices.DeleteFunc(slices.Clone(s.survey.Ties), func(tie *follow.Tie) bool { return !slices.Contains(chosen, tie) }), nil
}

// tiesCalled takes a path, as a shell completes it, before a name alone.
func (s *syncing) tiesCalled(written string) []*follow.Tie {
	slashed := strings.ReplaceAll(written, `\`, "/")
	base := names.Fold(path.Base(slashed))
	hasBase := func(name string) bool {
		return name != "" && (names.Fold(path.Base(name)) == base || names.Fold(project.Stem(name)) == base)
	}
	for _, isMeant := range []func(*follow.Tie) bool{
		func(tie *follow.Tie) bool {
			return strings.HasSuffix("/"+path.Clean(slashed), "/"+tie.File)
		},
		func(tie *follow.Tie) bool { return hasBase(tie.File) },
		func(tie *follow.Tie) bool { return hasBase(tie.Picture) },
	} {
		if own := slices.DeleteFunc(slices.Clone(s.survey.Ties), func(tie *follow.Tie) bool { return !isMeant(tie) }); len(own) > 0 {
			return own
		}
	}
	return nil
}

// copyTables copies into some files, or all. A name may also be that of a section whose table the game lacks.
func (s *syncing) copyTables(ctx context.Context, named []string) error {
	var files []string
	for _, name := range named {
		lacking := slices.IndexFunc(s.survey.Tables, func(t follow.Unfollowed) bool {
			return names.Fold(t.Name) == names.Fold(name) || names.Fold(t.Title) == names.Fold(name)
		})
		if lacking < 0 {
			files = append(files, s.tablesFollowing(name)...)
			continue
		}
		s.report(s.carryOut(rowcopy.PlanNew(s.layout.Project, s.survey, s.survey.Tables[lacking]))...)
		if err := s.resurvey(ctx); err != nil {
			return err
		}
	}
	if len(named) > 0 && files == nil {
		return nil
	}
	return s.change(ctx, files, func(ties []*follow.Tie, _ bool) diag.List {
		return s.carryOut(rowcopy.PlanFor(s.layout.Project, s.survey, ties))
	})
}

// tablesFollowing returns the files of the tables that follow a section, or else the name as it is.
func (s *syncing) tablesFollowing(name string) (files []string) {
	for _, tie := range s.survey.Ties {
		if tie.Rows != nil && names.Fold(tie.Leader) == names.Fold(name) {
			files = append(files, tie.File)
		}
	}
	if files == nil {
		return []string{name}
	}
	return files
}

func (s *syncing) carryOut(plan rowcopy.Plan) diag.List {
	if problems := s.save(plan.Changes...); problems != nil {
		return problems
	}
	s.data.Copied = append(s.data.Copied, plan.Copied...)
	for _, copied := range plan.Copied {
		s.printf("%s %s into %s", green.of("Copied"), diag.Count(copied.Rows, "row"), copied.Table)
		switch {
		case copied.Relocked:
			s.printf(", and locked it again.\n")
		case copied.IsNew:
			s.printf(", a new table. Place it in a chapter with ![[%s]]. It is a draft until: zinedeck lock %[1]s\n", copied.Table)
		default:
			s.printf(".\n")
		}
	}
	if len(plan.Copied)+len(plan.Problems) == 0 {
		s.printf("There are no rows to copy.\n")
	}
	s.printf("\n")
	return plan.Problems
}

func (s *syncing) accept(ties []*follow.Tie, isAll bool) diag.List {
	if isAll {
		ties = nil
	}
	if problems := s.updateRecord(s.layout.Accepting(s.survey, ties)); problems != nil {
		return problems
	}
	files := map[string]bool{}
	for _, tie := range s.survey.Behind() {
		if tie.CanBeAccepted() && (isAll || slices.Contains(ties, tie)) {
			s.data.Done = append(s.data.Done, tie.Key)
			files[tie.File] = true
		}
	}
	if len(files) > 0 {
		s.printf("%s %s as right.\n\n", green.of("Recorded"), diag.Count(len(files), "file"))
	}
	return nil
}

// tell gives the account of some files, or of all. What is behind is no failure, unless under --strict.
func (s *syncing) tell(files []string) error {
	ties, err := s.tiesOf(files)
	if err != nil {
		return err
	}
	behind := slices.DeleteFunc(slices.Clone(ties), func(tie *follow.Tie) bool { return tie.State == follow.Agrees })
	s.fillData(behind)
	s.printAccount(behind, len(files) == 0)
	for _, tie := range behind {
		s.problems.Add(s.inEdition(diag.List{tie.Warning})...)
	}
	if s.conventions.Stops(s.problems, s.strict) {
		return errFailed
	}
	return nil
}

func (s *syncing) fillData(behind []*follow.Tie) {
	if document := s.survey.Document(); document != nil {
		s.data.Document = document.Path
	}
	s.data.Behind = []behindData{}
	for _, tie := range behind {
		s.data.Behind = append(s.data.Behind, behindData{tie.Key, tie.Warning.Span.Line, tie.State, append([]sentence.Change{}, tie.Changes...)})
	}
	s.data.Sections = append([]follow.Unfollowed{}, s.survey.Sections...)
	s.data.Tables = append([]follow.Unfollowed{}, s.survey.Tables...)
	s.setData(s.data)
}
