package reshape

import (
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/names"
)

// spellings are the ways to name a row or a column: as it is written, without its punctuation, and by its number.
var spellings = []func(name string, number int) string{
	func(name string, _ int) string { return name },
	func(name string, _ int) string { return names.Words(name) },
	func(_ string, number int) string { return strconv.Itoa(number) },
}

func joinList(list []string) string { return strings.Join(list, ", ") }

// marks are the signs that would end a name in a link or a lookup, or mean something there.
const marks = "[]{}|#^=`\\<>\n"

// sheetMarks would end a spreadsheet's cell.
const sheetMarks = ",;\"\t"

// fits reports whether a name can be written in a link or a lookup in a file.
func fits(name, file string) bool {
	if project.IsSheetName(file) {
		return !strings.ContainsAny(name, marks+sheetMarks)
	}
	return !strings.ContainsAny(name, marks)
}

// firstFitting returns the first of some ways to write a name that fits a file. The one that is there already does.
func firstFitting(ways []string, written, file string) (string, bool) {
	for _, way := range ways {
		if way == written || fits(way, file) {
			return way, true
		}
	}
	return "", false
}

// AsWords writes a name on one line, so that Markdown prints it as it is.
func AsWords(name string) string { return asWords(strings.Join(strings.Fields(name), " "), "") }

// asWords escapes Markdown's marks, and in a spreadsheet leaves out what would end the cell.
func asWords(words, file string) string {
	var out strings.Builder
	for _, letter := range words {
		if project.IsSheetName(file) && strings.ContainsRune(sheetMarks, letter) {
			continue
		}
		if strings.ContainsRune("\\*_[]{}<|`~", letter) {
			out.WriteByte('\\')
		}
		out.WriteRune(letter)
	}
	return out.String()
}
