package preview

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/testtool"
)

// editedChapter has prose, a picture and two full tables on its pages.
const editedChapter = "chapters/explore.md"

// gameSite serves a copy of the saved game, and returns what saves it with one more sentence, each time another.
func gameSite(b *testing.B) (s *site, edit func()) {
	s = &site{TB: b, dir: b.TempDir()}
	must(b, os.CopyFS(s.dir, os.DirFS(testtool.Saved(b, "content"))))
	s.start("127.0.0.1:0")
	text, err := os.ReadFile(filepath.Join(s.dir, editedChapter))
	must(b, err)
	saves := 0
	return s, func() {
		saves++
		s.save(editedChapter, strings.Replace(string(text), ". ", ". Take "+strconv.Itoa(saves)+". ", 1))
	}
}

// BenchmarkSaveToPage runs from the save of a chapter, through the watcher and the
// layout of the zine and every card, until a client has the changed page's picture.
func BenchmarkSaveToPage(b *testing.B) {
	s, edit := gameSite(b)
	next := s.listen("view=pages")
	shown := next()
	b.ReportAllocs()
	for b.Loop() {
		edit()
		now := next()
		changed := now.since(shown)
		equal(b, "pages changed", len(changed), 1)
		s.get("/picture?view=pages&name=" + changed[0].Picture)
		shown = now
	}
}

// BenchmarkKeyToState is the server's share of a keystroke: the layout of the unsaved words, and the state that tells of it.
func BenchmarkKeyToState(b *testing.B) {
	for _, c := range []struct {
		name, file, words string
		view              viewName
	}{
		{"paragraph", editedChapter, "Head for the kitchen.", pagesView},
		{"row", "tables/encounters.md", "Has a clipboard.", pagesView},
		{"card", "tables/encounters.md", "Has a clipboard.", cardsView},
	} {
		for _, times := range []int{1, 10} {
			b.Run(c.name+"/"+strconv.Itoa(times)+"x", func(b *testing.B) {
				p := New(project.At(testtool.EnlargedGame(b, times)), func(err error) diag.Diagnostic { panic(err) })
				if problems := p.Refresh(); problems != nil {
					b.Fatal(problems)
				}
				text, err := p.Saved().Raw(c.file)
				must(b, err)
				var last state
				keys, size := 0, 0
				press := func() {
					keys++
					typed := strings.Replace(string(text), c.words, c.words+string(rune('a'+keys%26)), 1)
					p.ShowUnsaved(func(*project.Folder) map[string][]byte { return map[string][]byte{c.file: []byte(typed)} })
					now := p.current().state(viewKey{name: c.view}, false)
					sent, err := json.Marshal(now.briefAfter(last))
					must(b, err)
					last, size = now, len(sent)
				}
				press()
				b.ReportAllocs()
				for b.Loop() {
					press()
				}
				b.ReportMetric(float64(size), "state-bytes")
			})
		}
	}
}
