package build

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/testtool"
)

// game is a saved project, with changes that are kept in memory.
type game struct {
	*project.Folder
	changed map[string][]byte
	cache   project.Cache
}

func openGame(t testing.TB, saved testtool.SavedProject) *game {
	t.Helper()
	folder, problems := project.Open(project.At(saved.Path(t, "content")))
	if problems != nil {
		t.Fatal(problems)
	}
	return &game{Folder: folder, changed: map[string][]byte{}}
}

func (g *game) text(name string) string {
	raw, _ := g.With(g.changed).Raw(name)
	return string(raw)
}

func (g *game) replace(t *testing.T, name, old, with string) {
	t.Helper()
	if !strings.Contains(g.text(name), old) {
		t.Fatalf("%s has no %q", name, old)
	}
	g.changed[name] = []byte(strings.Replace(g.text(name), old, with, 1))
}

func (g *game) lay(cache *project.Cache) *Layout {
	return LayFolder(g.With(maps.Clone(g.changed)), nil, project.Everything, cache)
}

// slip deletes one of a text's marks, or adds one.
func slip(random *rand.Rand, text string) string {
	const marks = "[]{}\"|=#-:,\n"
	at := random.IntN(len(text))
	for !strings.Contains(marks, text[at:at+1]) {
		at = random.IntN(len(text))
	}
	if random.IntN(3) > 0 {
		return text[:at] + text[at+1:]
	}
	return text[:at] + string(marks[random.IntN(len(marks))]) + text[at:]
}

func TestASlipThatStopsAFileBeingReadIsReportedAlone(t *testing.T) {
	g := openGame(t, testtool.Format2Game)
	random := rand.New(rand.NewPCG(22, 3))
	unread := []diag.Code{"toml-syntax", "bad-lock", "front-matter", "surplus-cell"}
	const wantedOfEach, mostTries = 6, 200
	for _, role := range []project.Role{project.SettingsFile, project.BudgetFile, project.LockFile, project.TableFile, project.CardSetFile} {
		found := 0
		for try := 0; try < mostTries && found < wantedOfEach; try++ {
			names := g.Named(role)
			name := names[random.IntN(len(names))]
			clear(g.changed)
			g.changed[name] = []byte(slip(random, g.text(name)))
			isCause := func(d diag.Diagnostic) bool { return d.Span.File == g.Path(name) && slices.Contains(unread, d.Code) }
			if _, loading := project.Load(g.With(maps.Clone(g.changed)), project.Everything, &g.cache); !slices.ContainsFunc(loading, isCause) {
				continue
			}
			found++
			if problems := g.lay(&g.cache).Problems; len(problems) != 1 || !isCause(problems[0]) {
				t.Errorf("a slip in %s gives:\n%v", name, problems)
			}
		}
		if found < wantedOfEach {
			t.Errorf("only %d slips stopped a file of the role %s being read", found, role)
		}
	}
}

func TestWhatDoesNotFollowFromAnUnreadFileIsStillReported(t *testing.T) {
	for _, c := range []struct{ name, old, with, code string }{
		{"zine.toml", "[terms]", "[terms", "toml-syntax"},
		{"zine.toml", "[terms]", "[tems]", "unknown-setting"},
		{"zine.toml", "[terms]\n", "[terms]\n<<<<<<< mine\na = 1\n=======\na = 2\n>>>>>>> theirs\n", "toml-syntax"},
		{"page-budget.md", "| Pages ", "| Pges ", "bad-budget"},
		{"tables.lock", "[callings]", "[callings", "bad-lock"},
		{"tables/reactions.md", "status:", "status", "front-matter"},
		{"cards/overlay.toml", "\n[[front]]", "\n[[front]", "toml-syntax"},
		{"chapters/table.md", "\n\n", "\n\n<<<<<<< mine\n" + strings.Repeat("Mine.\n\n", 90) + "=======\n>>>>>>> theirs\n\n", "merge-conflict"},
		{"chapters/table.md", "\n\n", "\n\n" + strings.Repeat("\x00", 99), "not-text"},
	} {
		g := openGame(t, testtool.Format2Game)
		g.replace(t, c.name, c.old, c.with)
		g.replace(t, "chapters/job.md", "\n\n", "\n\n![[nothing-there.png]]\n\n")
		var codes []string
		for _, problem := range g.lay(nil).Problems {
			codes = append(codes, string(problem.Code))
		}
		if len(codes) != 2 || !slices.Contains(codes, c.code) || !slices.Contains(codes, "missing-file") {
			t.Errorf("with %.40q in %s: got %v, want %s and missing-file", c.with, c.name, codes, c.code)
		}
	}
}
