package website

import (
	"strings"

	"zinedeck/layout/diag"
)

// hugoFence stands above and below Hugo's front matter.
const hugoFence = "+++\n"

// CutHugoFrontMatter reads the front matter with which text starts, as far as its first "[section]", and returns
// it as lines of "name: value". The length includes both fences, and is 0 if there is no such front matter.
func CutHugoFrontMatter(text string) (properties string, length int) {
	rest, opened := strings.CutPrefix(text, hugoFence)
	if !opened {
		return "", 0
	}
	body, below, closed := strings.Cut(rest, "\n"+hugoFence)
	first, _, _ := strings.Cut(body, "\n")
	if !closed || !strings.Contains(first, "=") {
		return "", 0
	}
	var lines strings.Builder
	for line := range strings.Lines(body) {
		if strings.HasPrefix(line, "[") {
			break
		}
		line = strings.TrimSuffix(line, "\n")
		if name, value, found := strings.Cut(line, "="); found {
			line = strings.TrimSpace(name) + ": " + value
		}
		lines.WriteString(line + "\n")
	}
	return lines.String(), len(text) - len(below)
}

var metadata = namesOf(`abstract author authors category categories copyright created date description excerpt grand_parent
	keywords license licence modified nav_title parent section sidebar_label source summary tags updated`)

// IsMetadata reports whether a property is one in which websites and Obsidian keep words that are not part of the page.
func IsMetadata(property string) bool { return metadata.has(property) }

// LeaveOutSettings warns of a code block, above all of a file's text, in which Homebrewery keeps its settings.
// It reports false for any other, which is to be printed.
func (m *Marks) LeaveOutSettings(language string, at diag.Span) bool {
	isBrew := m.options.Enabled && strings.HasPrefix(m.parse.text, "```metadata\n")
	if !isBrew || language != "metadata" && language != "css" {
		return false
	}
	m.file.Report(diag.Warningf(codeLeftOut, at, "this is Homebrewery's %s, and is not printed", language).
		Hintf("delete it; the title, colours and fonts are set in zine.toml"))
	return true
}
