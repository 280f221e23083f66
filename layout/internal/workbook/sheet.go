package workbook

import (
	"errors"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Sheet is the cells of a worksheet. Rows and columns count from 1, as a spreadsheet's do.
type Sheet struct {
	// Rows are in order. Blank ones may be absent.
	Rows          []Row
	HiddenColumns []int
	Merges        []Merge
	// Cut is set if the last row is past the limit of rows or of columns. The rest is then unread, and no cell is formatted.
	Cut bool
}

// Row has a cell for each column, from A on.
type Row struct {
	Number int
	Hidden bool
	Cells  []Cell
}

// Merge is a cell that reaches down over the rows below it.
type Merge struct{ Column, Top, Bottom int }

// Read returns the cells of a sheet.
func (b *Book) Read(tab Tab) (sheet *Sheet, err error) {
	defer catch(&err)
	sheet, err = b.stream(tab.key)
	if errors.As(err, &excelize.ErrSheetNotExist{}) && b.incomplete {
		return nil, ErrTooBig
	}
	if err != nil || sheet.Cut {
		return sheet, err
	}
	// From here on, excelize holds the whole sheet in memory.
	defer b.file.Sheet.Clear()
	if sheet.Merges, err = b.takeMerges(tab.key); err != nil {
		if len(sheet.Rows) == 0 && strings.Contains(err.Error(), "not a worksheet") { // a chart on a tab of its own
			return sheet, nil
		}
		return nil, err
	}
	width := 0
	for _, row := range sheet.Rows {
		width = max(width, len(row.Cells))
	}
	if sheet.HiddenColumns, err = b.hiddenColumns(tab.key, min(width, b.options.Columns)); err != nil {
		return nil, err
	}
	for i := range sheet.Rows {
		if err := b.showRow(tab.key, &sheet.Rows[i]); err != nil {
			return nil, err
		}
	}
	return sheet, nil
}

// stream reads what is stored in each cell, a row at a time, so that a sheet past the limits is never held whole.
func (b *Book) stream(key string) (*Sheet, error) {
	rows, err := b.file.Rows(key)
	if err != nil {
		return nil, err
	}
	limits := b.options.Limits
	sheet := &Sheet{}
	var filledRows, cells, text int
	for number := 1; !sheet.Cut && rows.Next(); number++ {
		stored, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		if len(stored) == 0 && number > limits.Rows {
			continue
		}
		row := Row{Number: number, Hidden: rows.GetRowOpts().Hidden, Cells: make([]Cell, len(stored))}
		lastFilled := 0
		for i, value := range stored {
			row.Cells[i] = Cell{Shown: value, Stored: value}
			text += len(value)
			if strings.TrimSpace(value) != "" {
				lastFilled = i + 1
			}
		}
		cells += len(stored)
		if text > limits.Text || cells > (limits.Rows+1)*limits.Columns {
			return nil, ErrTooBig
		}
		if lastFilled > 0 {
			filledRows++
		}
		sheet.Rows = append(sheet.Rows, row)
		sheet.Cut = filledRows > limits.Rows || lastFilled > limits.Columns
	}
	return sheet, rows.Close()
}

// takeMerges returns the merged cells, and unmerges them: excelize would search them all for each cell that is asked for.
func (b *Book) takeMerges(key string) (merges []Merge, err error) {
	const withoutValues = true
	areas, err := b.file.GetMergeCells(key, withoutValues)
	if err != nil {
		return nil, err
	}
	for _, area := range areas {
		column, top, startErr := excelize.CellNameToCoordinates(area.GetStartAxis())
		_, bottom, endErr := excelize.CellNameToCoordinates(area.GetEndAxis())
		if err := errors.Join(startErr, endErr); err != nil {
			return nil, err
		}
		merges = append(merges, Merge{Column: column, Top: top, Bottom: bottom})
	}
	const firstCell, lastCell = "A1", "XFD1048576"
	return merges, b.file.UnmergeCell(key, firstCell, lastCell)
}

func (b *Book) hiddenColumns(key string, width int) (hidden []int, err error) {
	for column := 1; column <= width; column++ {
		visible, err := b.file.GetColVisible(key, ColumnName(column))
		if err != nil {
			return nil, err
		}
		if !visible {
			hidden = append(hidden, column)
		}
	}
	return hidden, nil
}

// ColumnName returns "C" for 3.
func ColumnName(column int) string {
	name, _ := excelize.ColumnNumberToName(column) // It is "" for a column that no sheet has.
	return name
}

func (b *Book) showRow(key string, row *Row) error {
	// Streaming passes over a cell whose shared string is missing. Asking for the one after the last finds that damage too.
	row.Cells = append(row.Cells, Cell{})
	row.Cells = row.Cells[:min(len(row.Cells), b.options.Columns)]
	for i := range row.Cells {
		name, err := excelize.CoordinatesToCellName(i+1, row.Number)
		if err != nil {
			return err
		}
		if row.Cells[i], err = b.show(key, name, row.Cells[i].Stored); err != nil {
			return err
		}
	}
	return nil
}
