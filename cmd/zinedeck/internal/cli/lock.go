package cli

import (
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/table"
)

// lockData is what lock adds to --json: names of tables, by what became of them.
type lockData struct {
	Locked    []string `json:"locked"`
	Unchanged []string `json:"unchanged"`
	Forgotten []string `json:"forgotten"`
	Drafts    []string `json:"drafts"`
}

func (s *session) lockCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "lock [TABLE]...",
		Short: "Accept tables as they now stand",
		Long: `Record tables in tables.lock. From then on, a change to one of their rows fails
the build, and shows the old and new wording, until you lock the table again.

With no name, lock takes every table but the drafts. Naming a draft accepts it.`,
		Example: `  zinedeck lock                        accept every change that you meant to make
  zinedeck lock weather                accept one table, even if it is a draft`,
		ValidArgsFunction: s.completeTopic("tables"),
		RunE: func(command *cobra.Command, args []string) error {
			at, err := s.locate()
			if err != nil {
				return err
			}
			p, problems := s.loadTables(at)
			if p.Lock == nil {
				return s.verdict(problems)
			}
			tables, gone, err := tablesToLock(s.reporter, p, args)
			if err != nil {
				return err
			}
			if err := s.verdict(withoutOtherTables(problems, p, tables)); err != nil {
				s.notef("Nothing was locked.\n")
				return err
			}
			if err := command.Context().Err(); err != nil {
				return err
			}
			return lockTables(s.reporter, p, tables, gone)
		},
	}
}

// tablesToLock returns the tables that are meant, and the names in the lock whose files are gone.
func tablesToLock(r *reporter, p *project.Project, names []string) (tables []*table.Table, gone []string, _ error) {
	var known []string
	for _, t := range p.Tables {
		known = append(known, t.Name)
	}
	gone = slices.DeleteFunc(p.Lock.Names(), func(name string) bool { return slices.Contains(known, name) })
	meant := map[string]bool{}
	for _, written := range names {
		// The shell completes paths, so take "content/tables/x.md" too.
		base := norm.NFC.String(path.Base(strings.ReplaceAll(written, `\`, "/")))
		all := slices.Concat(known, gone)
		i := slices.IndexFunc(all, func(name string) bool { return strings.EqualFold(name, base) })
		if i < 0 {
			i = slices.IndexFunc(all, func(name string) bool { return strings.EqualFold(name+path.Ext(base), base) })
		}
		if i < 0 {
			return nil, nil, r.fail(diag.Errorf(build.CodeUsage, diag.Span{}, "there is no table called %q", written).
				Hintf("%s", diag.DidYouMean(base, all)).Hintf("see: zinedeck list tables"))
		}
		meant[all[i]] = true
	}
	for _, t := range p.Tables {
		switch {
		case meant[t.Name] && p.Inherits(t):
			return nil, nil, r.fail(diag.Errorf(build.CodeUsage, diag.Span{}, "the edition %s has no table %q of its own", p.Edition, t.Name).
				Hintf("to lock the game's, leave out --edition"))
		case meant[t.Name], len(names) == 0 && !t.Draft && !p.Inherits(t):
			tables = append(tables, t)
		}
	}
	return tables, slices.DeleteFunc(gone, func(name string) bool { return len(names) > 0 && !meant[name] }), nil
}

// withoutOtherTables lets a sound table be locked while another is half written.
func withoutOtherTables(problems diag.List, p *project.Project, chosen []*table.Table) diag.List {
	others := map[string]bool{}
	for _, t := range p.Tables {
		others[t.Source.File] = !slices.Contains(chosen, t)
	}
	return slices.DeleteFunc(problems, func(d diag.Diagnostic) bool { return others[d.Span.File] })
}

func lockTables(r *reporter, p *project.Project, tables []*table.Table, gone []string) error {
	data := lockData{Locked: []string{}, Unchanged: []string{}, Forgotten: append([]string{}, gone...), Drafts: []string{}}
	var rows [][]styled
	for _, t := range tables {
		state := stateOf(p.Lock, t)
		if state == stateLocked {
			data.Unchanged = append(data.Unchanged, t.Name)
			continue
		}
		news := map[tableState]string{stateDraft: ", a draft no longer", stateChanged: ", as it now stands"}[state]
		data.Locked = append(data.Locked, t.Name)
		rows = append(rows, []styled{green.of("Locked"), plain.of(t.Name), plain.of(diag.Count(len(t.Rows), "row") + news)})
	}
	for _, name := range gone {
		rows = append(rows, []styled{yellow.of("Forgot"), plain.of(name), plain.of("its file is gone")})
	}
	// The sync record takes over the old wording that the lock gives up. It is saved first, so that a failure loses none.
	if problems := r.updateRecord(build.Watching(p)); problems != nil {
		return r.fail(problems...)
	}
	name, problems := p.Relock(tables, gone)
	if problems != nil {
		return r.fail(problems...)
	}
	if name != "" {
		r.wrote(name)
	}
	data.Drafts = append(data.Drafts, slices.DeleteFunc(p.Drafts(), p.Lock.Has)...)
	r.setData(data)
	r.table("", rows)
	switch {
	case len(data.Unchanged) > 0:
		r.printf("%s already locked, and unchanged.\n", diag.Count(len(data.Unchanged), "table"))
	case p.Edition != "" && rows == nil:
		r.printf("The edition has no tables of its own to lock. For the game's, leave out --edition.\n")
	case len(p.Tables)+len(gone) == 0:
		r.printf("The project has no tables to lock.\n")
	}
	if len(data.Drafts) > 0 {
		r.printf("%s left unlocked: %s. Name one to accept it.\n", diag.Count(len(data.Drafts), "draft"), strings.Join(data.Drafts, ", "))
	}
	return nil
}
