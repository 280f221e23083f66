package main

import (
	"path"
	"regexp"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/manual"
)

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
	for _, page := range manual.Pages() {
		files := page.Project()
		// The recipes need their art, and package showcase holds them to more than this.
		if len(files) == 0 || page.Topic == "recipes" {
			continue
		}
		built++
		t.Run(page.Topic, func(t *testing.T) {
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
