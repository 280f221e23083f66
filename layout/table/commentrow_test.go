package table

import (
	"slices"
	"testing"

	"zinedeck/layout/diag"
)

func TestARowThatStartsLikeACommentStaysAndWarns(t *testing.T) {
	const head = "Name,Cost\nRope,1\nLamp,2\nNet,3\n"
	for _, c := range []struct {
		sheet, rows string
		warned      []int
	}{
		{head + "# weapons\nAxe,4\n#Oar,5", "Rope|Lamp|Net|# weapons|Axe|#Oar", []int{5, 7}},
		{head + `"# old, cut",`, "Rope|Lamp|Net|# old, cut", []int{5}},
		{"Name\tCost\nRope\t1\n  ## old\nLamp\t2", "Rope|## old|Lamp", []int{3}},
		{head + `\# of players,4`, "Rope|Lamp|Net|# of players", nil},
		{head + "%% weapons %%\n%% Oar %%,%% 5 %%", "Rope|Lamp|Net", nil},
		{head + "#1 fan,4\n#c8372d,5\nOar,# x", "Rope|Lamp|Net|#1 fan|#c8372d|Oar", nil},
		{"Tag,Cost\n#fast,1\n#slow,2", "#fast|#slow", nil},
	} {
		table, problems := Load("x.csv", []byte(c.sheet))
		var warned []int
		for _, problem := range problems {
			warned = append(warned, problem.Span.Line)
			if problem.Code != codeCommentRow || !problem.IsNewerThan(diag.Format2) {
				t.Errorf("%q is told %s", c.sheet, problem)
			}
		}
		if keysOf(table) != c.rows || !slices.Equal(warned, c.warned) {
			t.Errorf("%q gives %s with %s", c.sheet, keysOf(table), dumpProblems(problems))
		}
	}
}
