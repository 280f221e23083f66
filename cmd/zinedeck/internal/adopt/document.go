package adopt

import (
	"cmp"
	"fmt"
	"strings"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/names"
	"zinedeck/layout/tomlfile"
)

// book is a document on its way to being a zine.
type book struct {
	*draft
	original original
	document *follow.Document
	// names are those of chapters and tables, which links could confuse. Card sets have their own.
	names, setNames takenNames

	title string
	// words counts those of the whole document.
	words int
	// design is the document's name in the project.
	design string
	// linked has the folded names of the headings that links lead to.
	linked   map[string]bool
	chapters []*chapter
	tables   []*keyedTable
	// sets are those that have not been tried yet.
	sets []cardSet
}

func (d *draft) fromDocument(o original) diag.List {
	document, problems := project.ReadDesign(o.shown, o.raw, project.NewestConventions())
	if document == nil {
		return problems
	}
	if len(document.Sections) == 0 {
		return diag.List{diag.Errorf(codeNothingToAdopt, diag.Span{File: o.shown}, "this has no words in it")}
	}
	b := &book{draft: d, original: o, document: document, names: newNames(), setNames: takenNames{}}
	b.design = project.NewDesignName("", o.path)
	if o.inProject != "" && project.IsNoteName(o.inProject) && project.RoleOf(o.inProject) == project.NoRole {
		b.design = o.inProject
	}
	d.copy(b.design, o.raw)
	b.words = wordsIn(document.Sections)
	b.linked = linkedHeadings(document)
	b.chooseTitle()
	b.divide()
	b.writeChapters()
	b.writeCardSets()
	b.writePlan(nil)
	b.mendChapters()
	b.dropCardSetsThatFail()
	b.writePlan(b.lay())
	return b.recordAgreement()
}

func (b *book) chooseTitle() {
	b.title = b.document.Property("title")
	if heading := b.document.Title(); heading != nil {
		b.title = heading.Title
	}
	b.title = cmp.Or(b.title, subjectOf(b.document.Sections[0]), b.firstLine(), b.titleFromNames(b.original))
}

// firstLine returns the heading that plain text starts with, if that looks like the whole game's, or "".
func (b *book) firstLine() string {
	first := b.document.Sections[0]
	hasByline := len(first.Parts) > 1 && strings.HasPrefix(first.Parts[1].Markdown, "by ")
	isNamed := strings.Contains(names.Fold(first.Title), names.Fold(b.original.stem())) && !genericName().MatchString(b.original.stem())
	if b.document.IsPlain && first.Level == 1 && (hasByline || isNamed || len(first.Parts) == 1) {
		return first.Title
	}
	return ""
}

// firstSubject is the name in "Lantern Walk is a game".
var firstSubject = lazy.Pattern(`^[*_]*(\p{Lu}[\pL\pN’' ]{2,40}?)[*_]* is an? `)

// subjectOf returns a name that a section has in its heading, and defines in its first words, or "".
func subjectOf(section *follow.Section) string {
	if len(section.Parts) < 2 {
		return ""
	}
	if found := firstSubject().FindStringSubmatch(section.Parts[1].Markdown); found != nil && strings.Contains(section.Title, found[1]) {
		return found[1]
	}
	return ""
}

// settings writes zine.toml.
func (b *book) settings(mostPages int) string {
	start := "page"
	if b.runsOn() {
		start = "run-on"
	}
	var optional strings.Builder
	if author := b.document.Property("author"); author != "" {
		fmt.Fprintf(&optional, "author = %s\n", tomlfile.Quote(author))
	}
	if b.design != project.NewDesignName("", b.design) {
		fmt.Fprintf(&optional, "design = %s\n", tomlfile.Quote(b.design))
	}
	return settingsStart(b.title) + optional.String() + fmt.Sprintf(`
# Your own document is %s. After a playtest, save the new one over it, and run: zinedeck sync

trim = "half-letter"        # the size of a page; outside North America, try "a5"
paper = "letter"            # what is in your printer; or "a4"
theme = "plain"             # or "diner", or "rulebook"

# The build fails if the zine has fewer pages than min, or more than max.
[budget]
min = 1
max = %d

[text]
contents-depth = %d

[pages]
start = %-19q # "page" gives each chapter a new one; "run-on" lets it follow the last
padding = "notes"

[decor]
bands = true                # solid heads and stripes in tables
`, strings.Join(strings.Fields(b.design), " "), mostPages, b.contentsDepth(), start) + colors
}

// mostEntries is how many lines of contents fit a page.
const mostEntries = 28

func (b *book) contentsDepth() int {
	entries := 0
	for _, c := range b.chapters {
		entries += 1 + strings.Count(c.text, "\n## ")
	}
	if entries > mostEntries && len(b.chapters) >= leastForContents {
		return 1
	}
	return 2
}

const colors = `
# Chapters and cards call colours by these names.
[colors]
accent = "#a8402c"
secondary = "#1f4e5f"
label = "#1f4e5f cmyk(0, 0, 0, 100)"   # small type is black at a print shop, where four inks would blur
tint = "#f5efe2"
`

func settingsStart(title string) string {
	return fmt.Sprintf(`# The settings of your game. A line that starts with # is a note. Every setting: zinedeck help settings
format = %d
title = %s
`, project.NewestFormat, tomlfile.Quote(title))
}

func (b *book) recordAgreement() diag.List {
	l := b.lay()
	survey, _ := l.Survey() // The document has been read already.
	change, problems := l.SyncRecordChange(survey.AcceptAll)
	if problems == nil && change.After != nil {
		b.write(change.Name, string(change.After))
	}
	return problems
}
