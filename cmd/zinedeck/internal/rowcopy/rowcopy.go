// Package rowcopy copies the rows of the designer's document into the tables that follow them.
//
// It writes nothing itself. It rewrites each table's text, reads the project again as it would then be, and proposes
// only those changes that give the document's rows.
package rowcopy

import (
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// codeNotCopied is a table whose rows must be copied by hand, or that has lost a cell of its own with a row.
const codeNotCopied diag.Code = "not-copied"

// Plan is what copying comes to.
type Plan struct {
	// Changes are to the tables, the lock and the record, and must be made together.
	Changes []project.Change
	Copied  []Copied
	// Problems has an error for each table that is left as it is.
	Problems diag.List
}

// Copied is a table that takes the document's rows.
type Copied struct {
	Table string `json:"table"`
	// Rows counts those that differed.
	Rows     int  `json:"rows"`
	Relocked bool `json:"relocked"`
	IsNew    bool `json:"new"`
}

// rewritten is a table's file with the document's rows, not yet read again.
type rewritten struct {
	tie      *follow.Tie
	change   project.Change
	warnings diag.List
}

// PlanFor copies the rows of those among some ties that are tables and differ.
func PlanFor(p *project.Project, survey *follow.Survey, ties []*follow.Tie) (plan Plan) {
	var tried []rewritten
	for _, tie := range ties {
		if tie.State != follow.RowsDiffer {
			continue
		}
		r, refusal := rewrite(p, tie)
		plan.Problems.Add(refusal...)
		if refusal == nil {
			tried = append(tried, r)
		}
	}
	if tried == nil {
		return plan
	}
	lock := project.Change{Name: p.NameFor(project.LockFile)}
	lock.Before, _ = p.Raw(lock.Name) // Loading tells why it cannot be read.
	after, faults := loadWith(p, lock, tried)
	if after.Lock == nil {
		return Plan{Problems: faults}
	}
	stillDiffering := build.SurveyTables(after).Behind()
	var replaced []table.Wording
	for _, r := range tried {
		old := r.tie.Rows.Table
		t := after.TablesByName()[old.Name]
		if refusal := r.judge(t, faults, stillDiffering); refusal != nil {
			plan.Problems.Add(refusal...)
			continue
		}
		isLocked := after.Lock.Has(t.Name)
		if isLocked {
			after.Lock.Accept(t)
			lock.After = after.Lock.Bytes()
		}
		plan.Problems.Add(r.warnings...)
		plan.Changes = append(plan.Changes, r.change)
		plan.Copied = append(plan.Copied, Copied{Table: t.Name, Rows: len(r.tie.Changes), Relocked: isLocked})
		replaced = append(replaced, old.Wording())
	}
	if lock.After != nil {
		plan.Changes = append(plan.Changes, lock)
	}
	if replaced == nil {
		return plan
	}
	record, problems := p.SyncRecordChange(func(r *follow.Record) { survey.Watch(r, replaced...) })
	if problems != nil {
		return Plan{Problems: problems}
	}
	plan.Changes = append(plan.Changes, record)
	return plan
}

func loadWith(p *project.Project, lock project.Change, tried []rewritten) (*project.Project, diag.List) {
	files := map[string][]byte{}
	if lock.Before != nil {
		files[lock.Name] = lock.Before
	}
	for _, r := range tried {
		files[r.change.Name] = r.change.After
	}
	folder, _ := project.Open(p.Location) // It has been listed once already.
	return project.Load(folder.With(files), project.TablesOnly, nil)
}

func rewrite(p *project.Project, tie *follow.Tie) (rewritten, diag.List) {
	t := tie.Rows.Table
	r := rewritten{tie: tie, change: project.Change{Name: p.Name(t.Source.File)}}
	if strings.EqualFold(path.Ext(r.change.Name), ".xlsx") {
		return r, r.refuse("it is in a workbook, which zinedeck does not write")
	}
	r.change.Before, _ = p.Raw(r.change.Name) // Without them, the change is refused when it is made.
	text, isRead := source.ReadVerbatim(r.change.Before)
	if !isRead {
		return r, r.refuse("its file is not saved as UTF-8")
	}
	reading := draft.Reading{Role: project.TableFile, Markdown: p.Conventions.Markdown, Tables: p.TableOptions(), Table: t}
	own := draft.Open(text.Text, draft.Place{File: r.change.Name, Line: t.Source.Line, Column: 1, Scope: draft.Table}, reading)
	theirs := draft.Open(tie.Rows.Markdown+"\n", draft.Place{File: "table.md", Scope: draft.Table}, draft.Reading{Markdown: reading.Markdown})
	if own.Shape != draft.GridShape || theirs.Shape != draft.GridShape {
		return r, r.refuse("one of the two is not written in rows and columns")
	}
	rows, lost := merged(t, own, theirs)
	for _, cell := range lost {
		r.warnings.Add(diag.Warningf(codeNotCopied, t.Source, "the hidden cell %q has gone with its row, which the document no longer has", cell).NewIn(diag.Format3))
	}
	filled := withWiderRule(own.Fill(rows), own.First, len(rows[0].Cells)-len(own.Labels))
	raw, fits := text.Rewrite(filled)
	if !fits {
		raw = text.RewriteUTF8(filled)
	}
	r.change.After = raw
	return r, nil
}

var rule = lazy.Pattern(`^[\s|:-]*-[\s|:-]*\|\s*$`)

// withWiderRule gives the rule under a Markdown table's head, which is on a line counted from 1, some more columns.
func withWiderRule(text string, headLine, more int) string {
	lines := strings.Split(text, "\n")
	if headLine < len(lines) && rule().MatchString(lines[headLine]) {
		lines[headLine] += strings.Repeat("---|", more)
	}
	return strings.Join(lines, "\n")
}

// judge refuses a table that, as it would be read after the change, has an error or lacks the document's rows.
func (r rewritten) judge(t *table.Table, faults diag.List, behind []*follow.Tie) diag.List {
	for _, fault := range faults {
		if fault.Severity == diag.Error && fault.Span.File == r.tie.Rows.Table.Source.File {
			return diag.List{brokenRows(r.tie.Rows.At, r.tie.Rows.Table.Name, fault)}
		}
	}
	if t == nil || slices.ContainsFunc(behind, func(tie *follow.Tie) bool { return tie.Key == r.tie.Key }) {
		return r.refuse("the two are laid out too differently")
	}
	return nil
}

func brokenRows(at diag.Span, name string, fault diag.Diagnostic) diag.Diagnostic {
	return diag.Errorf(codeNotCopied, at, "these rows were not copied to %q, because %s", name, fault.Message).
		Hintf("mend the table in your document, and copy again")
}

func (r rewritten) refuse(because string) diag.List {
	rows := r.tie.Rows
	return diag.List{diag.Errorf(codeNotCopied, rows.Table.Source, "the document's rows were not copied to %q, because %s", rows.Table.Name, because).
		Hintf("copy them yourself, from the section %q", r.tie.Leader)}
}
