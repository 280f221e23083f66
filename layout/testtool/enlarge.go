package testtool

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// EnlargedGame copies Format2Game to a new folder, which it returns, with each chapter, table and card set
// there so many times. Each further copy of a chapter or card set draws on its own copies of the tables.
func EnlargedGame(t testing.TB, times int) string {
	t.Helper()
	g := enlarger{t, filepath.Join(Format2Game.Copy(t), "content")}
	tables, sets, chapters := g.stems("tables"), g.stems("cards"), g.stems("chapters")
	tableName := regexp.MustCompile(`(\{|\{max of |\]\{|!\[\[|rows = "|suits: )(` + strings.Join(tables, "|") + `)([}.#\]" \n])`)
	setName := regexp.MustCompile(`(!\[\[cards/)(` + strings.Join(sets, "|") + `)([#\]|])`)
	budget := g.read("page-budget.md")
	rows := regexp.MustCompile(`(?m)^\| \[.*\n`).FindAllString(budget, -1)
	for n := 2; n <= times; n++ {
		suffix := fmt.Sprintf("-v%d", n)
		copyAll := func(dir string, stems []string, extension string) {
			for _, stem := range stems {
				text := tableName.ReplaceAllString(g.read(dir+"/"+stem+extension), "${1}${2}"+suffix+"${3}")
				// A book has one table of contents. A long dash is against the game's voice, in rows that are not locked.
				text = strings.NewReplacer(`\contents`, "", " — ", ", ").Replace(text)
				g.write(dir+"/"+stem+suffix+extension, setName.ReplaceAllString(text, "${1}${2}"+suffix+"${3}"))
			}
		}
		copyAll("tables", tables, ".md")
		copyAll("cards", sets, ".toml")
		copyAll("chapters", chapters, ".md")
		budget += strings.ReplaceAll(strings.Join(rows, ""), ".md)", suffix+".md)")
	}
	// The contents grow by a spread for each four copies.
	budget = strings.Replace(budget, "(chapters/welcome.md)           | 2", fmt.Sprintf("(chapters/welcome.md) | %d", 2+times/4*2), 1)
	g.write("page-budget.md", budget)
	g.write("zine.toml", strings.Replace(g.read("zine.toml"), "max = 30", fmt.Sprintf("max = %d", 30*times), 1))
	return g.dir
}

type enlarger struct {
	testing.TB
	dir string
}

func (g enlarger) check(err error) {
	if err != nil {
		g.Fatal(err)
	}
}

func (g enlarger) stems(dir string) (stems []string) {
	entries, err := os.ReadDir(filepath.Join(g.dir, dir))
	g.check(err)
	for _, entry := range entries {
		stems = append(stems, strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())))
	}
	return stems
}

func (g enlarger) read(name string) string {
	text, err := os.ReadFile(filepath.Join(g.dir, name))
	g.check(err)
	return string(text)
}

func (g enlarger) write(name, text string) {
	g.check(os.WriteFile(filepath.Join(g.dir, name), []byte(text), 0o600))
}
