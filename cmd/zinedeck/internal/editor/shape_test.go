package editor

import (
	"strings"
	"testing"
)

func TestWhatWouldSpoilAGameIsRefused(t *testing.T) {
	s := newServer(t, map[string]string{
		"game/zine.toml":           "format = 3\ntitle = \"A\"\n[budget]\nmin = 1\n",
		"game/chapters/1-front.md": "---\nlayout: cover\n---\n# Front\n",
		"game/chapters/2-rules.md": "# Rules\n\nPlay.\n",
		"game/chapters/3-back.md":  "---\nlayout: back\n---\n# Back\n",
		"game/notes.md":            "Mine.\n",
	})
	unchanged := s.watchFiles()
	rules := sectionRequest{Section: 1, Sections: 3, Pages: 1}
	refused(s, impossible, "move", moveRequest{rules, -1})
	refused(s, impossible, "move", moveRequest{rules, 2})
	refused(s, forbidden, "remove", fileRequest{"zine.toml"})
	refused(s, forbidden, "remove", fileRequest{"notes.md"})
	refused(s, impossible, "table", tableRequest{Title: "Winds", Keys: "d7"})
	refused(s, impossible, "table", tableRequest{upload: upload{Name: "empty.csv"}})
	refused(s, impossible, "set-settings", settingsRequest{Values: map[string]string{"colors.accent": "bleu"}})
	unchanged()
}

func TestAWebColourIsASetting(t *testing.T) {
	s := newServer(t, sample())
	do[history](s, "set-settings", settingsRequest{Values: map[string]string{"colors.accent": "Sea Green"}})
	equal(t, "the colour", do[settingsForm](s, "settings", nothing{}).Values["colors.accent"], "#2e8b57")
}

func TestABookletWithASizeAndABudgetCanBecomeATriFold(t *testing.T) {
	files := sample()
	files["game/zine.toml"] = "title = \"Sample\"\ntrim = \"a5\"\n[budget]\nmin = 1\nmax = 4\n"
	s := newServer(t, files)
	do[history](s, "set-settings", settingsRequest{Values: map[string]string{"binding": "tri-fold"}})
	equal(t, "the binding", do[settingsForm](s, "settings", nothing{}).Values["binding"], "tri-fold")
	equal(t, "the problems", s.codes(), "")
}

func TestEveryKindOfNewTableIsWholeAndMakesCards(t *testing.T) {
	s := newServer(t, sample())
	for kind := range strings.FieldsSeq("suits ranks colours cards names d4 d6 d8 d10 d12 d20 2d6 d66 d100") {
		added := do[history](s, "table", tableRequest{Title: "New " + kind, Keys: kind})
		do[history](s, "cards", fileRequest{added.File})
		equal(t, "the problems with "+kind, s.codes(), "")
	}
}
