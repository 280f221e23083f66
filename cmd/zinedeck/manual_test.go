package main

import (
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// examples returns the files that a page of the manual shows: its fenced
// blocks that name a path after the language. Blocks of one path are joined.
func examples(page string) map[string]string {
	opening := regexp.MustCompile("^(```+)(?:\\w+ (\\S+\\.\\w+))?")
	files := map[string]string{}
	var fence, name string
	for line := range strings.Lines(page) {
		switch match := opening.FindStringSubmatch(line); {
		case fence == "" && match != nil:
			fence, name = match[1], match[2]
		case fence != "" && strings.TrimSpace(line) == fence:
			fence, name = "", ""
		case name != "":
			files[name] += line
		}
	}
	return files
}

// wholeSettings adds what a project needs to the settings that a page shows, which are only those that it is about.
func wholeSettings(shown string) string {
	settings := shown
	if !regexp.MustCompile(`(?m)^title\b`).MatchString(shown) {
		settings = "title = \"Example\"\n" + settings
	}
	if !regexp.MustCompile(`(?m)^format\b`).MatchString(shown) {
		settings = "format = 3\n" + settings
	}
	if !strings.Contains(shown, "[budget]") {
		settings += "\n[budget]\nmin = 1\n"
	}
	return settings
}

func TestTheManualsExamplesBuild(t *testing.T) {
	built := 0
	for name, page := range filesIn(t, filepath.Join(repository, "assets/manual")) {
		files := examples(page)
		if len(files) == 0 {
			continue
		}
		built++
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			hasChapter := false
			for file := range files {
				hasChapter = hasChapter || path.Dir(file) == "chapters"
			}
			if !hasChapter {
				files["chapters/welcome.md"] = "# Welcome\n\nA few words.\n"
			}
			files["zine.toml"] = wholeSettings(files["zine.toml"])
			if got := runIn(t, newProject(t, files), 0, "build"); got.stderr != "" {
				t.Errorf("it warns:\n%s", got.stderr)
			}
		})
	}
	if built < 5 {
		t.Errorf("only %d pages have examples", built)
	}
}
