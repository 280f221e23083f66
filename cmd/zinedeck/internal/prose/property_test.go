package prose

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zinedeck/assets"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/testtool"
)

// chapters are those of the starters and the saved projects, by name.
func chapters(t *testing.T) map[string]string {
	all := map[string]string{}
	folders := []fs.FS{assets.StarterNamed("cards"), assets.StarterNamed("deck"), assets.StarterNamed("dice"), assets.StarterNamed("pamphlet")}
	for _, saved := range testtool.SavedProjects() {
		folders = append(folders, os.DirFS(saved.Path(t)))
	}
	for i, folder := range folders {
		err := fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(name) != ".md" || !strings.Contains(name, "chapters/") {
				return err
			}
			text, err := fs.ReadFile(folder, name)
			all[fmt.Sprint(i, "/", name)] = string(text)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

// printed describes what the reader makes of a text, without any place in the file.
func printed(text string) string {
	chapter, _ := markdown.ParseChapter(source.NewTrace("a.md", text).File, project.NewestConventions().Markdown)
	var out strings.Builder
	for block := range doc.Walk(chapter.Blocks) {
		fmt.Fprintf(&out, "%T ", block)
		switch b := block.(type) {
		case *doc.Heading:
			fmt.Fprint(&out, b.Level)
		case *doc.Figure:
			fmt.Fprint(&out, b.Picture.Name, b.Picture.Alt, b.Picture.Width, b.Picture.Height, b.Picture.Clean, b.Place, b.Position)
		case *doc.List:
			fmt.Fprint(&out, b.Ordered, b.Start, b.Tight, len(b.Items))
		case *doc.Callout:
			fmt.Fprint(&out, b.Kind)
		}
	}
	for text := range doc.Texts(chapter.Blocks) {
		out.WriteString("\n" + strings.Join(strings.Fields(text.String()), " "))
	}
	return out.String()
}

const mark = "Zzyzx"

// checkRewording types a word into each block in turn, and expects that word in print and no other change.
// It returns how many blocks it could type in.
func checkRewording(t *testing.T, name, text string) (tried int) {
	m, blocks := open(text)
	if got := m.Write(blocks); got != text {
		t.Errorf("%s changed, though nothing was typed:\n%s", name, got)
	}
	before := printed(text)
	for i, b := range blocks {
		first, _, hasSpace := strings.Cut(b.Words, " ")
		if !hasSpace || strings.Trim(strings.ToLower(first), "abcdefghijklmnopqrstuvwxyz") != "" || b.Kind == Source || b.Kind == Grid {
			continue
		}
		tried++
		typed := slices.Clone(blocks)
		typed[i].Words = first + mark + b.Words[len(first):]
		after := printed(m.Write(typed))
		if strings.Replace(after, mark, "", 1) != before || strings.Contains(after, mark) == (b.Kind == Comment) {
			t.Errorf("%s: typing in the %s on line %d gives\n%s\nwhere it gave\n%s", name, b.Kind, b.Line, after, before)
		}
	}
	return tried
}

func TestTypingChangesOnlyThoseWords(t *testing.T) {
	tried := 0
	for name, text := range chapters(t) {
		tried += checkRewording(t, name, text)
	}
	if tried < 100 {
		t.Errorf("only %d blocks were typed in", tried)
	}
}

// Whatever is typed, inserted, removed or moved, the text reads back as the blocks that were written.
func TestNoTypingDestroysABlock(t *testing.T) {
	kinds := []Kind{Paragraph, Heading, Bullet, Number, Tick, Box, Rule}
	words := []string{"plain words", "# hash", "- dash", "1. one", "> more", "---", "===", `\page`, "```", "a\n- b", "+ plus", "**b** c", "    deep", "a #", "~~~", "2) b"}
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		m, blocks := open("# Title\nUnder it.\n\n1. one\n2. two\n\n> [!tip] Head\n> In it.\n> - item\n\nLast\nlines.\n")
		for range 1 + random.IntN(4) {
			at := 1 + random.IntN(len(blocks)-1)
			switch block := &blocks[at]; random.IntN(4) {
			case 0:
				fresh := Block{Kind: kinds[random.IntN(len(kinds))], Words: words[random.IntN(len(words))], Name: "note", InBox: block.InBox}
				blocks = insert(at, fresh)(blocks)
			case 1:
				blocks = remove(at)(blocks)
			case 2:
				blocks = moveDown(min(at, len(blocks)-2))(blocks)
			default:
				block.Words = words[random.IntN(len(words))]
			}
		}
		text := m.Write(blocks)
		_, again := open(text)
		if !slices.EqualFunc(blocks, again, func(a, b Edited) bool { return a.Kind == b.Kind }) {
			t.Fatalf("seed %d: %+v\nreads back from %q as\n%+v", seed, blocks, text, again)
		}
	}
}
