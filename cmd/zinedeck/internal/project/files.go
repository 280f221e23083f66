package project

import (
	"encoding/base64"
	"path"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
	"zinedeck/layout/picture"
	"zinedeck/layout/svg"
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
	for _, name := range p.matches(path.Join(tablesDir, slashed(written)), diag.Span{}, tableKind.extensions) {
		if t, known := p.tableFiles[name]; known {
			return indexOf(t, nil), nil
		}
	}
	if t := p.tableNamed(written); t != nil {
		return indexOf(t, nil), nil
	}
	extensions := slices.Concat(chapterKind.extensions, tableKind.extensions[1:])
	found := p.matches(written, at, extensions)
	if i := slices.IndexFunc(found, func(name string) bool { return p.tableFiles[name] != nil }); i >= 0 {
		return indexOf(p.tableFiles[found[i]], nil), nil
	}
	if found == nil {
		if t, note := p.byTitle(written); t != nil || note != nil {
			return indexOf(t, note), nil
		}
	}
	name, problems := p.locate(written, at, wanted{"table or note", extensions, tablesDir})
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

// Picture finds and loads a picture, once however often it is placed. On a miss it is nil.
func (p *Project) Picture(written string, at diag.Span) (*picture.Picture, diag.List) {
	if strings.HasPrefix(written, "data:") {
		loaded, problems := p.pictures.get(written, func() (loadedPicture, diag.List) {
			return Once(p.Folder, pastedKey{written, at}, func() (loadedPicture, diag.List) { return p.pasted(written, at) })
		})
		return loaded.Picture, problems
	}
	key := nameKey{naming{files: p.naming.files}, written, at, PictureFile}
	name, problems := Once(p.Folder, key, func() (string, diag.List) { return p.locatePicture(written, at) })
	if name == "" {
		return nil, problems
	}
	loaded, problems := p.pictures.get(name, func() (loadedPicture, diag.List) {
		loaded := p.loadPicture(name)
		return loaded, loaded.problems
	})
	return loaded.Picture, problems
}

// locatePicture prefers the usual kinds of file, so that "sign" means sign.png though the scan sign.tif lies beside it.
func (f *Folder) locatePicture(written string, at diag.Span) (string, diag.List) {
	if found := f.matches(written, at, usualPictureExtensions); len(found) == 1 {
		return found[0], nil
	}
	return f.locate(written, at, wanted{"picture", pictureExtensions, "art"})
}

type pastedKey struct {
	address string
	at      diag.Span
}

// pasted loads a picture that is in the text as a "data:" address, as Google Docs exports them.
func (p *Project) pasted(address string, at diag.Span) (loadedPicture, diag.List) {
	kind, body, _ := strings.Cut(address, ",")
	data, err := []byte(body), error(nil)
	if strings.HasSuffix(kind, ";base64") {
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(body, "="))
	}
	if err != nil {
		return loadedPicture{}, diag.List{diag.Errorf(codeMissing, at, "the picture that is pasted here is damaged or cut short").
			Hintf("save it as a file in the art folder, and write its name here")}
	}
	loaded, problems := picture.Open(at.File, data, svg.Surroundings{}, picture.Later{Store: p.PictureStore()})
	for i := range problems {
		problems[i].Span = at
	}
	return loadedPicture{Picture: loaded, at: at}, problems
}
