package follow

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/names"
	"zinedeck/layout/sentence"
	"zinedeck/layout/source"
)

// LabelLevel is the level of a section that a label starts, which is below every heading.
const LabelLevel = 7

// openingName is what the section is called that has all that stands above the first heading.
const openingName = "Opening"

// Document is the designer's own account of the game. It never changes.
type Document struct {
	// Path names it in messages.
	Path string
	// IsPlain is set if its headings have no marks, and so were told by their shape.
	IsPlain  bool
	Sections []*Section

	byName     names.Index[*Section]
	properties []markdown.Property
}

// Section runs from a heading or a label to the next.
type Section struct {
	// Title is in plain words, without a label's colon. Name also lacks a number before it, and a remark in brackets after.
	Title, Name string
	// Level is that of its heading, or LabelLevel.
	Level int
	At    diag.Span
	// Parts has the heading or label first. That of the opening is empty.
	Parts []Part
	// Below are the sections that lie within this one, at any depth.
	Below []*Section
}

// Part is a block of the document.
type Part struct {
	// Markdown is as typed, with any comments that follow it.
	Markdown string
	// Table is nil for any other block.
	Table *doc.Table
	At    diag.Span

	block doc.Block
	lines []sentence.Known
}

// ReadDocument cuts a file of Markdown or plain text into sections. It has problems only if it could not read it all.
func ReadDocument(f *source.File, options markdown.Options) (*Document, diag.List) {
	options.Verbatim, options.Lookups, options.TitleHeads, options.Illustrations = true, false, false, false
	marked := markUp(f.Text)
	file := &source.File{Path: f.Path, Text: marked.text}
	d := &Document{Path: f.Path, IsPlain: marked.isPlain}
	if problems := overLimits(file, options); problems != nil {
		return d, problems
	}
	outline := markdown.OutlineChapter(file, options)
	d.properties = outline.FrontMatter.Properties()
	locator, start := file.Locator(), outline.FrontMatter.Whole.End
	for i, written := range outline.Parts {
		end := len(file.Text)
		if i+1 < len(outline.Parts) {
			end = outline.Parts[i+1].Start
		}
		part := Part{Markdown: strings.Trim(file.Text[start:end], "\n"), block: written.Block}
		part.At = diag.Span{File: f.Path, Line: marked.lineInFile(locator.At(written.Start).Line)}
		if written.Block != nil {
			part.lines = sentence.Know(append(sentence.Of([]doc.Block{written.Block}), targetsIn(written.Block)...)...)
			part.Table, _ = written.Block.(*doc.Table)
		}
		d.add(part, written.Of(file.Text))
		start = end
	}
	d.nest()
	return d, nil
}

func overLimits(file *source.File, options markdown.Options) (refusals diag.List) {
	_, problems := markdown.ParseChapter(file, options)
	for _, problem := range problems {
		if problem.Code == diag.OverLimit && problem.Severity == diag.Error {
			problem.Span = diag.Span{File: file.Path}
			refusals.Add(problem)
		}
	}
	return refusals
}

// add gives a part to the last section, unless it starts one.
func (d *Document) add(part Part, typed string) {
	level, title := 0, ""
	switch b := part.block.(type) {
	case *doc.Heading:
		level, title = b.Level, b.Text.String()
	case *doc.Paragraph:
		if isLabel(typed) {
			level, title = LabelLevel, b.Text.String()
		}
	}
	title = strings.TrimRight(title, ": ")
	switch {
	case title != "":
		section := &Section{Title: title, Name: bareName(title), Level: level, At: part.At}
		part.lines = sentence.Know(section.Name)
		if _, remark, _ := strings.Cut(title, section.Name); remark != "" {
			part.lines = append(part.lines, sentence.Know(strings.TrimSpace(remark))...)
		}
		section.Parts = []Part{part}
		d.Sections = append(d.Sections, section)
	case d.Sections == nil:
		d.Sections = []*Section{{Title: openingName, Name: openingName, Level: LabelLevel, At: part.At, Parts: []Part{{At: part.At}, part}}}
	default:
		last := d.Sections[len(d.Sections)-1]
		last.Parts = append(last.Parts, part)
	}
}

// numberOrRemark matches the "2." and the "(locked)" of "2. Callings (locked)".
var numberOrRemark = lazy.Pattern(`^\d+(\.\d+)*[.)]?\s+|\s*\([^()]*\)$`)

func bareName(title string) string {
	if name := numberOrRemark().ReplaceAllString(title, ""); name != "" {
		return name
	}
	return title
}

func (d *Document) nest() {
	for i, section := range d.Sections {
		later := d.Sections[i+1:]
		if end := slices.IndexFunc(later, func(next *Section) bool { return next.Level <= section.Level }); end >= 0 {
			later = later[:end]
		}
		section.Below = later
		d.byName.Add(section.Title, section)
		if section.Name != section.Title {
			d.byName.Add(section.Name, section)
		}
	}
}

// Property returns a value of the document's own front matter, or "".
func (d *Document) Property(name string) string {
	for _, p := range d.properties {
		if p.Name == name {
			return p.Value()
		}
	}
	return ""
}

// Title returns the section whose heading is that of the whole document, or nil. It is the first, and has most of the others below it.
func (d *Document) Title() *Section {
	headed := slices.IndexFunc(d.Sections, func(s *Section) bool { return s.Level < LabelLevel })
	if headed < 0 {
		return nil
	}
	const leastShareBelow = 0.75
	later := d.Sections[headed+1:]
	if float64(len(d.Sections[headed].Below)) < leastShareBelow*float64(len(later)) {
		return nil
	}
	return d.Sections[headed]
}

// NameOf is the shortest name that means just one section, if there is one.
func (d *Document) NameOf(section *Section) string {
	if found, _ := d.byName.Find(section.Name); len(found) > 1 {
		return section.Title
	}
	return section.Name
}

// hasProse reports whether it has anything under its heading but tables.
func (s *Section) hasProse() bool {
	return slices.ContainsFunc(s.Parts[1:], func(part Part) bool { return part.Table == nil && part.block != nil })
}

// Own returns a section with the labels below it, up to the next heading.
func (s *Section) Own() []*Section {
	own := []*Section{s}
	for _, below := range s.Below {
		if below.Level < LabelLevel {
			break
		}
		own = append(own, below)
	}
	return own
}

// find returns every section that goes by a name, each with those below it, in order and once.
func (d *Document) find(name string) (sections []*Section) {
	found, match := d.byName.Find(name)
	if match > names.SameWords {
		found, match = d.byName.Find(bareName(name))
	}
	if match > names.SameWords {
		return nil
	}
	for _, section := range found {
		sections = append(append(sections, section), section.Below...)
	}
	slices.SortFunc(sections, func(a, b *Section) int { return a.At.Line - b.At.Line })
	return slices.Compact(sections)
}

// names returns the sections that a "follows" asks for. It may be an Obsidian link, or several names with commas between.
func (d *Document) names(written string) []string {
	name := strings.TrimSpace(written)
	if link, isLink := strings.CutPrefix(name, "[["); isLink {
		link, _, _ = strings.Cut(strings.TrimSuffix(link, "]]"), "|")
		name = link[strings.LastIndex(link, "#")+1:]
	}
	listed := strings.Split(name, ",")
	for i := range listed {
		listed[i] = strings.TrimSpace(listed[i])
	}
	if d.find(name) == nil && slices.ContainsFunc(listed, func(one string) bool { return d.find(one) != nil }) {
		return slices.DeleteFunc(listed, func(one string) bool { return one == "" })
	}
	if name == "" {
		return nil
	}
	return []string{name}
}
