package project

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/flow"
	"zinedeck/layout/impose"
	"zinedeck/layout/markdown"
	"zinedeck/layout/resolve"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// NewestFormat is that of the zine.toml that "zinedeck init" writes.
const NewestFormat = 3

// Conventions is all that the format number in zine.toml decides. Nothing else reads that
// number. The zero value of each switch is what format 1 does.
type Conventions struct {
	format int
	// Text is how bytes become text.
	Text source.Options
	// Markdown is how chapters are read.
	Markdown markdown.Options
	Resolve  resolve.Options
	// Composition is how pages are made.
	Composition flow.Composition
	// Tables is how spreadsheets are read.
	Tables table.Options
	// RevisedThemes takes the built-in themes with their later changes.
	RevisedThemes bool
	// LargeType takes text of 14 pt or more for large print, with fewer columns and no smaller styles.
	LargeType bool
	// TallCapitals keeps capitals at full size among the small ones of a font that has none.
	TallCapitals bool
	// TypewriterLetters joins no letters in a font of fixed width.
	TypewriterLetters bool
	// LocalLabels prints zinedeck's own words in the project's language. The titles of callouts are in it regardless.
	LocalLabels bool
	// PageSize is how large a booklet prints, unless [print] says.
	PageSize impose.PageSize
}

// conventionsOf returns the row for a format. Each format is the one before it, with some more switches on.
func conventionsOf(format int) Conventions {
	c := Conventions{format: format}
	if format >= diag.Format2 {
		c.Markdown = markdown.Options{TypedNumbers: true, Website: true, TitleHeads: true, Lookups: true, DesignMarks: true, RowLines: true}
		c.Resolve = resolve.Options{ForgiveDeadLinks: true, LookupsInTitles: true}
		c.Tables.KeepLines = true
		c.Composition = flow.Format2()
		c.RevisedThemes = true
		c.PageSize = impose.TrueSize
	}
	if format >= diag.Format3 {
		c.Text.OnlyUnicode = true
		c.Markdown.TableForms = true
		c.Composition = flow.Format3()
		c.Tables.LocalDecimalMark = true
		c.LocalLabels = true
		c.LargeType = true
		c.TallCapitals = true
		c.TypewriterLetters = true
		c.Markdown.Illustrations = true
		c.Markdown.CleanPictures = true
		c.Markdown.Index = true
		c.Markdown.PagePictures = true
		c.Markdown.Classes = true
		c.Markdown.ChapterType = true
		c.Markdown.UntitledCallouts = true
		c.Resolve.PageLookups = true
		c.Resolve.ColumnHeadings = true
		c.Resolve.StandInTitles = true
	}
	return c
}

// NewestConventions are those of a new project.
func NewestConventions() Conventions { return conventionsOf(NewestFormat) }

// Counted returns the problems that --strict holds against a project: all but the warnings that are newer than its format.
func (c Conventions) Counted(problems diag.List) diag.List {
	return slices.DeleteFunc(slices.Clone(problems), func(d diag.Diagnostic) bool { return d.IsNewerThan(c.format) })
}

// Stops reports whether problems keep files from being written.
func (c Conventions) Stops(problems diag.List, strict bool) bool {
	return problems.HasErrors() || strict && len(c.Counted(problems)) > 0
}
