package merge

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"zinedeck/layout/markdown"
)

// The marks here only bound a question, and must serve half-written text too. They decide nothing that is printed.
var (
	itemMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([-*+•]|\d+[.)])\s`) })
	// loneMark starts a line that is no part of a paragraph: a heading, a fence, a rule, a command, a picture or a label.
	loneMark = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("^(#+ |```|~~~|:::|---|%%|\\\\[a-z]|!\\[|\\[!|$)")
	})
	propertyKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\w[^:]*):`) })
)

// bare is a line without its end, its indent and the marks of a box around it.
func bare(line string) string { return strings.TrimRight(strings.TrimLeft(line, "> \t"), " \t\n") }

// cutMarkdown keeps the lines of a paragraph together, since words flow from one to the next.
func cutMarkdown(text string) part {
	p := part{usualGap: "\n"}
	lines := slices.Collect(strings.Lines(text))
	isInTable := false
	for next := cutProperties(&p, lines); next < len(lines); {
		line := lines[next]
		isHead := startsTable(lines[next:])
		isInTable = isHead || strings.HasPrefix(bare(line), "|") || isInTable && strings.Contains(line, "|")
		if isInTable {
			p.add(markdownRow(line, isHead))
			next++
			continue
		}
		end := next + 1
		for !loneMark().MatchString(bare(line)) && end < len(lines) && goesOn(lines[end:]) {
			end++
		}
		p.add(unit{kind: block, text: strings.Join(lines[next:end], "")})
		next = end
	}
	p.forgetRepeatedNames()
	return p
}

func startsTable(lines []string) bool {
	return len(lines) > 1 && strings.Contains(lines[0], "|") && markdown.IsRuleRow(bare(lines[1]))
}

// goesOn reports whether the first of some lines belongs to a paragraph above it.
func goesOn(lines []string) bool {
	line := bare(lines[0])
	isRow := strings.HasPrefix(line, "|") || startsTable(lines)
	return !isRow && !loneMark().MatchString(line) && !itemMark().MatchString(line)
}

// cutProperties adds the front matter, and returns how many lines it has.
func cutProperties(p *part, lines []string) int {
	isFence := func(line string) bool { return strings.TrimSpace(line) == "---" }
	if len(lines) == 0 || !isFence(lines[0]) {
		return 0
	}
	closing := slices.IndexFunc(lines[1:], isFence) + 1
	if closing == 0 {
		return 0
	}
	// The fences are named, so that they are taken neither for each other nor for a rule in the text.
	p.add(unit{kind: property, name: "---", text: lines[0]})
	for next := 1; next < closing; {
		end := next + 1
		for end < closing && !propertyKey().MatchString(lines[end]) {
			end++
		}
		u := unit{kind: property, text: strings.Join(lines[next:end], "")}
		if key := propertyKey().FindStringSubmatch(lines[next]); key != nil {
			u.name = key[1]
		}
		p.add(u)
		next = end
	}
	p.add(unit{kind: property, name: "...", text: lines[closing]})
	return closing + 1
}

func markdownRow(line string, isHead bool) unit {
	row := unit{kind: bodyRow, text: line, writeCell: writeMarkdownCell}
	cells := bare(line)
	if isHead {
		row.kind = headRow
	} else if markdown.IsRuleRow(cells) {
		row.kind = ruleRow
	}
	indent := len(line) - len(strings.TrimLeft(line, "> \t"))
	for _, bounds := range markdown.CellRanges(cells) {
		value := strings.TrimSpace(cells[bounds[0]:bounds[1]])
		if row.kind == ruleRow {
			value = shortestRule(value)
		}
		row.cells = append(row.cells, cell{indent + bounds[0], indent + bounds[1], value})
	}
	if row.cells == nil {
		return unit{kind: block, text: line}
	}
	return row
}

// shortestRule keeps the colons of a cell under the head, and not the number of its dashes.
func shortestRule(rule string) string {
	shortest := "---"
	if strings.HasPrefix(rule, ":") {
		shortest = ":" + shortest
	}
	if strings.HasSuffix(rule, ":") {
		shortest += ":"
	}
	return shortest
}

// writeMarkdownCell keeps a cell's width where it can, so that columns that were lined up stay so.
func writeMarkdownCell(value, old string) string {
	written := " " + value + " "
	if !strings.HasSuffix(old, "  ") {
		return written
	}
	return written + strings.Repeat(" ", max(utf8.RuneCountInString(old)-utf8.RuneCountInString(written), 0))
}
