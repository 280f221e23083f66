package rowcopy

import (
	"strconv"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/table"
)

// PlanNew gives one of the document's tables that the game lacks a file of its own, which follows it.
func PlanNew(p *project.Project, survey *follow.Survey, lacking follow.Unfollowed) Plan {
	name := p.NewName(project.TableFile, lacking.Name, ".md")
	text := "---\ntitle: " + strconv.Quote(lacking.Name) + "\nfollows: " + strconv.Quote(lacking.Name) + "\n---\n\n" + lacking.Markdown + "\n"
	t, problems := table.Read(p.Path(name), []byte(text), p.TableOptions())
	for _, fault := range problems {
		if fault.Severity == diag.Error {
			at := diag.Span{File: survey.Document().Path, Line: lacking.Line}
			return Plan{Problems: diag.List{brokenRows(at, project.Stem(name), fault)}}
		}
	}
	return Plan{
		Changes: []project.Change{{Name: name, After: []byte(text)}},
		Copied:  []Copied{{Table: t.Name, Rows: len(t.Rows), IsNew: true}},
	}
}
