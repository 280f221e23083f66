package project

import (
	"path"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
)

var (
	usualPictureExtensions = []string{".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif"}
	// pictureExtensions has every common name of the formats that package picture reads.
	pictureExtensions = slices.Concat(usualPictureExtensions,
		[]string{".jfif", ".jpe", ".jif", ".jfi", ".pjpeg", ".pjp", ".apng", ".tif", ".tiff", ".bmp", ".dib"})
)

// nameKey is a name that was written at a place, for one purpose, and all that it could lead to.
type nameKey struct {
	naming
	written string
	at      diag.Span
	purpose Role
}

// embedded is the index of a table or of a chapter, which is otherwise -1, or the file of another note.
type embedded struct {
	table, chapter int
	note           string
}

// Embed finds what "![[name]]" places: a prompt table, else another note. On a miss both are nil.
func (p *Project) Embed(written string, at diag.Span) (*table.Table, *doc.Chapter, diag.List) {
	found, problems := Once(p.Folder, nameKey{p.naming, written, at, NoRole}, func() (embedded, diag.List) { return p.findEmbedded(written, at) })
	switch {
	case found.table >= 0:
		return p.Tables[found.table], nil, problems
	case found.chapter >= 0:
		return nil, p.Chapters[found.chapter], problems
	case found.note == "":
		return nil, nil, problems
	}
	note, problems := p.note(found.note)
	return nil, note, problems
}

func (p *Project) findEmbedded(written string, at diag.Span) (embedded, diag.List) {
	indexOf := func(t *table.Table, chapter *doc.Chapter) embedded {
		return embedded{table: slices.Index(p.Tables, t), chapter: slices.Index(p.Chapters, chapter)}
	}
	// A chapter may well share its name with the table that it places, so tables come first.
	inTables := query{folder: p.Folder, written: path.Join(tablesDir, slashed(written))}
	for _, name := range inTables.matches(tableKind.extensions) {
		if t, known := p.tableFiles[name]; known {
			return indexOf(t, nil), nil
		}
	}
	if t := p.tableNamed(written); t != nil {
		return indexOf(t, nil), nil
	}
	extensions := slices.Concat(chapterKind.extensions, sheetExtensions)
	anywhere := query{p.Folder, written, at}
	found := anywhere.matches(extensions)
	if i := slices.IndexFunc(found, func(name string) bool { return p.tableFiles[name] != nil }); i >= 0 {
		return indexOf(p.tableFiles[found[i]], nil), nil
	}
	if found == nil {
		if t, note := p.byTitle(written); t != nil || note != nil {
			return indexOf(t, note), nil
		}
	}
	name, problems := anywhere.locate(wanted{"table or note", extensions, tablesDir})
	if t, known := p.tableFiles[name]; known || name == "" {
		return indexOf(t, nil), problems
	}
	if !hasExtension(name, chapterKind.extensions) {
		return indexOf(nil, nil), diag.List{diag.Errorf(codeUnread, at, "%s is not a table, a note or a picture, so it cannot be placed here", p.Path(name)).
			Hintf("a table is a Markdown, CSV, TSV or XLSX file in %s/; a picture is SVG, PNG, JPEG, WebP, GIF, TIFF or BMP", p.Path(tablesDir))}
	}
	return embedded{table: -1, chapter: -1, note: name}, nil
}

// byTitle finds the one chapter, or else table, that goes by a name which no file has.
func (p *Project) byTitle(written string) (*table.Table, *doc.Chapter) {
	// A path has been tried as one already: "cards/job" is not the chapter job.md.
	isPath := strings.Contains(slashed(written), "/")
	if found := p.chapterNames().Find(written); len(found) == 1 && (!isPath || names.Words(found[0].Title) == names.Words(written)) {
		return nil, found[0]
	}
	var titles names.Index[*table.Table]
	for _, t := range p.Tables {
		titles.Add(t.Title, t)
	}
	if found, _ := titles.Find(written); len(found) == 1 {
		return found[0], nil
	}
	return nil, nil
}

// tableNamed finds a table in any folder below tables/, where no two share a name.
func (p *Project) tableNamed(written string) *table.Table {
	name := fold(slashed(written))
	for _, extension := range tableKind.extensions {
		for _, file := range p.byBase[name+extension] {
			if t := p.tableFiles[file]; t != nil {
				return t
			}
		}
	}
	return nil
}
