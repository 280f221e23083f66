package project

import (
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/labels"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
)

// setup is all that a project takes from zine.toml.
type setup struct {
	Settings    Settings
	Conventions Conventions
	Keys        tomlfile.Keys
	Info        frame.Info

	settingsFiles settingsFiles
	// originalTerms are the game's own, in an edition.
	originalTerms map[string]string
}

// themeSettings is what zine.toml says of the look, with what its format and language add.
func (s *setup) themeSettings() theme.Settings {
	look := s.Settings.Settings
	look.Revised = s.Conventions.RevisedThemes
	look.LargeType = s.Conventions.LargeType
	look.CalloutLanguage = s.Settings.Language
	if s.Conventions.LocalLabels {
		look.LabelLanguage = s.Settings.Language
	}
	return look
}

// Labels returns the words that zinedeck adds to this project's pages and sheets, whatever parts of it are loaded.
func (s *setup) Labels() *labels.Catalogue {
	look, _ := theme.Load(s.themeSettings(), s.Keys, s.Settings.Trim.Size, font.NewLibrary()) // Any fault is for a build to report.
	return look.Catalogue
}

// keyLabels has the words for cards and suits. No theme changes those, so lookups need not wait for one.
func (s *setup) keyLabels() *labels.Catalogue {
	look := s.themeSettings()
	words := labels.In(look.LabelLanguage)
	for name, text := range look.Labels {
		words.Replace(name, labels.Label{Text: text}) // Loading the theme reports any fault.
	}
	return words
}

// TableOptions is how the project reads a table.
func (s *setup) TableOptions() table.Options {
	options := s.Conventions.Tables
	options.Language = s.Settings.Language
	return options
}
