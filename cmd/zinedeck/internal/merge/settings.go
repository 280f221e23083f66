package merge

import (
	"slices"
	"strings"

	"zinedeck/layout/tomlfile"
)

// cutSettings cuts TOML into its tables, so that no setting can land in a neighbour. A broken file is only lines.
func cutSettings(texts three[string]) three[part] {
	if !isTOML(texts.base) || !isTOML(texts.mine) || !isTOML(texts.theirs) {
		return each(texts, cutLines)
	}
	return each(texts, cutSections)
}

func isTOML(text string) bool {
	_, isValid := tomlfile.Statements(text)
	return isValid
}

// topSection names the settings above the first header.
const topSection = "."

func cutSections(text string) part {
	statements, _ := tomlfile.Statements(text)
	if len(statements) == 0 {
		return cutLines(text)
	}
	startOf := func(index int) int {
		if index == len(statements) {
			return len(text)
		}
		return statements[index].Start
	}
	p := part{usualGap: "\n"}
	p.add(unit{text: text[:startOf(0)]})
	firsts := append(sectionStarts(statements), len(statements))
	for n, first := range firsts[:len(firsts)-1] {
		end := firsts[n+1]
		u := unit{kind: section, text: text[startOf(first):startOf(end)], name: sectionName(statements[first:end])}
		u.settings.lines = p.lines
		for i := first; i < end; i++ {
			u.settings.add(settingOf(statements[i], text[startOf(i):startOf(i+1)]))
		}
		u.settings.tail = "" // Those lines lie between the sections.
		u.settings.forgetRepeatedNames()
		p.add(u)
	}
	p.forgetRepeatedNames()
	return p
}

// sectionStarts indexes each section's first statement. The comments above a header belong to it, and the tables
// within an element of an array belong to that element.
func sectionStarts(statements []tomlfile.Statement) []int {
	starts := []int{0}
	openArray := ""
	for i, s := range statements {
		if !isHeader(s) || openArray != "" && strings.HasPrefix(s.Key, openArray+".") {
			continue
		}
		openArray = ""
		if s.Kind == tomlfile.ArrayHeader {
			openArray = s.Key
		}
		first := i
		for first > 0 && statements[first-1].Kind == tomlfile.CommentLine {
			first--
		}
		starts = append(starts, first)
	}
	return slices.Compact(starts)
}

func isHeader(s tomlfile.Statement) bool {
	return s.Kind == tomlfile.TableHeader || s.Kind == tomlfile.ArrayHeader
}

// sectionName is "" for an element of an array, of which there may be many.
func sectionName(statements []tomlfile.Statement) string {
	header := slices.IndexFunc(statements, isHeader)
	switch {
	case header < 0:
		return topSection
	case statements[header].Kind == tomlfile.TableHeader:
		return statements[header].Key
	}
	return ""
}

func settingOf(s tomlfile.Statement, text string) unit {
	switch s.Kind {
	case tomlfile.CommentLine:
		return unit{kind: plainLine, text: text}
	case tomlfile.Assignment:
		return unit{kind: setting, text: text, name: s.Key, words: s.Words}
	}
	return unit{kind: setting, text: text, name: "[" + s.Key + "]"}
}
