package parsing

import "zinedeck/layout/diag"

const (
	// MaxColumns is the most columns that a table may have.
	MaxColumns = 64
	// MaxNesting is how deep blocks, or styles, may lie within one another.
	MaxNesting = 32
)

// TooManyColumns refuses a table that is wider than MaxColumns.
func TooManyColumns(at diag.Span) diag.Diagnostic {
	return diag.Errorf(diag.OverLimit, at, "this table is over the limit of %d columns", MaxColumns).
		Hintf("split it into narrower tables")
}

// TooDeep refuses what is nested deeper than MaxNesting.
func TooDeep(at diag.Span) diag.Diagnostic {
	return diag.Errorf(diag.OverLimit, at, "this is nested deeper than the limit of %d levels", MaxNesting).
		Hintf("use fewer lists, quotations, columns or styles within one another")
}
