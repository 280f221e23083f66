package prose

import (
	"strconv"
	"strings"

	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

// property is one of a Chapter's, with its name in front matter.
type property struct {
	name  string
	value *string
}

func (c *Chapter) properties() []property {
	return []property{
		{"title", &c.Title}, {"kicker", &c.Kicker}, {"layout", &c.Layout}, {"start", &c.Start},
		{"columns", &c.Columns}, {"background", &c.Background}, {"text-color", &c.TextColor}, {"art", &c.Art}, {"follows", &c.Follows},
	}
}

// valueIn finds a property in some front matter.
func (g grammar) valueIn(matter, name string) (markdown.WrittenValue, *source.Trace, bool) {
	trace := source.NewTrace("", matter)
	read := markdown.OutlineChapter(trace.File, g.options).FrontMatter
	for _, p := range read.Properties() {
		if p.Name == name {
			value, isFound := read.ValueAt(p.Source.Line)
			return value, trace, isFound
		}
	}
	return markdown.WrittenValue{}, trace, false
}

func (g grammar) chapterOf(matter string) (chapter Chapter) {
	for _, p := range chapter.properties() {
		value, _, _ := g.valueIn(matter, p.name)
		*p.value = value.Property.Value()
	}
	return chapter
}

const emptyMatter = "---\n---"

// settingsText returns the front matter with the properties that were changed. It is "" if none is left.
func (g grammar) settingsText(now Chapter, old piece) string {
	matter, was := old.written, old.Chapter.properties()
	for i, p := range now.properties() {
		if *p.value != *was[i].value {
			matter = g.withProperty(matter, p.name, oneLine(*p.value))
		}
	}
	if matter == emptyMatter && old.written != emptyMatter {
		return ""
	}
	return matter
}

// withProperty takes the property's lines out if its words are "".
func (g grammar) withProperty(matter, name, words string) string {
	value, trace, isFound := g.valueIn(matter, name)
	switch {
	case isFound && words == "":
		written := trace.Extent(value.Extent)
		return matter[:source.LineAround(matter, written.Start).Start] + matter[source.LineAround(matter, written.End).End+len("\n"):]
	case isFound:
		written := trace.Extent(value.Extent)
		return matter[:written.Start] + value.Write(words) + matter[written.End:]
	case words == "":
		return matter
	case matter == "":
		matter = emptyMatter
	}
	closing := source.LineAround(matter, len(matter)).Start
	if strings.HasPrefix(matter[closing:], "+++") { // Hugo's is TOML.
		return matter[:closing] + name + " = " + strconv.Quote(words) + "\n" + matter[closing:]
	}
	return matter[:closing] + name + ": " + markdown.WrittenValue{}.Write(words) + "\n" + matter[closing:]
}
