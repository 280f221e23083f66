package editor

import (
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/reshape"
)

func kitted() map[string]string {
	return map[string]string{
		"game/zine.toml":         "format = 3\ntitle = \"A\"\n[budget]\nmin = 1\n",
		"game/page-budget.md":    "| Section | Pages |\n|---|---|\n| [Front](chapters/front.md) | 1 |\n| [Rules](chapters/rules.md) | 1 |\n| [Kit](chapters/kit.md) | 1 |\n| [[back]] | 1 |\n",
		"game/chapters/front.md": "---\nlayout: cover\n---\n# {title}\n",
		"game/chapters/rules.md": "# How to play\n\nRope costs {gear.Cost for Rope}. See [[gear]].\n",
		"game/chapters/kit.md":   "# Kit\n\n![[gear]]\n\nSee [[How to play]].\n",
		"game/chapters/back.md":  "---\nlayout: back\n---\n# Bye\n",
		"game/tables/gear.md":    "| Name | Cost |\n|---|---|\n| Rope | 1 |\n| Lamp | 2 |\n",
		"game/cards/things.toml": "rows = \"gear\"\n[[front]]\ntext = \"{gear.Name}\"\n[[front]]\ntext = \"{gear.Cost}\"\n",
	}
}

func (s *server) grid(file string) typed {
	o := do[opened](s, "open", draft.Place{File: file, Scope: draft.Table})
	return typed{Place: o.Place, Base: o.Base, Rows: o.Form.Rows}
}

func (s *server) sectionNames() string {
	var titles []string
	for i := range s.live.Saved().Sections {
		titles = append(titles, sectionName(s.live.Saved(), i))
	}
	return strings.Join(titles, ", ")
}

func TestEachRenamingIsOneStep(t *testing.T) {
	s := newServer(t, kitted())
	do[history](s, "lock", fileRequest{"tables/gear.md"})
	for _, rename := range []func(){
		func() {
			do[history](s, "part", partRequest{File: "tables/gear.md", Title: new("Loot"), Chapter: new("chapters/rules.md")})
		},
		func() { do[history](s, "part", partRequest{File: "cards/things.toml", Title: new("Loot")}) },
		func() {
			retitled := designEdit{File: "cards/things.toml", Base: s.file("cards/things.toml"), Field: "title", Value: "Loot"}
			equal(t, "the design's file", do[designAnswer](s, "set-design", retitled).Design.File, "cards/loot.toml")
		},
		func() { do[history](s, "move", moveRequest{sectionRequest{Section: 1, Sections: 4, Name: "Laws"}, 2}) },
		func() { do[history](s, "remove", removeRequest{"tables/gear.md", true}) },
		func() {
			grid := s.grid("tables/gear.md")
			grid.Rows[0].Cells[1], grid.Rows[1].Cells[0], grid.Unlock = "Price", "Twine", true
			grid.Rows[0].Reshaped = &draft.Reshaped{Title: "Loot"}
			do[history](s, "save", grid)
			equal(t, "the form's file", do[opened](s, "follow", followRequest{grid.Place, grid.Base}).Place.File, "tables/loot.md")
			equal(t, "the lock", lockOf(s.live.Saved().Project, "tables/loot.md"), isLocked)
		},
	} {
		unchanged := s.watchFiles()
		rename()
		equal(t, "the problems", s.codes(), "")
		do[history](s, "undo", nothing{})
		unchanged()
	}
}

func TestTypingANameShowsNoErrorThatSavingWouldMend(t *testing.T) {
	s := newServer(t, kitted())
	unchanged := s.watchFiles()
	for _, typing := range []typed{s.typeIn("tables/gear.md", 1, "Pri"), s.typeIn("tables/gear.md", 1, ""), s.typeIn("chapters/rules.md", 1, "# La")} {
		do[nothing](s, "try", typing)
		equal(t, "the problems while typing", len(s.live.Refresh()), 0)
	}
	unchanged()
}

func TestASectionHasOneName(t *testing.T) {
	s := newServer(t, kitted())
	equal(t, "the names", s.sectionNames(), "Cover, How to play, Kit, Back cover")
	do[history](s, "save", s.typeIn("chapters/rules.md", 1, "# Laws"))
	equal(t, "the budget", s.file("page-budget.md"), strings.Replace(kitted()["game/page-budget.md"], "[Rules]", "[Laws]", 1))

	s.write("page-budget.md", strings.NewReplacer("[Laws]", "[Kit]", "[Kit]", "[Laws]").Replace(s.file("page-budget.md")))
	s.live.Refresh()
	equal(t, "the second section, with its name swapped", s.live.Saved().Book.Sections[1].Title, "Laws")
	refused(s, impossible, "chapter", chapterRequest{sectionRequest: sectionRequest{Section: 3, Sections: 4, Pages: 1}, Title: "Last"})
	refused(s, impossible, "part", partRequest{File: "tables/gear.md", Title: new(" ")})
	refused(s, forbidden, "part", partRequest{File: "zine.toml", Title: new("Mine")})
	refused(s, forbidden, "part", partRequest{File: "tables/gear.md", Chapter: new("zine.toml")})
}

func TestRenamingKeepsTheOrderOfChaptersWithNoBudget(t *testing.T) {
	files := kitted()
	delete(files, "game/page-budget.md")
	s := newServer(t, files)
	before := s.sectionNames()
	do[history](s, "part", partRequest{File: "chapters/rules.md", Title: new("All")})
	equal(t, "the order", s.sectionNames(), strings.Replace(before, "How to play", "All", 1))
}

func TestRemovingAColumnSaysWhatUsesIt(t *testing.T) {
	s := newServer(t, kitted())
	checkUnchanged := s.watchFiles()
	defer checkUnchanged()
	grid := s.grid("tables/gear.md")
	for i := range grid.Rows {
		grid.Rows[i].Cells = grid.Rows[i].Cells[:1]
	}
	grid.Rows[0].Reshaped = &draft.Reshaped{Columns: []int{0}}
	want := []reshape.Loss{{Title: "things", Kind: reshape.PartsRemoved}, {Title: "How to play", Kind: reshape.Unlinked}}
	if got := do[[]reshape.Loss](s, "losses", grid); !slices.Equal(got, want) {
		t.Errorf("the losses are %v", got)
	}
}
