package editor

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/rowcopy"
	"zinedeck/layout/diag"
)

// surveyed is the files as they now are, with how they stand.
func (ws workspace) surveyed() (*build.Layout, *follow.Survey, error) {
	l := ws.current()
	survey, problems := l.Survey()
	return l, survey, firstErrorIn(l.Project, problems)
}

// addRecord adds to a step an update of what agrees with what.
func (s *step) addRecord(p *project.Project, update func(*follow.Record)) error {
	change, problems := p.SyncRecordChange(update)
	s.changes = append(s.changes, change)
	return firstError(problems)
}

// takeDocument saves a document over the last.
func (k recordKeeper) takeDocument(r upload) (history, error) {
	l := k.current()
	if l.Edition != "" {
		return history{}, refusef(impossible, "An edition follows the game, so a new document goes to the game itself.")
	}
	if _, problems := project.ReadDesign(r.Name, r.Data, l.Conventions); problems.HasErrors() {
		return history{}, firstError(problems)
	}
	name, _ := l.DesignName() // One that is named and missing is made.
	name = cmp.Or(name, project.NewDesignName(l.Settings.Design, r.Name))
	old, err := l.Raw(name)
	if err != nil {
		return history{}, refusef(impossible, "%s cannot be read: %v.", l.Path(name), project.Cause(err))
	}
	s := step{what: "the new document", news: "Saved " + r.Name + " as " + path.Base(name)}
	s.changes = []project.Change{{Name: name, Before: old, After: append([]byte{}, r.Data...)}}
	// The last document's words are what the new one's are shown against.
	survey, _ := l.Survey()
	if err := s.addRecord(l.Project, func(record *follow.Record) { survey.Watch(record) }); err != nil {
		return history{}, err
	}
	return k.take(s)
}

// tiesRequest names some ties. None means all.
type tiesRequest struct {
	Keys []follow.Key `json:"keys"`
}

func (r tiesRequest) among(survey *follow.Survey) []*follow.Tie {
	return slices.DeleteFunc(survey.Behind(), func(tie *follow.Tie) bool { return len(r.Keys) > 0 && !slices.Contains(r.Keys, tie.Key) })
}

// copyRequest may name, by its line in the document, a table that the game lacks.
type copyRequest struct {
	tiesRequest
	Line int `json:"line"`
}

func (r copyRequest) plan(p *project.Project, survey *follow.Survey) rowcopy.Plan {
	if r.Line == 0 {
		return rowcopy.PlanFor(p, survey, r.among(survey))
	}
	if i := slices.IndexFunc(survey.Tables, func(t follow.Unfollowed) bool { return t.Line == r.Line }); i >= 0 {
		return rowcopy.PlanNew(p, survey, survey.Tables[i])
	}
	return rowcopy.Plan{}
}

// copyRows does what "zinedeck sync --tables" does. It copies all that are asked for, or none.
func (k recordKeeper) copyRows(r copyRequest) (history, error) {
	l, survey, err := k.surveyed()
	if err != nil {
		return history{}, err
	}
	plan := r.plan(l.Project, survey)
	if err := firstErrorIn(l.Project, plan.Problems); err != nil {
		return history{}, err
	}
	if plan.Copied == nil {
		return k.idle("There are no rows to copy"), nil
	}
	var tables []string
	for _, copied := range plan.Copied {
		tables = append(tables, copied.Table)
	}
	news := []string{"Copied the rows into " + diag.Join(tables, "and")}
	if plan.Copied[0].IsNew {
		news[0] += ", a new table. To print it, click the words that it should follow, and choose Insert"
	}
	for _, warning := range plan.Problems {
		news = append(news, warning.Message)
	}
	return k.take(step{what: "the copying of rows", news: strings.Join(news, "; "), changes: plan.Changes})
}

// accept does what "zinedeck sync --done" does.
func (k recordKeeper) accept(r tiesRequest) (history, error) {
	l, survey, err := k.surveyed()
	if err != nil {
		return history{}, err
	}
	var ties []*follow.Tie
	what := "everything"
	if len(r.Keys) > 0 {
		ties, what = r.among(survey), l.TitleOf(cmp.Or(r.Keys[0].Picture, r.Keys[0].File))
		if r.Keys[0].Kind == follow.SectionLeader && r.Keys[0].Picture == "" {
			what = "“" + r.Keys[0].Leader + "” in " + what
		}
		if len(ties) == 0 {
			return k.idle("That is no longer behind"), nil
		}
	}
	s := step{what: "recording " + what + " as right", news: "Recorded " + what + " as right"}
	if err := s.addRecord(l.Project, l.Accepting(survey, ties)); err != nil {
		return history{}, err
	}
	return k.take(s)
}
