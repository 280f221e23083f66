package reshape

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"zinedeck/assets"
	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/table"
	"zinedeck/layout/testtool"
)

// mark is added to a name to make a new one. No game has these letters together.
const mark = "Zq"

// A title of longTitle bytes may not fit in a file's name, and a game of over manyChapters is slow to lay out.
const longTitle, manyChapters = 40, 6

// samples are the starters and the saved games.
func samples(t *testing.T) map[string]fs.FS {
	games := map[string]fs.FS{}
	for _, name := range []string{"cards", "dice", "deck", "pamphlet", "empty"} {
		games[name] = assets.StarterNamed(name)
	}
	for _, saved := range testtool.SavedProjects() {
		games[string(saved)] = os.DirFS(saved.Path(t, "content"))
	}
	return games
}

// printOf has the letters of each chapter, table and card, without the marks of new names.
func printOf(l *build.Layout) (texts []string) {
	add := func(words string) {
		letters := strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, words)
		texts = append(texts, strings.ReplaceAll(letters, strings.ToLower(mark), ""))
	}
	record := l.Record()
	for _, chapter := range record.Chapters {
		add(strings.Join(chapter.Sentences, ""))
	}
	for _, t := range l.Tables {
		for _, row := range t.Rows {
			for _, cell := range table.Words(row.Cells) {
				add(cell)
			}
		}
	}
	for _, set := range l.Sets {
		for _, card := range set.Cards {
			var words strings.Builder
			for placed := range frame.Walk(card.Front.Items) {
				if text, isText := placed.Item.(*frame.Text); isText {
					words.WriteString(text.Text)
				}
			}
			add(words.String())
		}
	}
	slices.Sort(texts)
	return texts
}

// deed changes one thing of a game, and says what.
type deed func(*game) string

// renamings lists all that can be renamed in a game, and the columns that can change places.
func renamings(l *build.Layout) (deeds []deed) {
	rename := func(name, title string) {
		deeds = append(deeds, func(g *game) string {
			g.do(func(w *Work) { w.Rename(name, title+" "+mark) })
			if g.file(name) != "" && len(title) < longTitle {
				g.Errorf("%s is still there", name)
			}
			return "renaming " + name
		})
	}
	for _, chapter := range l.Chapters {
		if l.CoverName(chapter) == "" && !strings.Contains(chapter.Title, "{") {
			rename(l.Name(chapter.File), chapter.Title)
		}
	}
	for _, set := range l.Sets {
		rename(l.Name(set.Source.File), set.Title)
	}
	for _, t := range l.Tables {
		rename(l.FileOf(t), t.Title)
		if name := l.Name(t.Source.File); project.RoleOf(name) == project.TableFile && !l.Lock.Has(t.Name) {
			deeds = append(deeds, gridChanges(l, t, name)...)
		}
	}
	return deeds
}

// gridChanges retypes each heading and each row's name, and moves each column.
func gridChanges(l *build.Layout, t *table.Table, name string) (deeds []deed) {
	form := draft.Open(t.Typed().Text, draft.Place{File: name, Scope: draft.Table}, draft.Reading{Role: project.TableFile, Tables: l.TableOptions(), Table: t})
	if form.Headless || form.Grid.IsMatrix || len(form.Grid.Keys) > 1 {
		return nil
	}
	retype := func(row, column int) {
		deeds = append(deeds, func(g *game) string {
			g.regrid(name, nil, func(rows []draft.Row) []draft.Row {
				rows[row].Cells[column] += " " + mark
				return rows
			})
			return fmt.Sprintf("renaming row %d, column %d of %s", row, column, name)
		})
	}
	for column := 1; column < len(form.Labels); column++ {
		// Under another heading, a blank quantity is no longer one.
		if heading := form.Grid.Headings[column]; heading != "" && t.Column(heading) != t.QuantityColumn() {
			retype(0, column)
		}
		if column > 1 {
			deeds = append(deeds, func(g *game) string {
				order := make([]int, len(form.Labels))
				for i := range order {
					order[i] = i
				}
				order[1], order[column] = column, 1
				g.regrid(name, order, nil)
				return fmt.Sprintf("moving column %d of %s", column, name)
			})
		}
	}
	for row := 1; t.IsNamed() && row < len(form.Rows); row++ {
		retype(row, 0)
	}
	return deeds
}

// newProblems leaves out those of room, which a longer name may well run out of.
func newProblems(before, after []string) []string {
	counts := map[string]int{}
	for _, problem := range before {
		code, _, _ := strings.Cut(problem, ":")
		counts[code]++
	}
	return slices.DeleteFunc(after, func(problem string) bool {
		code, _, _ := strings.Cut(problem, ":")
		counts[code]--
		return counts[code] >= 0 || code == "over-budget" || code == "card-overflow"
	})
}

// roundsFor gives a long game few, since each lays it out again.
func roundsFor(l *build.Layout) int {
	if len(l.Chapters) > manyChapters {
		return *rounds / 2
	}
	return *rounds
}

var rounds = flag.Int("rounds", 8, "how many changes to make to each game")

func TestRenamingAnythingChangesOnlyThatName(t *testing.T) {
	games := samples(t)
	for i, name := range slices.Sorted(maps.Keys(games)) {
		t.Run(name, func(t *testing.T) {
			g := copyOf(t, games[name])
			random := rand.New(rand.NewPCG(uint64(i), 26))
			// The editor locks a changed table again, which is not this package's to do.
			if random.IntN(2) == 0 {
				must(t, os.RemoveAll(g.at.Dir+"/tables.lock"))
			}
			l := g.lay()
			problems, printed := problemsOf(l), printOf(l)
			for range roundsFor(l) {
				deeds := renamings(l)
				what := deeds[random.IntN(len(deeds))](g)
				l = g.lay()
				if fresh := newProblems(problems, problemsOf(l)); len(fresh) > 0 {
					t.Fatalf("%s brought\n%s", what, strings.Join(fresh, "\n"))
				}
				now := printOf(l)
				if len(now) != len(printed) {
					t.Fatalf("after %s, %d texts are printed where %d were", what, len(now), len(printed))
				}
				for j := range now {
					if now[j] != printed[j] {
						t.Fatalf("after %s, %q is printed where %q was", what, now[j], printed[j])
					}
				}
			}
		})
	}
}

func TestRemovingAnythingLeavesNoError(t *testing.T) {
	games := samples(t)
	for i, name := range slices.Sorted(maps.Keys(games)) {
		t.Run(name, func(t *testing.T) {
			g := copyOf(t, games[name])
			random := rand.New(rand.NewPCG(uint64(i), 27))
			for range roundsFor(g.lay()) {
				l := g.lay()
				parts := slices.Concat(l.Named(project.ChapterFile)[1:], l.Named(project.TableFile), l.Named(project.CardSetFile))
				if len(parts) == 0 {
					return
				}
				part := parts[random.IntN(len(parts))]
				g.do(func(w *Work) { w.Remove(part, true) })
				l = g.lay()
				l.Problems = slices.DeleteFunc(l.Problems, func(d diag.Diagnostic) bool {
					return d.Code == "too-few-pages" || d.Severity != diag.Error && d.Code != "bad-lookup" && d.Code != "broken-link"
				})
				if problems := problemsOf(l); problems != nil {
					t.Fatalf("removing %s brought\n%s", part, strings.Join(problems, "\n"))
				}
			}
		})
	}
}
