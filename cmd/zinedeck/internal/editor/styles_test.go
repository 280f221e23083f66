package editor

import (
	"strings"
	"testing"
)

func TestAStyleIsAddedChangedAndRemovedEachInOneStep(t *testing.T) {
	const settings = "format = 3\ntitle = \"Sample\"\n[budget]\nmin = 1\n"
	files := sample()
	files["game/zine.toml"] = settings
	s := newServer(t, files)
	unchanged := s.watchFiles()

	do[history](s, "set-settings", settingsRequest{AddedStyles: []string{"flüstern"}, Values: map[string]string{
		"styles.flüstern.italic": "true", "styles.flüstern.size": "1.3em", "callouts.flüstern.fill": "#ffeecc",
	}})
	equal(t, "the settings", s.file("zine.toml"), settings+"\n[callouts.\"flüstern\"]\nfill = \"#ffeecc\"\n\n[styles.\"flüstern\"]\nitalic = true\nsize = \"1.3em\"\n")

	do[history](s, "set-settings", settingsRequest{Values: map[string]string{"styles.flüstern.size": "", "styles.flüstern.color": "accent"}})
	form := do[settingsForm](s, "settings", nothing{})
	equal(t, "the styles", strings.Join(form.Styles, " "), "flüstern")
	for key, want := range map[string]string{"italic": "true", "size": "", "color": "accent"} {
		equal(t, key, form.Values["styles.flüstern."+key], want)
	}

	do[history](s, "set-settings", settingsRequest{RemovedStyles: form.Styles})
	equal(t, "the settings", strings.TrimSpace(s.file("zine.toml")), strings.TrimSpace(settings))
	for range 3 {
		do[history](s, "undo", nothing{})
	}
	unchanged()
}

func TestANewStyleNeedsAFreeNameAndSomethingToChange(t *testing.T) {
	s := newServer(t, sample())
	for _, name := range []string{"title", "tip", "smallcaps"} {
		refused(s, impossible, "set-settings", settingsRequest{AddedStyles: []string{name}, Values: map[string]string{"styles." + name + ".font": "hand"}})
	}
	refused(s, impossible, "set-settings", settingsRequest{AddedStyles: []string{"idle"}})
}
