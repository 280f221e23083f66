package editor

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/layout/tomlfile"
)

// stylePaths are the settings that the form has for one of the designer's own styles.
// Only a box has a ground, so that is a setting of the callout of the style's name.
func stylePaths(name string) []string {
	paths := []string{"callouts." + name + ".fill"}
	for _, key := range []string{"font", "size", "weight", "italic", "color", "caps", "align"} {
		paths = append(paths, "styles."+name+"."+key)
	}
	return paths
}

// ownStyles names the designer's own styles as the settings spell them.
func ownStyles(l *build.Layout) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.Settings.Styles)), func(name string) bool { return l.Theme.OwnStyle(strings.ToLower(name)) == nil })
}

// addStyles gives the form each style's settings as they are written, since a style changes only what it sets.
func (f *settingsForm) addStyles(l *build.Layout) {
	f.Styles, f.HasStyles = append([]string{}, ownStyles(l)...), l.Conventions.Markdown.Classes
	source := l.Source(f.File)
	if source == nil {
		return
	}
	settings, _ := tomlfile.Open(source.Text) // The theme was loaded from it.
	for _, name := range f.Styles {
		for _, path := range stylePaths(name) {
			f.Values[path] = settings.Text(path)
		}
	}
}

// checkNewStyles refuses a style that would not be in the form when that is next opened.
func (r settingsRequest) checkNewStyles(l *build.Layout) error {
	if len(r.AddedStyles) > 0 && l.Theme == nil {
		return errSettings
	}
	for i, name := range r.AddedStyles {
		_, isStyle := l.Theme.Style(name)
		_, isBox := l.Theme.Callout(name)
		if (isStyle || isBox) && !slices.Contains(r.RemovedStyles, name) || slices.Contains(r.AddedStyles[:i], name) {
			return refusef(impossible, "A style or a kind of box is called “%s” already. Choose another name.", name)
		}
		setsType := func(path string) bool { return strings.HasPrefix(path, "styles.") && r.Values[path] != "" }
		if !slices.ContainsFunc(stylePaths(name), setsType) {
			return refusef(impossible, "Choose a font, a size or something else for the words of “%s”.", name)
		}
	}
	return nil
}

// withoutStyles takes some styles out of the settings' text, each with the look of its box.
func withoutStyles(text string, names []string) (string, error) {
	if len(names) == 0 {
		return text, nil
	}
	settings, isTOML := tomlfile.Open(text)
	for _, name := range names {
		if !isTOML || !settings.Has("styles."+name) || errors.Join(settings.Remove("styles."+name), settings.Remove("callouts."+name)) != nil {
			return "", refusef(impossible, "The style “%s” cannot be removed from here. Choose “As text”.", name)
		}
	}
	return settings.String(), nil
}
