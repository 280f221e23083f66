package plan

import (
	"cmp"
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"zinedeck/layout/doc"
)

// index finds chapters by the names that a designer would call them.
type index struct {
	// byFile has each tail of a chapter's path; byTitle its title and aliases; byWords its name without a leading number.
	byFile, byTitle, byWords map[string][]*doc.Chapter
}

func newIndex(chapters []*doc.Chapter) index {
	x := index{map[string][]*doc.Chapter{}, map[string][]*doc.Chapter{}, map[string][]*doc.Chapter{}}
	for _, chapter := range chapters {
		add := func(to map[string][]*doc.Chapter, key string) {
			if list := to[key]; key != "" && (len(list) == 0 || list[len(list)-1] != chapter) {
				to[key] = append(list, chapter)
			}
		}
		for tail := fileKey(chapter.File); tail != ""; _, tail, _ = strings.Cut(tail, "/") {
			add(x.byFile, tail)
		}
		for _, title := range append([]string{chapter.Title}, chapter.Aliases...) {
			add(x.byTitle, looseKey(title))
		}
		add(x.byWords, looseKey(chapter.Name))
		add(x.byWords, strings.TrimLeft(looseKey(chapter.Name), "0123456789 "))
	}
	return x
}

// find returns the chapters that match a name best: by file, else by title, else by the words of the file's name.
func (x index) find(name string) []*doc.Chapter {
	file := fileKey(name)
	for _, matches := range [][]*doc.Chapter{x.byFile[file], x.byTitle[looseKey(name)], x.byFile[path.Base(file)], x.byWords[looseKey(path.Base(file))]} {
		if len(matches) > 0 {
			return matches
		}
	}
	return nil
}

func fileKey(name string) string {
	name = strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, `\`, "/")))
	return strings.TrimPrefix(path.Clean("/"+withoutExtension(name)), "/")
}

// withoutExtension leaves alone a name such as "1. Setup", whose dot starts no extension.
func withoutExtension(name string) string {
	switch extension := path.Ext(name); strings.ToLower(extension) {
	case ".md", ".markdown", ".txt":
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// looseKey keeps only the words of a name, so that case, quotation marks and hyphens do not matter.
func looseKey(name string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(norm.NFC.String(name)))
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), " ")
}

// compareNatural orders names as a file manager does: without regard to case, and "2-x" before "10-x".
func compareNatural(a, b string) int {
	const digits = "0123456789"
	x, y := strings.ToLower(a), strings.ToLower(b)
	for x != "" && y != "" {
		restX, restY := strings.TrimLeft(x, digits), strings.TrimLeft(y, digits)
		order := cmp.Compare(x[0], y[0])
		if restX != x && restY != y {
			m, n := strings.TrimLeft(x[:len(x)-len(restX)], "0"), strings.TrimLeft(y[:len(y)-len(restY)], "0")
			order = cmp.Or(cmp.Compare(len(m), len(n)), cmp.Compare(m, n))
		} else {
			restX, restY = x[1:], y[1:]
		}
		if order != 0 {
			return order
		}
		x, y = restX, restY
	}
	return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(a, b))
}
