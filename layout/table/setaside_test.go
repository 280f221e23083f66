package table

import (
	"slices"
	"strings"
	"testing"
)

func TestCellsAreSetAsideOnlyForANamedReason(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"named rows":      {"Name,Cost\nRope,1\nLamp,2\n", ""},
		"keys":            {"Rank,Is\nace to 6,a\n7-K,b\n", "7-K, ace to 6"},
		"folds":           {"d4,Omen,D4,omen\n1,a,3,c\n2,b,4,d\n", "1, 2, 3, 4, D4, omen"},
		"a grid":          {"d66,1-3,4-6\n1-2,a,b\n3-6,c,d\n", "1-2, 1-3, 3-6, 4-6, d66"},
		"two dice":        {"d4,d6,Is\n1,1-3,a\n,4-6,b\n2-4,-,c\n", "-, 1, 1-3, 2-4, 4-6, d4, d6"},
		"a repeated head": {"Name,Cost\nRope,1\nName,Cost\nLamp,2\n", "Cost, Name"},
		"hidden columns":  {"hide: Notes\nName,Notes\nRope,long\nLamp,\n", "Notes, hide: Notes, long"},
		"a stated head":   {"Gear,,v2\nhead: 3\nName,Cost\nRope,1\nLamp,2\n", "Gear, head: 3, v2"},
		"no head":         {"head: none\nRope,1\nLamp,2\nRope,1\n", "head: none"},
		"a separator":     {"sep=;\nName;Cost\nRope;1\n", "sep=;"},
	} {
		var cells []string
		for _, cell := range mustLoad(t, "x.csv", c.text).SetAside() {
			at := cell[0].Source
			if line := strings.Split(c.text, "\n")[at.Line-1]; !strings.HasPrefix(line[at.Column-1:], cell.String()) {
				t.Errorf("%s: %q is not at %s", name, cell, at)
			}
			cells = append(cells, cell.String())
		}
		slices.Sort(cells)
		if got := strings.Join(cells, ", "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestATitleAboveTheHeadHasAMessageAndIsNotSetAside(t *testing.T) {
	table, problems := Load("x.csv", []byte("Gear,\n\nName,Cost\nRope,1\nLamp,2\n"))
	told := dumpProblems(problems)
	if len(table.SetAside()) > 0 || !strings.HasPrefix(told, "x.csv:1:1: warning:") || !strings.Contains(told, `"head: 4"`) {
		t.Errorf("set aside %q, and told\n%s", table.SetAside(), told)
	}
}
