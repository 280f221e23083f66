package plan

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/names"
	"zinedeck/layout/source"
)

// codeBadBudget is a page budget, or a row of it, that cannot be used.
const codeBadBudget diag.Code = "bad-budget"

// MaxPages is the limit on a whole zine.
const MaxPages = 2000

const example = "it needs a table whose head is | Section | Pages | and, if you like, | Layer |"

// columns holds the index of each heading, or -1.
type columns struct{ section, pages, layer int }

func findColumns(head doc.Row) columns {
	find := func(names ...string) int {
		index := -1
		for i, cell := range slices.Backward(head.Cells) {
			heading := strings.ToLower(cell.String())
			if heading == names[0] {
				return i
			}
			if word, _, _ := strings.Cut(heading, " "); slices.Contains(names, strings.TrimRight(word, ":")) {
				index = i
			}
		}
		return index
	}
	return columns{find("section", "sections", "chapter", "chapters"), find("pages", "page", "pp", "pp.", "budget"), find("layer", "layers")}
}

// findTable returns the table of sections, or nil. Other text in the file is the designer's notes.
func findTable(f *source.File) (found *doc.Table, problems diag.List) {
	_, blocks, all := markdown.ParseData(f)
	for _, problem := range all {
		if problem.Severity == diag.Error {
			problems.Add(problem)
		}
	}
	at := diag.Span{File: f.Path, Line: 1}
	for _, block := range blocks {
		table, is := block.(*doc.Table)
		if !is {
			continue
		}
		if table.Head.Cells[0] == nil && len(table.Rows) > 0 && findColumns(table.Head).pages < 0 { // Word's tables have a blank head
			table.Head, table.Rows = table.Rows[0], table.Rows[1:]
		}
		switch c := findColumns(table.Head); {
		case c.section < 0 || c.pages < 0:
			at = table.Source
		case found != nil:
			problems.Add(diag.Errorf(codeBadBudget, table.Source, "the page budget has a second table of sections").
				Hintf("join it to the one on %s", diag.Line(found.Source)))
		default:
			found = table
		}
	}
	if found == nil {
		return nil, append(problems, diag.Errorf(codeBadBudget, at, "the page budget has no table of sections and pages").Hintf(example))
	}
	return found, problems
}

// readBudget returns nil sections if the file has no usable table.
func readBudget(f *source.File, known *names.Chapters) (sections []Section, problems diag.List) {
	found, problems := findTable(f)
	if found == nil {
		return nil, problems
	}
	rows := rowReader{columns: findColumns(found.Head), known: known, listed: map[*doc.Chapter]diag.Span{}}
	total := 0
	for _, row := range found.Rows {
		section, ok := rows.read(row)
		if !ok {
			continue
		}
		total += max(section.Pages, 1)
		if total > MaxPages {
			rows.problems.Add(diag.Errorf(diag.OverLimit, section.Source, "here the page budget passes the limit of %d pages", MaxPages))
			break
		}
		sections = append(sections, section)
	}
	problems.Add(rows.problems...)
	if sections == nil && !problems.HasErrors() {
		problems.Add(diag.Errorf(codeBadBudget, found.Source, "the page budget lists no section").
			Hintf("add a row for each chapter, or delete the file to print them all in name order"))
	}
	return sections, problems
}

type rowReader struct {
	columns
	known    *names.Chapters
	problems diag.List
	// listed holds the place where each chapter was named.
	listed map[*doc.Chapter]diag.Span
}

