package build

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/frame"
	"zinedeck/layout/testtool"
)

var edits = flag.Int("edits", 16, "how many random edits to compare a kept layout with a fresh one after")

// describe writes all that a layout shows or says.
func describe(l *Layout) []string {
	var lines []string
	add := func(values ...any) { lines = append(lines, fmt.Sprintln(values...)) }
	tags := map[*frame.Tag]int{}
	addPage := func(page *frame.Page) {
		if page == nil {
			return
		}
		add(page.Label, page.Source, page.Anchors, page.Hash())
		for placed := range frame.WalkOutsideArt(page.Items) {
			var structure []int
			for tag := placed.Tag; tag != nil; tag = tag.Parent {
				if tags[tag] == 0 {
					tags[tag] = len(tags) + 1
				}
				structure = append(structure, tags[tag], int(tag.Role))
			}
			origin, _ := json.Marshal(placed.From)
			add(page.Label, placed.Source, string(origin), placed.Bounds(), structure)
			if link, isLink := placed.Item.(*frame.Link); isLink {
				add(link.Anchor, link.Description)
			}
		}
	}
	for _, problem := range l.Problems {
		add(problem, problem.Hints)
	}
	add(l.Unused(), l.Drafts())
	if l.Book != nil {
		add(l.Book.Sections, l.Book.Overflows, l.Book.Document.Outline)
		for _, page := range l.Book.Document.Pages {
			addPage(page)
		}
	}
	for _, set := range l.Sets {
		add(set.Name, set.Title, set.Problems)
		for _, card := range set.Cards {
			addPage(card.Front)
			addPage(card.Back)
		}
	}
	return lines
}

// editAtRandom changes a text as a writer would, often by enough to move pages.
func editAtRandom(random *rand.Rand, text string) string {
	lines := strings.SplitAfter(text, "\n")
	at := random.IntN(len(lines))
	switch random.IntN(8) {
	case 0:
		return slip(random, text)
	case 1:
		lines = slices.Delete(lines, at, at+1)
	case 2:
		lines = slices.Insert(lines, at, "\n")
	case 3:
		lines[at] = strings.Replace(lines[at], " ", " "+strings.Repeat("and then more ", random.IntN(90)), 1)
	case 4:
		lines = slices.Insert(lines, at, "## Utilise — this\n")
	default:
		for try := 0; try < len(lines) && !strings.Contains(lines[at], "e "); try++ {
			at = random.IntN(len(lines))
		}
		lines[at] = strings.Replace(lines[at], "e ", "es ", 1)
	}
	return strings.Join(lines, "")
}

func TestALayoutThatKeepsEarlierWorkEqualsAFreshOne(t *testing.T) {
	roles := []project.Role{
		project.ChapterFile, project.ChapterFile, project.ChapterFile, project.TableFile, project.TableFile,
		project.CardSetFile, project.SettingsFile, project.BudgetFile, project.LockFile, project.PictureFile,
	}
	for i, saved := range []testtool.SavedProject{testtool.Format2Game, testtool.Format2Book} {
		g := openGame(t, saved)
		random := rand.New(rand.NewPCG(uint64(*edits), uint64(i)))
		g.lay(&g.cache)
		for step := range *edits {
			names := g.Named(roles[random.IntN(len(roles))])
			if len(names) == 0 {
				continue
			}
			name := names[random.IntN(len(names))]
			g.changed[name] = []byte(editAtRandom(random, g.text(name)))
			if project.RoleOf(name) == project.PictureFile {
				g.changed[name] = []byte(strings.Replace(g.text(name), `fill="#`, `fill="#123456" data-was="`, 1))
			}
			kept := g.lay(&g.cache)
			compareLayouts(t, fmt.Sprintf("%s, edit %d, of %s", saved, step, name), kept, g.lay(nil))
			// Errors would otherwise mount up, and hide the audit and much else.
			if kept.Problems.HasErrors() {
				delete(g.changed, name)
			}
		}
	}
}

func compareLayouts(t *testing.T, after string, kept, fresh *Layout) {
	t.Helper()
	got := append(describe(kept), "the end")
	want := append(describe(fresh), "the end")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%s:\nkept:  %s\nfresh: %s", after, got[i], want[i])
		}
	}
}

func TestEachKindOfEditReachesWhatDependsOnIt(t *testing.T) {
	g := openGame(t, testtool.Format2Game)
	g.lay(&g.cache)
	for _, c := range []struct{ name, old, with string }{
		{"zine.toml", "seconds = 30", "seconds = 45"},
		{"zine.toml", "Playtest 2", "Playtest 3"},
		{"zine.toml", `ban = ["d20"`, `ban = ["goose", "d20"`},
		{"tables/encounters.md", "A goose in charge", "A swan in charge"},
		{"chapters/world.md", "How it travels", "How it moves"},
		{"tables.lock", "[urgency]", "[haste]"},
		{"page-budget.md", "| [Cook](chapters/cook.md)                 | 2     | 4     |\n", ""},
		{"zine.toml", "format = 2", "format = 3"},
	} {
		g.replace(t, c.name, c.old, c.with)
		compareLayouts(t, c.with, g.lay(&g.cache), g.lay(nil))
	}
}

func TestAnEditReachesTheIndexNearLinksAndANoteOnACard(t *testing.T) {
	g := openGame(t, testtool.Format2Game)
	g.replace(t, "zine.toml", "format = 2", "format = 3")
	g.changed["chapters/menu.md"] = []byte("# Menu\n\nSee [[#Rule]], and [fog]{.index}.\n\n## Rule\n\nDeal five.\n")
	g.changed["chapters/example.md"] = []byte("# Index\n\n\\index\n")
	g.changed["cards/menu.toml"] = []byte("format = 3\n[[front]]\ntext = '![[chapters/menu#Rule]]'\n")
	last := describe(g.lay(&g.cache))
	for _, c := range []struct{ old, with string }{
		{"[fog]", "[mist]"}, {"five", "six"}, {"## Rule", "\\page\n\n## Rule"}, {"six", "[six]{.index}"}, {"\\page", ""},
	} {
		g.replace(t, "chapters/menu.md", c.old, c.with)
		kept := g.lay(&g.cache)
		compareLayouts(t, c.with, kept, g.lay(nil))
		if slices.Equal(describe(kept), last) {
			t.Errorf("%q changes nothing", c.with)
		}
		last = describe(kept)
	}
}

func TestAnEditLeavesTheRestAsItWasAndTheCacheNoLarger(t *testing.T) {
	g := openGame(t, testtool.Format2Game)
	before := g.lay(&g.cache)
	var sizes []int
	for range 8 {
		g.replace(t, "chapters/explore.md", "the kitchen", "the kitchens")
		after := g.lay(&g.cache)
		for i, page := range after.Book.Document.Pages {
			isEdited := page.Source.File == g.Path("chapters/explore.md")
			if isKept := page == before.Book.Document.Pages[i]; isKept == isEdited {
				t.Errorf("page %d, of %s: kept is %v", i+1, page.Source.File, isKept)
			}
		}
		if !slices.Equal(after.Tables, before.Tables) || !slices.EqualFunc(after.Sets, before.Sets, func(a, b Set) bool { return a.CardSet == b.CardSet }) {
			t.Error("a table or a card set was made again")
		}
		sizes = append(sizes, g.cache.Kept().Len())
	}
	// The cache keeps the work of its last few layouts, so it may grow at first.
	if sizes[len(sizes)-1] > sizes[len(sizes)/2-1] {
		t.Errorf("the cache goes on growing: %v", sizes)
	}
}
