package draft

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/testtool"
	"zinedeck/layout/tomlfile"
)

// author writes files from patterns, in which each W stands for a word of its own, with odd characters beside it.
type author struct {
	*rand.Rand
	words int
}

func newAuthor(seed uint64) *author { return &author{Rand: rand.New(rand.NewPCG(seed, 22))} }

var (
	ownWord = regexp.MustCompile(`Word\d+x`)
	// oddities are what cleaning changes, and what UTF-16 counts twice.
	oddities = []string{"", "", "", "a\u00a0", "e\u0301 ", "a\u200b\u200e ", "😀 ", "a\u2028", "a\u2029"}

	chapterOpenings = []string{"", "", "---\ntitle: W\nkicker: \"W\" # note\n---\n"}
	chapterBlocks   = []string{
		"W *W*\nW", "# W", "W\n---", "> W\n> W", "> [!tip] W\n> W", "- W\n  - W\n- W", "1. W\n\n2. W", "• W\n• W", "```\nW\n\nW\n```",
		"| W | W |\n|-|-|\n| W | W %% a %% |\n%% b %%\n|W|W|", "W | W\n-|-\nW | W", "> | W | W |\n> |-|-|\n> | W | W |", "W\tW\nW\tW",
		"- W\n\n  | W | W |\n  |-|-|\n  | W | W |", "%% a %% W %% b\n\nc %% W", "%%\na\n%%", "W\n![[a.png]]\n*W*\nW", `\qr https://a.example W`,
		":::tip W\nW\n\nW\n:::", "{{note\nW\n}}", "!!! note \"W\"\n    W", "<details>\n<summary>W</summary>\n\nW\n</details>", "<div>\nW\n</div>",
		"<table><tr><td>W</td>\n<td>W</td></tr></table>", "\\columns\nW\n\\column\nW\n\\end", ":::note", ":::", `\end`, "W[^n]\n\n[^n]: W",
	}
	tableFiles = [][2]string{
		{"tables/a.md", "---\ntitle: T\n---\n| Name | Text | More |\n|-|-|-|\n| W | W    | W |\n|W|W|W|\n| W | W\n"},
		{"tables/a.md", "Name | Text | More\n-|-|-\nW | W | W\nW | W | W\n"},
		{"tables/a.md", "Name\tText\tMore\nW\tW\tW\nW\tW\tW\n"},
		{"tables/a.csv", "title: T,,\nName,Text,More\nW, W,\"W, \"\"W\"\"\"\n\n\"W\",W,W"},
		{"tables/a.csv", "Name;Text;More\nW;\"W\nW\";W\nW;W;W\n"},
		{"tables/a.tsv", "Name\tText\tMore\nW\t\"W, W\"\tW\nW\tW\tW\n"},
	}
	settings = []string{
		`"W \"W\" \u00e9\nW"`, `'W \ W'`, "\"\"\"\nW \"W\" \\\n   W\n\\tW\"\"\"", "'''W\n'W' W'''", `["W", ['W']]`, `{ a = "W", b = 1 }`,
	}
	// plainKeys mean nothing to Markdown, but something to a table or to front matter.
	plainKeys = []string{"a", "B", "7", " ", ",", ";", "|", `"`, "'", ":", "#", "é", "😀", "- ", "{", "“", "null"}
	anyKeys   = append([]string{`\`, "\n", "\r", "\t", "\x00", "\x1b", "\x7f", "\u0085", "\u00a0", "\u0301", "\u200b", `"""`, "'''"}, plainKeys...)
)

func pick[T any](a *author, from []T) T { return from[a.IntN(len(from))] }

func (a *author) write(pattern string) string {
	pieces := strings.Split(pattern, "W")
	for i := range pieces[1:] {
		a.words++
		pieces[i] += pick(a, oddities) + "Word" + strconv.Itoa(a.words) + "x"
	}
	return strings.Join(pieces, "")
}

func (a *author) typeAny(keys []string) string {
	var typed strings.Builder
	for range a.IntN(7) {
		typed.WriteString(pick(a, keys))
	}
	return typed.String()
}

func singleSpaced(words string) string { return strings.Join(strings.Fields(words), " ") }

// openAtWord fails unless the word is in the chosen field, just after the caret, and the form alone changes nothing.
func openAtWord(t *testing.T, name, text, word string) (form Form, field string) {
	t.Helper()
	form = Open(text, placeOf(name, text, word), readingOf(name))
	field = form.Rows[0].Cells[form.Cell]
	units := utf16.Encode([]rune(field))
	if form.Caret > len(units) || !strings.HasPrefix(string(utf16.Decode(units[form.Caret:])), word) {
		t.Fatalf("%s opens as %q with the caret at %d, in\n%s", word, field, form.Caret, text)
	}
	if got := form.Fill(form.Rows); got != text {
		t.Fatalf("opening %s changed %q to %q", word, text, got)
	}
	return form, field
}

func printedWords(text string) string {
	chapter, _ := markdown.ParseChapter(cleaned("a.md", text), readingOf("a.md").Markdown)
	all := chapter.Title + chapter.Kicker.String()
	for words := range doc.Texts(chapter.Blocks) {
		all += "\n" + words.String()
	}
	return all
}

func TestAWordOfAChapterChangesAlone(t *testing.T) {
	for seed := range uint64(300) {
		a := newAuthor(seed)
		text := a.write(pick(a, chapterOpenings))
		for range 4 {
			text += a.write(pick(a, chapterBlocks)) + pick(a, []string{"\n", "\n\n", "\n\n"})
		}
		printed := printedWords(text)
		for _, word := range ownWord.FindAllString(printed, -1) {
			form, field := openAtWord(t, "chapters/a.md", text, word)
			typed := "New" + strconv.Itoa(a.IntN(1000)) + "é"
			got := typeIn(form, strings.Replace(field, word, typed, 1))
			if got != strings.Replace(text, word, typed, 1) || printedWords(got) != strings.ReplaceAll(printed, word, typed) {
				t.Fatalf("changing %s made %q of %q", word, got, text)
			}
		}
	}
}

func TestAPropertyReadsAsTyped(t *testing.T) {
	values := []string{"W", `"W"`, "'W'", "“W”", "W # note", "W: W"}
	for seed := range uint64(2000) {
		a := newAuthor(seed)
		const above, below = "---\nfirst: 1\ntitle: ", "\nlast: 3\n---\nText\n"
		// To YAML, a line separator ends the value.
		text := above + strings.NewReplacer("\u2028", " ", "\u2029", " ").Replace(a.write(pick(a, values))) + below
		form, _ := openAtWord(t, "a.md", text, "Word1x")
		typed := a.typeAny(append([]string{"[", "]", "*", "&", "!", ">", "~", "”", "\u2028"}, anyKeys...))
		got := typeIn(form, typed)
		data, problems := markdown.ReadData(cleaned("a.md", got))
		isAlone := strings.HasPrefix(got, above) && strings.HasSuffix(got, below) && len(data.Properties) == 3
		if !isAlone || problems != nil || data.Properties[1].Value() != singleSpaced(source.Cleaned(strings.ReplaceAll(typed, "\r", " "))) {
			t.Fatalf("typing %q made %q of %q: %v", typed, got, text, problems)
		}
	}
}

func cellsOf(name, text string) (cells []string) {
	read, _ := table.Read(name, []byte(text), readingOf(name).Tables)
	for _, row := range read.Rows {
		for column := range read.Head {
			cells = append(cells, singleSpaced(row.Cell(column).String()))
		}
	}
	return cells
}

func TestACellReadsAsTypedAndChangesAlone(t *testing.T) {
	for seed := range uint64(1500) {
		a := newAuthor(seed)
		file := pick(a, tableFiles)
		name, text := file[0], a.write(file[1])
		word := pick(a, ownWord.FindAllString(text, -1))
		form, field := openAtWord(t, name, text, word)
		typed := pick(a, []string{"a", `"a`, "|a", "#a"}) + a.typeAny(plainKeys) + pick(a, []string{"z", `z"`, "z|"})
		got := typeIn(form, typed)

		want := cellsOf(name, text)
		want[slices.IndexFunc(want, func(cell string) bool { return strings.Contains(cell, word) })] = singleSpaced(typed)
		if !slices.Equal(cellsOf(name, got), want) {
			t.Fatalf("typing %q made %q of %q, which reads as %q", typed, got, text, cellsOf(name, got))
		}
		before, after, _ := strings.Cut(text, strings.ReplaceAll(field, `"`, `""`))
		if !strings.HasPrefix(got, strings.TrimRight(before, `" `)) || !strings.HasSuffix(got, strings.TrimLeft(after, `" `)) {
			t.Fatalf("typing %q changed more than %q: %q became %q", typed, field, text, got)
		}
	}
}

func TestAStringReadsExactlyAsTyped(t *testing.T) {
	for seed := range uint64(3000) {
		a := newAuthor(seed)
		text := a.write("one = " + pick(a, settings) + " # note\n[two]\nthree = " + pick(a, settings) + "\n")
		word := pick(a, ownWord.FindAllString(text, -1))
		form, field := openAtWord(t, "a.toml", text, word)
		typed := pick(a, []string{a.typeAny(anyKeys), strings.Replace(field, word, a.typeAny(anyKeys), 1), field + a.typeAny(anyKeys)})
		got := typeIn(form, typed)

		old, now := source.NewTrace("", text), source.NewTrace("", got)
		was, is := tomlfile.Literals(old.File), tomlfile.Literals(cleaned("a.toml", got))
		i := slices.IndexFunc(was, func(l tomlfile.Literal) bool { return strings.Contains(l.Text, word) })
		if len(is) != len(was) || is[i].Text != typed {
			t.Fatalf("typing %q made %q of %q", typed, got, text)
		}
		oldBytes := old.Extent(was[i].Extent)
		newBytes := now.Extent(is[i].Extent)
		if text[:oldBytes.Start] != got[:newBytes.Start] || text[oldBytes.End:] != got[newBytes.End:] {
			t.Fatalf("typing %q changed more than its string: %q became %q", typed, text, got)
		}
	}
}

// TestAPlaceInASavedProjectChangesAlone opens places at random, and adds a word to the field.
func TestAPlaceInASavedProjectChangesAlone(t *testing.T) {
	const linesPerFile = 25
	a, opened := newAuthor(1), 0
	for _, saved := range testtool.SavedProjects() {
		folder := os.DirFS(saved.Path(t))
		err := fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !slices.Contains([]string{".md", ".csv", ".tsv", ".toml"}, path.Ext(name)) {
				return err
			}
			raw, err := fs.ReadFile(folder, name)
			name = strings.TrimPrefix(name, "content/")
			lines := slices.Collect(strings.Lines(string(raw)))
			for _, i := range a.Perm(len(lines))[:min(len(lines), linesPerFile)] {
				line := lines[i]
				opened++
				expectChangeAlone(t, string(raw), Place{name, i + 1, 1 + a.IntN(len(line)), pick(a, []Scope{Part, Part, Part, Table})})
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if opened < 1000 {
		t.Errorf("only %d places were opened", opened)
	}
}

func expectChangeAlone(t *testing.T, text string, at Place) {
	t.Helper()
	form := Open(text, at, readingOf(at.File))
	if form.Fill(form.Rows) != text {
		t.Fatalf("opening %v changed it", at)
	}
	const word = "Zyx"
	got := typeIn(form, form.Rows[form.Row].Cells[form.Cell]+word)
	// A cell may gain a separator and give up spaces, and a number needs quotation marks for a word.
	bare := strings.NewReplacer(word, "", " ", "", `"`, "", "|", "")
	isExact := strings.Replace(got, word, "", 1) == text
	mayDiffer := form.Shape != TextShape || form.Kind == ValueKind
	if !strings.Contains(got, word) || !isExact && (!mayDiffer || bare.Replace(got) != bare.Replace(text)) {
		t.Fatalf("a word at %v changed other bytes:\n%s", at, got)
	}
}

func TestAnyPlaceInABrokenFileOpens(t *testing.T) {
	marks := []string{
		"\n", "\n", "\n", "\n\n", "a", " ", "    ", "\t", "|", "|", "|-|-|\n", "|a|b|\n", "---\n", "+++\n", "title: ", "head: none", "head: 2", "a = ", "%%",
		"<!--", "-->", "> ", "- ", "1. ", "# ", ":::", "{{note", "}}", "<table>", "<td>", "```", "[^a]", "[a]: b", ": ", "![[a.png]]", "\\columns\n",
		`\`, `"`, `"""`, "'", ",", ",", "[", "]", " #", "\u00a0", "\u0301", "\u200b", "\u2028",
	}
	for seed := range uint64(1500) {
		a := newAuthor(seed)
		text := pick(a, []string{"", "", "---\ntitle: ", "a = "}) + a.typeAny(marks) + a.typeAny(marks) + a.typeAny(marks) + a.typeAny(marks)
		name := pick(a, []string{"chapters/a.md", "chapters/a.md", "tables/a.md", "tables/a.csv", "page-budget.md", "a.toml"})
		for line := range strings.Count(text, "\n") + 3 {
			at := Place{name, line, a.IntN(9), pick(a, []Scope{Part, Part, Table})}
			form := Open(text, at, readingOf(name))
			if form.Fill(form.Rows) != text || !strings.Contains(typeIn(form, "Zyx"), "Zyx") {
				t.Fatalf("%q is not kept at %v", text, at)
			}
			if got := InsertAfter(text, line, "Zyx", readingOf(name)); singleSpaced(strings.Replace(got, "Zyx", "", 1)) != singleSpaced(text) {
				t.Fatalf("a block after line %d made %q of %q", line, got, text)
			}
		}
	}
}