// read returns the section of a row, and false for a row that makes none.
func (r *rowReader) read(row doc.Row) (Section, bool) {
	cell := row.Cells[r.section]
	if len(cell) == 0 {
		if len(row.Cells[r.pages]) > 0 {
			r.problems.Add(diag.Errorf(codeBadBudget, row.Source, "this row has pages but names no section").
				Hintf(`name a chapter, or write "Total" in a row that adds up the others`))
		}
		return Section{}, false
	}
	section := Section{Title: cell.String(), Layer: WrittenLayer, Source: cell[0].Source}
	name := section.Title
	if i := slices.IndexFunc(cell, func(p doc.Inline) bool { return p.Link != nil && p.Link.Chapter != "" }); i >= 0 {
		name = cell[i].Link.Chapter
	}
	matches := r.known.Find(name)
	if len(matches) == 0 && isTotal(name) {
		return Section{}, false
	}
	section.Pages = r.number(row.Cells[r.pages], MaxPages, "a number of pages", "write how many whole pages the section may take, as in 2; each chapter starts a new page")
	if r.layer >= 0 {
		if layer := r.number(row.Cells[r.layer], WrittenLayer, "a layer", "the layers are 1 (sketch), 2 (budgeted), 3 (brief) and 4 (written)"); layer > 0 {
			section.Layer = layer
		}
	}
	if len(matches) == 0 {
		return section, true
	}
	if len(matches) > 1 {
		r.problems.Add(diag.Errorf(codeBadBudget, section.Source, "%q could be %s or %s", name, matches[0].File, matches[1].File).
			Hintf("write the file's name, with its folder if need be"))
	}
	section.Chapter = matches[0]
	if other, twice := r.listed[section.Chapter]; twice {
		r.problems.Add(diag.Errorf(codeBadBudget, section.Source, "%s is in the page budget twice", section.Chapter.File).
			Hintf("the other row is on %s", diag.Line(other)))
		return Section{}, false
	}
	r.listed[section.Chapter] = section.Source
	isFileName := name == section.Title && (name == section.Chapter.Name || name != names.WithoutExtension(name) || strings.Contains(name, "/"))
	if isFileName || r.namesAnother(section) {
		section.Title = section.Chapter.Title
	}
	return section, true
}

// namesAnother reports whether a link's words are another chapter's name, as when two were swapped and their links were not.
// Under those words, the sections would seem to be in an order that they are not in.
func (r *rowReader) namesAnother(section Section) bool {
	named := r.known.Find(section.Title)
	return len(named) > 0 && !slices.Contains(named, section.Chapter)
}

// isTotal tells a row that adds up the others, such as "Total pages (of 28)", from a section called "Total chaos".
func isTotal(name string) bool {
	name, _, _ = strings.Cut(name, "(")
	found := false
	for word := range strings.FieldsSeq(names.Words(name)) {
		switch word {
		case "total", "totals", "subtotal", "sum":
			found = true
		case "grand", "sub", "running", "in", "of", "all", "page", "pages", "count", "budget", "written", "bound", "with", "covers", "so", "far", "max":
		default:
			if strings.Trim(word, "0123456789") != "" {
				return false
			}
		}
	}
	return found
}

// number reads "2", "2 pages", "Layer 3" or "3 (brief)", from 1 to most. It is 0 for a blank cell or an error.
func (r *rowReader) number(cell doc.Text, most int, what, hint string) int {
	text := strings.ToLower(cell.String())
	if strings.Trim(text, "-–—") == "" {
		return 0
	}
	text, _, _ = strings.Cut(strings.TrimPrefix(text, "layer"), "(")
	for _, suffix := range []string{"pages", "page", "pp.", "pp", "p.", "p", ".00", ".0"} {
		text = strings.TrimSuffix(strings.TrimSpace(text), suffix)
	}
	n, err := strconv.Atoi(text)
	switch {
	case err == nil && n > MaxPages && most == MaxPages:
		r.problems.Add(diag.Errorf(diag.OverLimit, cell[0].Source, "%d pages is over the limit of %d", n, MaxPages))
	case err != nil || n < 1 || n > most:
		r.problems.Add(diag.Errorf(codeBadBudget, cell[0].Source, "%q is not %s", cell.String(), what).Hintf("%s", hint))
	default:
		return n
	}
	return 0
}
