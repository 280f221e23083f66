package table

import (
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
)

const (
	// codeDuplicateKey is two rows with the same key.
	codeDuplicateKey diag.Code = "duplicate-key"
	// codeOverlappingKeys is two rows whose different keys share an outcome.
	codeOverlappingKeys diag.Code = "overlapping-keys"
	// codeMissingKey is an outcome that no row covers.
	codeMissingKey diag.Code = "missing-key"
)

// mostKeyFaults keeps a wrong file from flooding the terminal.
const mostKeyFaults = 100

// checkCoverage holds that each outcome is in exactly one row. A gap is usually the other half of
// a doubled or unreadable key, and is then told as a hint on that, not as an error of its own.
// A hint proposes a key only where that one change mends the fault.
func (t *Table) checkCoverage(badKeys diag.List) (problems diag.List) {
	missing, clashes := t.index()
	gap, alone := "", len(badKeys)+len(clashes) == 1
	if !missing.IsEmpty() && len(t.Rows) > 0 {
		gap = "no row covers " + missing.Key()
	}
	for _, bad := range badKeys {
		bad = bad.Hintf("%s", gap)
		if alone && gap != "" && bad.Code == codeBadKey {
			bad = bad.Hintf("change this key to %q", missing.Key())
		}
		problems.Add(bad)
	}
	for _, pair := range clashes {
		problems.Add(t.clash(&t.Rows[pair[0]], &t.Rows[pair[1]], missing, alone))
	}
	if !missing.IsEmpty() && len(problems) == 0 {
		problems.Add(t.gap(missing))
	}
	return problems[:min(len(problems), mostKeyFaults)]
}

// index notes each outcome's row. It returns the outcomes that have none, and pairs each row that shares one with an earlier.
func (t *Table) index() (missing deck.Outcomes, clashes [][2]int) {
	t.rowOf = map[int]int{}
	var covered deck.Outcomes
	for i, row := range t.Rows {
		if shared := row.outcomes.Intersect(covered); !shared.IsEmpty() {
			clashes = append(clashes, [2]int{t.rowOf[shared.First()], i})
		}
		for number := range row.outcomes.Without(covered).Numbers() {
			t.rowOf[number] = i
		}
		covered = covered.Union(row.outcomes)
	}
	return t.domain.All().Without(covered), clashes
}

func (t *Table) clash(other, row *Row, missing deck.Outcomes, alone bool) diag.Diagnostic {
	problem := diag.Errorf(codeDuplicateKey, row.Source, "%s has two rows", row.outcomes.Describe())
	hint := diag.Phrasef("the other %s is on %s", row.outcomes.Key(), diag.Line(other.Source))
	if !other.outcomes.Equal(row.outcomes) {
		problem = diag.Errorf(codeOverlappingKeys, row.Source, "%s and %s both cover %s", other.Key, row.Key, row.outcomes.Intersect(other.outcomes).Describe())
		hint = diag.Phrasef("%s is on %s", other.Key, diag.Line(other.Source))
	}
	if !missing.IsEmpty() {
		hint = diag.Phrasef("no row covers %s; %s", missing.Key(), hint)
	}
	problem = problem.Hintf("%s", hint)
	if !alone {
		return problem
	}
	mended := row.outcomes.Union(missing)
	for i := range t.Rows {
		if &t.Rows[i] != row {
			mended = mended.Without(t.Rows[i].outcomes)
		}
	}
	if mended.IsEmpty() {
		return problem.Hintf("take this row out")
	}
	return problem.Hintf("change this key to %q", mended.Key())
}

// gap is told at the row after which the first missing outcome belongs, or else at the first.
func (t *Table) gap(missing deck.Outcomes) diag.Diagnostic {
	at, beside := t.Source, 0
	for number := range t.domain.All().Numbers() {
		if number == missing.First() {
			break
		}
		beside = t.rowOf[number]
		at = t.Rows[beside].Source
	}
	row := t.Rows[beside]
	problem := diag.Errorf(codeMissingKey, at, "no row covers %s", missing.Describe())
	// A key of several parts is sound, but no help to a reader.
	if wider := row.outcomes.Union(missing).Key(); !strings.Contains(wider, ",") {
		return problem.Hintf("add a row with the key %q, or change the key on %s to %q", missing.Key(), diag.Line(row.Source), wider)
	}
	return problem.Hintf("add a row with the key %q", missing.Key())
}
