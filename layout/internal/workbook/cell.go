package workbook

import (
	"math"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"zinedeck/layout/internal/numbers"
)

// Kind is what a cell holds.
type Kind uint8

// The kinds of cell.
const (
	Text Kind = iota
	Number
	// Date is a date or a time.
	Date
	// ShortenedDate is shown as "6-Apr" or "Jan-20", which is what Excel makes of a typed 4-6 or 1-20.
	ShortenedDate
	// Error is a formula that fails, such as #REF!.
	Error
	// Uncalculated is a formula that was saved without its result.
	Uncalculated
)

// Cell is a cell of a sheet.
type Cell struct {
	Kind Kind
	// Shown is what the spreadsheet shows, and Stored what the file holds: "$4.50" and "4.5".
	Shown, Stored string
	// Plain is a Number to as many places as are shown, with no unit or thousands marks: "-1200.50" for ($1,200.50), and "25" for 25%.
	Plain string
	// Format is a Number's format code, such as "0.0%".
	Format string
}

// lineBreaks are the control characters that Excel leaves in text.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n")

// show finds what kind of cell it is that holds the stored text, and how the sheet shows it.
func (b *Book) show(key, name, stored string) (Cell, error) {
	shown, err := b.file.GetCellValue(key, name)
	if err != nil {
		return Cell{}, err
	}
	cellType, err := b.file.GetCellType(key, name)
	if err != nil {
		return Cell{}, err
	}
	cell := Cell{Shown: lineBreaks.Replace(shown), Stored: stored}
	isNumeric := cellType == excelize.CellTypeUnset || cellType == excelize.CellTypeNumber
	switch {
	case cellType == excelize.CellTypeError:
		cell.Kind = Error
	case cellType == excelize.CellTypeDate:
		cell.Kind = Date
	case isNumeric && stored == "":
		formula, err := b.file.GetCellFormula(key, name)
		if formula != "" {
			return Cell{Kind: Uncalculated}, nil
		}
		return Cell{}, err
	case isNumeric:
		style, err := b.file.GetCellStyle(key, name)
		return b.showNumber(cell, b.formatOf(style)), err
	case cellType != excelize.CellTypeBool && (stored == "" || !strings.Contains(shown, stored)):
		// A format may add to text. One that hides it would lose it in silence.
		cell.Shown = lineBreaks.Replace(stored)
	}
	return cell, nil
}

// showNumber keeps what excelize shows for a date, an exponent or a pattern such as 000-000, and sets any other number itself.
func (b *Book) showNumber(cell Cell, f format) Cell {
	value, err := strconv.ParseFloat(cell.Stored, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return Cell{Shown: lineBreaks.Replace(cell.Stored), Stored: cell.Stored}
	}
	s, needsMinus := f.sectionFor(value)
	if s.kind != Number {
		cell.Kind = s.kind
		return cell
	}
	cell.Kind = Number
	cell.Format = f.code
	cell.Plain = general(value)
	if s.isExotic {
		return cell
	}
	marks := b.marks
	if b.options.DecimalPoint && !s.isGrouped {
		marks = numbers.English
	}
	digits, plain := s.digits(math.Abs(value), marks)
	cell.Shown = strings.TrimSpace(s.before + digits + s.after)
	if cell.Shown == "" {
		// A blank cell means something else than 0, as in a column of quantities.
		cell.Shown = marks.Write(cell.Plain)
		return cell
	}
	cell.Plain = plain
	roundsToZero := strings.Trim(plain, "0.") == ""
	if value < 0 && !roundsToZero {
		cell.Plain = "-" + plain
		if needsMinus {
			cell.Shown = "-" + cell.Shown
		}
	}
	return cell
}
