package table

import (
	"errors"
	"path"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/internal/workbook"
	"zinedeck/layout/source"
)

// codeBadWorkbook is an .xlsx file, or a cell in it, that cannot be read.
const codeBadWorkbook diag.Code = "bad-workbook"

// sheetChoice is what front matter says of a workbook.
type sheetChoice struct {
	// name is the setting "sheet", and hidden the setting "hidden".
	name, hidden setting
}

// readWorkbook returns the sheet that is named, or else the first visible one that is most like a table.
func (o Options) readWorkbook(file string, raw []byte, choice sheetChoice) (*grid, diag.List) {
	book, err := workbook.Open(raw, workbook.Options{
		Limits:       workbook.Limits{Rows: maxRows + mostAboveBody, Columns: maxSheetColumns, Text: source.MaxBytes},
		Language:     o.Language,
		DecimalPoint: !o.LocalDecimalMark,
	})
	if err != nil {
		return nil, unreadable(file, err)
	}
	wanted := choice.name.value
	var names []string
	var sheets []*sheet
	for i, tab := range book.Tabs {
		names = append(names, tab.Name)
		isCandidate := wanted == "" && !tab.Hidden
		if !isCandidate && !strings.EqualFold(strings.TrimSpace(tab.Name), wanted) {
			continue
		}
		cells, err := book.Read(tab)
		if err != nil {
			return nil, unreadable(file, err)
		}
		s := o.newSheet(file, tab.Name, cells, choice.hidden)
		isSummary := i == 0 && len(book.Tabs) > 1 && s.isExportSummary()
		if !isCandidate || !s.isBlank() && !isSummary {
			sheets = append(sheets, s)
		}
	}
	switch {
	case len(sheets) == 0 && wanted != "":
		return nil, diag.List{diag.Errorf(diag.BadSetting, choice.name.at, "%s has no sheet called %q", path.Base(file), wanted).
			Hintf("%s", diag.DidYouMean(wanted, names)).Hintf("it has %s", diag.Join(names, "and"))}
	case len(sheets) == 0:
		return &grid{file: file}, nil
	}
	chosen := slices.MaxFunc(sheets, func(a, b *sheet) int { return int(a.likeness - b.likeness) })
	if wanted != "" && len(book.Tabs) > 1 {
		chosen.grid.sheet = chosen.name
	}
	problems := append(chosen.grid.onSheet(chosen.problems), passedOver(chosen, sheets)...)
	if chosen.refused {
		return nil, problems
	}
	return chosen.grid, problems
}

func unreadable(file string, err error) diag.List {
	at := diag.Span{File: file}
	switch {
	case errors.Is(err, workbook.ErrTooBig):
		return diag.List{diag.Errorf(diag.OverLimit, at, "this workbook unpacks to more than the limit of %d MB", workbook.MaxUnpacked>>20).
			Hintf("copy the table alone into a new workbook")}
	case errors.Is(err, workbook.ErrSealed):
		return diag.List{diag.Errorf(codeBadWorkbook, at, "this workbook has a password, or is in Excel's old .xls format").
			Hintf("save it as .xlsx with no password, or as CSV UTF-8")}
	}
	return diag.List{diag.Errorf(codeBadWorkbook, at, "this file is damaged, or is not an Excel workbook").
		Hintf("save it again as .xlsx or as CSV UTF-8; renaming a file does not convert it")}
}

func passedOver(chosen *sheet, sheets []*sheet) diag.List {
	var others []string
	for _, s := range sheets {
		if s != chosen {
			others = append(others, s.name)
		}
	}
	if others == nil {
		return nil
	}
	file := chosen.grid.file
	return diag.List{diag.Warningf(codeOutsideTable, diag.Span{File: file}, "only the sheet %q is read, not %s", chosen.name, diag.Join(others, "or")).
		Hintf(`for each sheet that is a table, save a Markdown file beside this with the front matter "from: %s" and "sheet: %s"`, path.Base(file), chosen.name).
		Hintf("or hide a sheet of notes")}
}
