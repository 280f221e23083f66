package project

import (
	"strings"
	"testing"

	"zinedeck/layout/diag"
)

func TestASyncedFoldersCopyIsAWarning(t *testing.T) {
	for _, c := range []struct {
		original, other string
		// named is what the warning calls the copy, if there is one.
		named string
	}{
		{"chapters/a.md", "chapters/a (conflicted copy 2026-12-01).md", "a (conflicted copy 2026-12-01).md"},
		{"chapters/a (draft).md", "chapters/a (draft) (Kopie mit Konflikt 2026-12-01).md", "a (draft) (Kopie mit Konflikt 2026-12-01).md"},
		{"tables/t.csv", "tables/t (Copia en conflicto 2026-12-01) (1).csv", "t (Copia en conflicto 2026-12-01) (1).csv"},
		{"cards/c.toml", "cards/c.sync-conflict-20261201-120000-AB12CD3.toml", "c.sync-conflict-20261201-120000-AB12CD3.toml"},
		{"art/map.png", "art/map_conflict-20261201-120000.png", "map_conflict-20261201-120000.png"},
		{"tables.lock", "tables[Conflict].lock", "tables[Conflict].lock"},
		{"page-budget.md", "page-budget-DESKTOP-AB12CD3.md", "page-budget-DESKTOP-AB12CD3.md"},
		{"art/map.png", "art (conflicted copy)/map.png", "art (conflicted copy)"},
		{"chapters/a.md", "chapters/b (conflict).md", ""},
		{"chapters/a.md", "chapters/a conflict.md", ""},
		{"art/map.png", "art/map (1).png", ""},
	} {
		var found []string
		_, problems := Load(makeFolder(t, "content/"+c.original, "content/"+c.other), TablesOnly, nil)
		for _, problem := range problems {
			if problem.Code == codeConflictCopy && problem.IsNewerThan(diag.Format2) {
				found = append(found, strings.Split(problem.Message, `"`)[1])
			}
		}
		if got := strings.Join(found, ", "); got != c.named {
			t.Errorf("%s beside %s: warned of %q, want %q", c.other, c.original, got, c.named)
		}
	}
}
