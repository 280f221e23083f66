package adopt

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/names"
)

// Lengths of a chapter, in words.
const (
	// longChapter is about four pages.
	longChapter = 1000
	// shortChapter is about two pages. If most are shorter, each runs on from the last.
	shortChapter = 500
)

// chapter is some sections of the document, of which the first gives the title.
type chapter struct {
	name, title string
	// kicker is the heading that stood over it and the next few.
	kicker   string
	sections []*follow.Section
	// follows names the sections that hold all the others.
	follows []string
	text    string
}

func (c *chapter) file() string { return "chapters/" + c.name + ".md" }

func wordsIn(sections []*follow.Section) (words int) {
	for _, section := range sections {
		for _, part := range section.Parts {
			words += len(strings.Fields(part.Markdown))
		}
	}
	return words
}

// divide makes a chapter of each section that lies in no other, the document's title apart.
func (b *book) divide() {
	sections := b.document.Sections
	front := slices.IndexFunc(sections, func(s *follow.Section) bool { return s.Level < follow.LabelLevel })
	if title := b.document.Title(); title != nil {
		front += len(title.Own())
	}
	if front < 0 {
		front = len(sections)
	}
	if opening := sections[:front]; slices.ContainsFunc(opening, hasText) || front == len(sections) {
		c := &chapter{name: b.names.takeSlug("opening"), title: b.title, sections: opening}
		for i := 0; i < len(opening); i += 1 + len(opening[i].Below) {
			c.follows = append(c.follows, b.document.NameOf(opening[i]))
		}
		b.chapters = append(b.chapters, c)
	}
	b.addChapters(sections[front:], "")
}

func hasText(section *follow.Section) bool {
	return len(section.Parts) > 1 || section.Level == follow.LabelLevel
}

// isPart reports whether a section is only a heading over others, and too much of the book to be one chapter.
func (b *book) isPart(sections []*follow.Section) bool {
	tooMuch := max(longChapter, b.words/3)
	return !slices.ContainsFunc(sections[0].Own(), hasText) && wordsIn(sections) > tooMuch
}

func (b *book) addChapters(sections []*follow.Section, kicker string) {
	for len(sections) > 0 {
		first := sections[0]
		own := sections[:1+len(first.Below)]
		sections = sections[len(own):]
		isOverOneHeading := len(own) > 1 && len(own[1].Below) == len(own)-2 && own[1].Level < follow.LabelLevel
		if kicker == "" && len(first.Parts) == 1 && isOverOneHeading {
			// A heading over just one other is that chapter's kicker.
			b.addChapters(own[1:], first.Title)
			b.chapters[len(b.chapters)-1].follows = []string{b.document.NameOf(first)}
			continue
		}
		if kicker == "" && b.isPart(own) {
			b.addChapters(first.Below, first.Title)
			continue
		}
		b.chapters = append(b.chapters, &chapter{name: b.names.take(first.Name, "chapter"), title: first.Title, kicker: kicker, sections: own, follows: []string{b.document.NameOf(first)}})
		kicker = ""
	}
}

func (b *book) runsOn() bool {
	short := slices.DeleteFunc(slices.Clone(b.chapters), func(c *chapter) bool { return wordsIn(c.sections) >= shortChapter })
	return 2*len(short) > len(b.chapters)
}

func (b *book) writeChapters() {
	runsOn := b.runsOn()
	for i, c := range b.chapters {
		var front strings.Builder
		if len(c.follows) == 1 {
			front.WriteString(property("follows", c.follows[0]))
		} else {
			front.WriteString("follows:\n")
			for _, name := range c.follows {
				front.WriteString("  - " + propertyValue(name) + "\n")
			}
		}
		if c.kicker != "" {
			front.WriteString(property("kicker", c.kicker))
		}
		if runsOn && i == 0 {
			front.WriteString("start: page\n")
		}
		c.text = "---\n" + front.String() + "---\n\n" + strings.Join(b.blocksOf(c), "\n\n") + "\n"
	}
	b.shareDefinitions()
	for _, c := range b.chapters {
		b.bringPictures(c)
		b.unpastePictures(c)
		b.write(c.file(), c.text)
	}
	b.write("chapters/cover.md", "---\nlayout: cover\ntitle: Cover\nbackground: secondary\n---\n\n# {title}\n"+b.coverLines())
	columns := ""
	if len(b.chapters) > mostEntries {
		columns = "columns: 2\n"
	}
	b.write("chapters/contents.md", "---\ncontents: false\n"+columns+"---\n\n# Contents\n\n\\contents\n")
}

// coverLines are what the document's front matter has to say on a cover.
func (b *book) coverLines() (lines string) {
	for _, name := range []string{"subtitle", "description"} {
		if words := b.document.Property(name); words != "" {
			lines += "\n" + strings.ReplaceAll(words, "{", `\{`) + "\n"
		}
	}
	if b.document.Property("author") != "" {
		lines += "\n## {author}\n"
	}
	return lines
}

// blocksOf gives a chapter one "#" heading, and its others the levels below.
func (b *book) blocksOf(c *chapter) (blocks []string) {
	// open has the document's level for each heading that the next lies under.
	var open []int
	if !slices.ContainsFunc(c.sections, func(s *follow.Section) bool { return s.Level < follow.LabelLevel }) {
		blocks = []string{"# {title}"}
	}
	for _, section := range c.sections {
		heading, parts := section.Parts[0].Markdown, section.Parts[1:]
		switch {
		case len(blocks) > 0 && b.isTableTitle(section):
			blocks = append(blocks, b.place(section, parts[0], section.Title))
			heading = ""
			parts = parts[1:]
		case section.Level < follow.LabelLevel:
			open = append(slices.DeleteFunc(open, func(level int) bool { return level >= section.Level }), section.Level)
			heading = atLevel(heading, len(open))
		}
		blocks = append(blocks, heading)
		for _, part := range parts {
			if contentsMark().MatchString(part.Markdown) && len(b.chapters) >= leastForContents {
				blocks = append(blocks, "%% The zine has a page of contents in place of this:\n"+part.Markdown+"\n%%")
			} else {
				blocks = append(blocks, b.place(section, part, ""))
			}
		}
	}
	return slices.DeleteFunc(blocks, func(block string) bool { return block == "" })
}

// isTableTitle reports whether a label or a heading does nothing but name the table under it, which prints its own title.
func (b *book) isTableTitle(section *follow.Section) bool {
	if len(section.Parts) < 2 || b.keyed(section.Parts[1]) == nil || strings.Contains(section.Parts[0].Markdown, "\n") {
		return false
	}
	isLinked := b.linked[names.Fold(section.Title)]
	return section.Level == follow.LabelLevel || len(section.Parts) == 2 && len(section.Below) == 0 && !isLinked
}

var (
	// contentsMark is a website's request for the list that the zine has a page for, or a word processor's entry in it.
	contentsMark = lazy.Pattern(`(?m)^(\{:toc\}|\[TOC\]|\[\[_TOC_\]\])$|\A(\**\[.*\s\d+\**\]\(#.*\)\**\s*)+\z`)
	hashes       = lazy.Pattern(`^\s*#+\s*`)
	underline    = lazy.Pattern(`^(.*)\n\s*(=+|-+)[ \t]*(\n|$)`)
)

func atLevel(heading string, level int) string {
	if hashes().MatchString(heading) {
		heading = hashes().ReplaceAllString(heading, "")
	} else {
		heading = underline().ReplaceAllString(heading, "$1$3")
	}
	return strings.Repeat("#", level) + " " + heading
}
