package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"html"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// leastPartSize is charged for each part, so that countless tiny ones run out too.
	leastPartSize = 4 << 10
	// mostMerges bounds the merged areas of a sheet, which excelize compares each with each.
	mostMerges = 50_000
)

// repacked is a workbook with only what its cells need. Left to itself, excelize would unpack every picture,
// count it against the limit, and make room for every cell up to the last one that has so much as a border.
type repacked struct {
	archive bytes.Buffer
	// sheetNames has each sheet's real name, by the number that replaces it. excelize refuses some names that programs write.
	sheetNames map[string]string
	// incomplete is set if a sheet was left out for its size.
	incomplete bool
}

// repack takes the parts that all sheets share, and then the sheets from the smallest up, as far as MaxUnpacked goes.
func repack(raw []byte) (*repacked, error) {
	original, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if err != nil {
		return nil, err
	}
	var shared, sheets []*zip.File
	for _, part := range original.File {
		switch {
		case isSheet(part):
			sheets = append(sheets, part)
		case isShared(part):
			shared = append(shared, part)
		}
	}
	slices.SortStableFunc(sheets, func(a, b *zip.File) int { return cmp.Compare(a.UncompressedSize64, b.UncompressedSize64) })

	r := &repacked{sheetNames: map[string]string{}}
	writer := zip.NewWriter(&r.archive)
	budget := uint64(MaxUnpacked)
	for _, part := range slices.Concat(shared, sheets) {
		// The declared size can be trusted, since archive/zip fails a part that outgrows it.
		size := max(part.UncompressedSize64, leastPartSize)
		if size > budget && !isSheet(part) {
			return nil, ErrTooBig
		}
		if size > budget {
			r.incomplete = true
			break
		}
		budget -= size
		if err := r.add(writer, part); err != nil {
			return nil, err
		}
	}
	return r, writer.Close()
}

func partName(part *zip.File) string {
	return strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
}

// isSheet is true of the parts in "xl/worksheets", "xl/chartsheets" and the like.
func isSheet(part *zip.File) bool {
	name := partName(part)
	return strings.HasSuffix(path.Dir(name), "sheets") && path.Ext(name) == ".xml"
}

func isShared(part *zip.File) bool {
	needed := []string{"[content_types].xml", ".rels", "workbook.xml", "workbook.xml.rels", "styles.xml", "sharedstrings.xml"}
	return slices.Contains(needed, path.Base(partName(part)))
}

// patterns are compiled on first use, to keep start-up cheap. A tag may have a prefix, as in <x:c>.
var patterns = sync.OnceValue(func() (p struct{ declaration, sheetName, blankCells, blankRows *regexp.Regexp }) {
	p.declaration = regexp.MustCompile(`^<\?xml[^>]*>`)
	p.sheetName = regexp.MustCompile(`(<(?:\w+:)?sheet\s(?:[^>]*?\s)?name=)("[^"]*"|'[^']*')`)
	p.blankCells = regexp.MustCompile(`(?:<(?:\w+:)?c\b[^<>]*(?:/>|></(?:\w+:)?c>)\s*)+(</(?:\w+:)?row>)`)
	p.blankRows = regexp.MustCompile(`(?:<(?:\w+:)?row\b[^<>]*(?:/>|>\s*</(?:\w+:)?row>)\s*)+(</(?:\w+:)?sheetData>)`)
	return p
})

func (r *repacked) add(writer *zip.Writer, part *zip.File) error {
	content, err := unpack(part)
	if err != nil {
		return err
	}
	switch {
	case isSheet(part) && bytes.Count(content, []byte("mergeCell ")) > mostMerges:
		r.incomplete = true
		return nil
	case isSheet(part):
		content = patterns().blankCells.ReplaceAll(content, []byte("$1"))
		content = patterns().blankRows.ReplaceAll(content, []byte("$1"))
	case path.Base(partName(part)) == "workbook.xml":
		content = patterns().sheetName.ReplaceAllFunc(content, r.numberSheet)
	}
	stored, err := writer.CreateHeader(&zip.FileHeader{Name: part.Name, Method: zip.Store})
	if err != nil {
		return err
	}
	_, err = stored.Write(content)
	return err
}

// unpack returns a part as UTF-8, without the declaration that may still call it UTF-16.
func unpack(part *zip.File) ([]byte, error) {
	packed, err := part.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(transform.NewReader(packed, unicode.BOMOverride(transform.Nop)))
	return content[len(patterns().declaration.Find(content)):], err
}

// numberSheet takes a sheet's tag as far as its name, and puts a number in place of that.
func (r *repacked) numberSheet(tag []byte) []byte {
	groups := patterns().sheetName.FindSubmatch(tag)
	start, quoted := groups[1], groups[2]
	key := strconv.Itoa(len(r.sheetNames) + 1)
	r.sheetNames[key] = html.UnescapeString(string(quoted[1 : len(quoted)-1]))
	return slices.Concat(start, []byte(strconv.Quote(key)))
}
