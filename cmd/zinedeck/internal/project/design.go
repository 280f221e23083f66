package project

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/layout/diag"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

// designStem is the name that the designer's own document has, unless the settings give another.
const designStem = "design"

// DesignName finds the designer's own document, or returns "". A chapter or table of that name is not it.
func (p *Project) DesignName() (string, diag.List) {
	if p.Settings.Design != "" {
		return query{p.Folder, p.Settings.Design, p.Keys.At("design")}.locate(wanted{"document", chapterKind.extensions, ""})
	}
	var found []string
	for _, extension := range chapterKind.extensions {
		found = append(found, p.byBase[designStem+extension]...)
	}
	found = slices.DeleteFunc(found, func(name string) bool { return RoleOf(name) != NoRole })
	if atTop := slices.DeleteFunc(slices.Clone(found), func(name string) bool { return strings.Contains(name, "/") }); len(atTop) > 0 {
		found = atTop
	}
	switch len(found) {
	case 0:
		return "", nil
	case 1:
		return found[0], nil
	}
	return found[0], diag.List{diag.Warningf(codeAmbiguous, diag.Span{File: p.Path(found[1])}, "this is not read, because %s is taken for your document", p.Path(found[0])).
		Hintf("keep only the newer of the two, or write in zine.toml: design = %q", found[1]).NewIn(diag.Format3)}
}

// NewDesignName is where a project that has no document keeps one. Stated is the setting "design", and called is the
// name of the designer's own file.
func NewDesignName(stated, called string) string {
	switch {
	case hasExtension(stated, chapterKind.extensions):
		return stated
	case hasExtension(called, []string{".txt"}):
		return cmp.Or(stated, designStem) + ".txt"
	}
	return cmp.Or(stated, designStem) + ".md"
}

// CodeNotExported is a document in a word processor's own format.
const CodeNotExported diag.Code = "not-exported"

// exportAdvice tells, by a file's extension, how to get its words out.
var exportAdvice = map[string]string{
	".docx": wordAdvice, ".doc": wordAdvice, ".rtf": wordAdvice,
	".odt":   "in LibreOffice, choose File, Save a Copy, and the type Text; or upload it to Google Docs, and choose File, Download, Markdown",
	".pages": "in Pages, choose File, Export To, Plain Text",
	".gdoc":  "in Google Docs, choose File, Download, Markdown",
	".pdf":   "export Markdown or plain text from the program that made it; or open the PDF in Google Docs, and choose File, Download, Markdown",
}

const wordAdvice = "in Word, choose File, Save As, Plain Text, with the encoding UTF-8; " +
	"or, to keep its headings and tables, open it in Google Docs, and choose File, Download, Markdown"

// ExportAdvice tells how to get the words out of a word processor's file. It is "" for any other.
func ExportAdvice(name string) string { return exportAdvice[strings.ToLower(path.Ext(name))] }

// ReadDesign reads a document that is not in a project yet. It is nil if there are errors.
func ReadDesign(shown string, raw []byte, c Conventions) (*follow.Document, diag.List) {
	if advice := ExportAdvice(shown); advice != "" {
		return nil, diag.List{diag.Errorf(CodeNotExported, diag.Span{File: shown}, "%s must be exported as Markdown or plain text first", path.Base(shown)).Hintf("%s", advice)}
	}
	file, problems := c.Text.Decode(shown, raw)
	if problems.HasErrors() {
		for i, problem := range problems {
			problems[i] = problem.Hintf("%s", wordAdvice)
		}
		return nil, problems
	}
	document, faults := follow.ReadDocument(file, c.Markdown)
	if faults != nil {
		return nil, faults
	}
	return document, problems
}

type designKey struct {
	file    *source.File
	options markdown.Options
}

// Design reads the designer's own document. It is nil if there is none, or it cannot be read.
func (p *Project) Design() (*follow.Document, diag.List) {
	name, problems := p.DesignName()
	if name == "" {
		return nil, problems
	}
	file, faults := p.Text(name)
	problems.Add(faults...)
	if file == nil || faults.HasErrors() {
		return nil, problems
	}
	document, faults := Once(p.Folder, designKey{file, p.Conventions.Markdown}, func() (*follow.Document, diag.List) {
		return follow.ReadDocument(file, p.Conventions.Markdown)
	})
	problems.Add(faults...)
	if faults != nil {
		return nil, problems
	}
	return document, problems
}
