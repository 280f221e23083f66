// Package workbook reads the cells of an .xlsx file as a spreadsheet shows them. It is the only importer of excelize.
package workbook

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"

	"zinedeck/layout/internal/numbers"
)

// MaxUnpacked bounds the bytes of XML that are read from one workbook.
const MaxUnpacked = 16 << 20

var (
	// ErrTooBig is a workbook that is past MaxUnpacked, or would grow past the Limits when it was read.
	ErrTooBig = errors.New("the workbook is too big")
	// ErrSealed is a workbook with a password, or in Excel's old format. Any other error is a damaged file.
	ErrSealed = errors.New("the workbook has a password, or is in the old format")
)

// compoundFile begins both an .xls file and an encrypted workbook.
const compoundFile = "\xd0\xcf\x11\xe0"

// Options says how a workbook is read.
type Options struct {
	Limits
	// Language is a tag such as "de". It stands in for the settings of the designer's computer,
	// from which a spreadsheet takes its marks and its short date.
	Language string
	// DecimalPoint writes a number that has no thousands marks with a point, whatever the language.
	DecimalPoint bool
}

// Limits bound one sheet.
type Limits struct {
	// Rows counts only those with any text.
	Rows, Columns int
	// Text is in bytes. It adds up the cells, which may all share one long string.
	Text int
}

// Book is an open workbook. It holds nothing but memory, and needs no closing.
type Book struct {
	// Tabs lists the sheets in order.
	Tabs []Tab

	file    *excelize.File
	options Options
	marks   numbers.Marks
	// incomplete is set if a sheet was too big to unpack.
	incomplete bool
	// formats has the number format of each cell style that has been met.
	formats map[int]format
}

// Tab is a sheet that has not been read.
type Tab struct {
	Name   string
	Hidden bool
	// key is what excelize calls it.
	key string
}

// Open unpacks a workbook.
func Open(raw []byte, o Options) (book *Book, err error) {
	defer catch(&err)
	if bytes.HasPrefix(raw, []byte(compoundFile)) {
		return nil, ErrSealed
	}
	slim, err := repack(raw)
	if err != nil {
		return nil, err
	}
	// With the two limits equal, excelize writes no temporary file. Repacking may lengthen a part a little.
	const unzipLimit = 2 * MaxUnpacked
	file, err := excelize.OpenReader(&slim.archive, excelize.Options{
		UnzipSizeLimit:    unzipLimit,
		UnzipXMLSizeLimit: unzipLimit,
		ShortDatePattern:  shortDate(o.Language),
		CultureInfo:       excelize.CultureNameEnUS,
	})
	if slim.incomplete && (err != nil || file.GetSheetList() == nil) {
		return nil, ErrTooBig
	}
	if err != nil {
		return nil, err
	}
	book = &Book{file: file, options: o, marks: numbers.MarksOf(o.Language), incomplete: slim.incomplete, formats: map[int]format{}}
	for _, key := range file.GetSheetList() {
		visible, err := file.GetSheetVisible(key)
		if err != nil {
			return nil, err
		}
		book.Tabs = append(book.Tabs, Tab{Name: slim.sheetNames[key], Hidden: !visible, key: key})
	}
	if book.Tabs == nil {
		return nil, errors.New("the archive has no sheets")
	}
	return book, nil
}

// catch turns a panic into an error, since excelize trusts some of what a damaged file says.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the workbook is malformed: %v", cause)
	}
}

// shortDate is the format of a date for which the workbook leaves the order to the computer.
func shortDate(tag string) string {
	tag = strings.ToLower(tag)
	language, _, _ := strings.Cut(tag, "-")
	switch {
	case tag == "", tag == "en", tag == "en-us":
		return "m/d/yyyy"
	case language == "en", language == "es", language == "fr":
		return "dd/mm/yyyy"
	case language == "de":
		return "dd.mm.yyyy"
	}
	return "yyyy-mm-dd"
}
