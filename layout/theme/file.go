package theme

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"zinedeck/assets"
	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/source"
	"zinedeck/layout/tomlfile"
)

const (
	// Default is the theme of a project that names none.
	Default = "diner"
	// baseTheme sets every key; the other themes give only their differences from it.
	baseTheme = "plain"
)

// file is a built-in theme.
type file struct {
	Format int `toml:"format"`
	Settings
	// Revision applies if the project's settings are Revised.
	Revision Settings `toml:"revised"`
	// OnPanels applies last, if the project's pages are Panels.
	OnPanels Settings `toml:"panels"`
	// Trims adapt the theme to the page; the last whose width is reached applies.
	Trims []struct {
		From    geom.Length    `toml:"from"`
		Text    textSettings   `toml:"text"`
		Margins marginSettings `toml:"margins"`
	} `toml:"trims"`
}

// Names lists the built-in themes.
func Names() []string {
	files, _ := fs.Glob(assets.Themes, "themes/*.toml") // the pattern is well formed
	for i, name := range files {
		files[i] = strings.TrimSuffix(path.Base(name), ".toml")
	}
	return files
}

// builtIn returns a theme's settings, and then those of its variations that a project calls for, in the order to apply them.
func builtIn(name string, trim geom.Size, project Settings) ([]Settings, error) {
	location := "themes/" + name + ".toml"
	text, err := assets.Themes.ReadFile(location)
	if err != nil {
		return nil, unknown("theme", name, Names())
	}
	var theme file
	if _, problems := tomlfile.Decode(&source.File{Path: location, Text: string(text)}, &theme); len(problems) > 0 {
		return nil, fmt.Errorf("a built-in theme is damaged: %s", diag.List.Sorted(problems)[0])
	}
	var fitted Settings
	for _, step := range theme.Trims {
		if min(trim.W, trim.H) >= step.From {
			fitted = Settings{Text: step.Text, Margins: step.Margins}
		}
	}
	layers := []Settings{theme.Settings}
	if project.Revised {
		layers = append(layers, theme.Revision)
	}
	layers = append(layers, fitted)
	if project.Panels {
		layers = append(layers, theme.OnPanels)
	}
	return layers, nil
}
