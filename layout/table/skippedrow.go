package table

import "zinedeck/layout/diag"

// codeSkippedRow is a row above the head, which is not printed, and which no setting accounts for.
const codeSkippedRow diag.Code = "skipped-row"

// skippedRows warns of each row above the head that is no setting.
func (g *grid) skippedRows(a arrangement) (problems diag.List) {
	for _, row := range a.above {
		if !row.isProperty() {
			problems.Add(g.skippedRow(row, a.head))
		}
	}
	return problems
}

func (g *grid) skippedRow(row, head gridRow) diag.Diagnostic {
	const asTitle = `"title:" at the start of this row`
	if head.filled() == 0 {
		return diag.Warningf(codeSkippedRow, row.source, "this row is above the table, and is not printed").
			HintEither("if it is the table's title, write "+asTitle, "if it is the table's title, type it as that, and empty this row").NewIn(diag.Format3)
	}
	problem := diag.Warningf(codeSkippedRow, row.source, "this row is not printed, because %s is taken for the table's head", diag.Line(head.source))
	if couldBeHead(row, g.rows[g.indexOfLine(head.source.Line)]) {
		problem.Code = codeOutsideTable // as it has been since format 1
	} else {
		problem = problem.NewIn(diag.Format3)
	}
	problem = problem.Hintf("if that is right, %s", g.place.writeHead(head))
	if row.filled() > 1 {
		return problem.Hintf("if this row is the head, %s", g.place.writeHead(row)).
			Hintf("if the table has no head, %s", g.place.write("head: "+noHead))
	}
	return problem.Hintf("if the table has no head, %s%s", g.place.write("head: "+noHead), diag.Advice(", and "+asTitle, "", diag.NoAction))
}

// couldBeHead reports whether a row above the head has as good a claim. If it is the real one,
// what we took for the head is a row with a bad key.
func couldBeHead(row, head gridRow) bool {
	return row.filled() > 1 && row.first() == head.first() && (row.headsKeys() || !head.headsKeys() && row.filled() >= head.filled())
}
