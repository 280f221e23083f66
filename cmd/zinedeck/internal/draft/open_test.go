package draft

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// readingOf goes by a file's folder, as a project does.
func readingOf(name string) Reading {
	return Reading{
		Role:     project.RoleOf(name),
		Markdown: markdown.Options{TypedNumbers: true, Website: true, TitleHeads: true, Lookups: true, DesignMarks: true, RowLines: true},
		Tables:   table.Options{KeepLines: true},
	}
}

func cleaned(name, text string) *source.File {
	f, _ := source.Decode(name, []byte(text))
	return f
}

// placeOf is where some words start, as a reader would tell it.
func placeOf(name, text, words string) Place {
	f := cleaned(name, text)
	at := f.Locator().At(strings.Index(f.Text, words))
	return Place{File: name, Line: at.Line, Column: at.Column, Scope: Part}
}

// openMarked opens a text at its "‸".
func openMarked(name, marked string) Form {
	text := strings.Replace(marked, "‸", "", 1)
	return Open(text, placeOf(name, marked, "‸"), readingOf(name))
}

func shown(form Form) string {
	fields := slices.Clone(form.Rows[0].Cells)
	for i, label := range form.Labels {
		fields[i] = label + "=" + fields[i]
	}
	return form.Title + " → " + strings.Join(fields, "/")
}

// typeIn fills the chosen field.
func typeIn(form Form, words string) string {
	rows := slices.Clone(form.Rows)
	rows[form.Row].Cells = slices.Clone(rows[form.Row].Cells)
	rows[form.Row].Cells[form.Cell] = words
	return form.Fill(rows)
}

func expectShown(t *testing.T, name string, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if form := openMarked(name, c[0]); shown(form) != c[1] {
			t.Errorf("%q opens as\n%q, want\n%q", c[0], shown(form), c[1])
		}
	}
}

func TestAClickOpensTheBlockThatTheReaderMade(t *testing.T) {
	pasted := strings.Repeat("The tide comes in. ", 9) + "It goes out."
	expectShown(t, "chapters/a.md", [][2]string{
		{"Above\n:::tip\nOne ‸two\n\nthree\n:::\nBelow\n", "Box → :::tip\nOne two\n\nthree\n:::"},
		{"Above\n:::tip\nOne\n:::\n‸Below\n", "Paragraph → Below"},
		{"‸Above\n:::tip\nOne\n:::\nBelow\n", "Paragraph → Above"},
		{":::tip\n- ‸one\n  :::\n\nBelow\n", "Box → :::tip\n- one\n  :::"},
		{"Above\n{{note\n‸One\n}}\nBelow\n", "Box → {{note\nOne\n}}"},
		{"{{note\n‸One}}\nBelow\n", "Box → {{note\nOne}}"},
		{"Above\n!!! note\n    ‸One\n\n    Two\n\nBelow\n", "Box → !!! note\n    One\n\n    Two"},
		{"Above\n<details>\n<summary>‸S</summary>\n\nOne\n</details>\nBelow\n", "Box → <details>\n<summary>S</summary>\n\nOne\n</details>"},
		{"<div>\n\nOne\n\n‸Two\n\n</div>\n", "Paragraph → Two"},
		{"::: columns\n::: column\nOne\n\n‸Two\n:::\n:::\n", "Paragraph → Two"},
		{"\\columns\nOne\n\\column\n‸Two\n\\end\n", "Paragraph → Two"},
		{pasted + "\n‸Second one.\nThird one.\n", "Paragraph → Second one."},
		{"‸Title\n=====\nText\n", "Heading → Title\n====="},
		{"A[^n]\n\n[^n]: ‸One\n    two\n\nB\n", "Footnote → [^n]: One\n    two"},
		{"‸A[^n]\n\n[^n]: One\n\nB\n", "Paragraph → A[^n]"},
		{"[a]: https://a.example\n‸See [a].\n", "Paragraph → See [a]."},
		{"One\n![[‸gear]]\nTwo\n", "Picture or table → ![[gear]]"},
		{"![[a.png]]\n*‸Caption*\nText\n", "Picture or table → ![[a.png]]\n*Caption*"},
		{"‸One\ntwo ![[a.png|left]] three\n", "Paragraph → One\ntwo ![[a.png|left]] three"},
		{"- a\n• ‸b\n\n- c\n\nText\n", "List → - a\n• b\n\n- c"},
		{"%% a %%\n%% b %% ‸One %% c\n\nd %%\n%% e %%\n\nTwo\n", "Paragraph → %% b %% One %% c\n\nd %%"},
		{"One\n%% a %%\n‸two\n", "Paragraph → One\n%% a %%\ntwo"},
		{"%% a\nb %% ‸One\n", "Paragraph → One"},
		{"One\n\n%%\n‸a\n\nb\n%%\n\nTwo\n", "Comment → %%\na\n\nb\n%%"},
		{"```markdown\n# ‸Title\n```\n", "Heading → # Title"},
		{"```\nnever ‸closed\n\nmore\n", "Code → ```\nnever closed\n\nmore"},
		{"Item\tCost\nRope\t‸2\n", "Row → Item=Rope/Cost=2"},
		{"- a\n\n  | **K** | |\n  |-|-|\n  | 1 | ‸2 |\n", "Row → K=1/Column 2=2"},
		{":::tip\n| K | V |\n|-|-|\n| 1 %% a|b %% | ‸2 |\n:::\n", "Row → K=1 %% a|b %%/V=2"},
		{"| K |\n|-|\n| 1 | ‸surplus |\n", "Row → K=1/Column 2=surplus"},
		{"‸---\ntitle: T\n---\n\nText\n", "Paragraph → Text"},
		{"---\ntitle: T\n‸---\n", "Paragraph → "},
		{"---\ntitle: \"‸open\nkicker: K\n---\n", `Property → title: "open`},
	})
}

func TestARowIsLabelledByItsTablesRealHead(t *testing.T) {
	expectShown(t, "tables/a.csv", [][2]string{
		{"hide: Notes,,\nName,Text,Notes\nRope,‸old,n\nLamp,x,y\n", "Row → Name=Rope/Text=old/Notes=n"},
		{"My list,\n\nName,‸Text\nRope,old\nLamp,x\n", "Table head → Name=Name/Text=Text"},
		{"‸My list,\n\nName,Text\nRope,old\nLamp,x\n", "Above the table → My list"},
		{"‸title: Gear,\nName,Text\nRope,old\n", "Property: title → Gear"},
		{"‸title:,Gear\nName,Text\nRope,old\n", "Property: title → Gear"},
		{"head: 3,\nBy,me\nName,Text\n‸Rope,old\n", "Row → Name=Rope/Text=old"},
		{"head: none,\n‸Rope,old\nLamp,x\n", "Row → Column 1=Rope/Column 2=old"},
		{"sep=;\nName;Text\n‸Rope;a,b\n", "Row → Name=Rope/Text=a,b"},
	})
	expectShown(t, "tables/a.md", [][2]string{
		{"|||\n|-|-|\n| d2 | Find |\n| 1 | ‸a |\n| 2 | b |\n", "Row → d2=1/Find=a"},
		{"# Finds\n\n1. a\n2. ‸b\n   more\n3. c\n", "Row → Roll=2/Entry=b\nmore"},
	})
	expectShown(t, "page-budget.md", [][2]string{{"|||\n|-|-|\n| Section | Pages |\n| ‸One | 2 |\n", "Row → Section=One/Pages=2"}})
}

func TestASheetTakesItsHeadFromTheFileThatDrawsOnIt(t *testing.T) {
	const sheet = "By,me\nName,Text\nRope,old\n"
	reading := readingOf("tables/a.csv")
	reading.Tables.Open = func(string, diag.Span) (string, []byte, diag.List) { return "tables/a.csv", []byte(sheet), nil }
	reading.Table, _ = table.Read("tables/gear.md", []byte("---\nfrom: a.csv\nhead: 2\n---\n"), reading.Tables)
	if got := shown(Open(sheet, placeOf("tables/a.csv", sheet, "old"), reading)); got != "Row → Name=Rope/Text=old" {
		t.Errorf("got %q", got)
	}
}

func TestAGridLeavesAloneWhatIsNoRow(t *testing.T) {
	for _, c := range [][3]string{
		{"tables/a.csv", "title: T,\n\nName,Text\nRope,a\n%% note %%\nLamp,b\n", "title: T,\n\nName,Text\n%% note %%\nLamp,b\nNew,c\n"},
		{"chapters/a.md", "> |K|V|\n> |-|-|\n> |1|a|\n> %% note %%\n> |2|b| %% x %%\n", "> |K|V|\n> |-|-|\n> %% note %%\n> |2|b| %% x %%\n> |New|c|\n"},
		{"chapters/a.md", "|K|V|\n\n|-|-|\n\n|1|a|\n\n|2|b|\n", "|K|V|\n\n|-|-|\n\n|2|b|\n|New|c|\n"},
	} {
		form := Open(c[1], Place{File: c[0], Scope: Table}, readingOf(c[0]))
		if got := form.Fill([]Row{form.Rows[0], form.Rows[2], {Was: Added, Cells: []string{"New", "c"}}}); got != c[2] {
			t.Errorf("%q became %q", c[1], got)
		}
	}
}

func TestAValueOpensAloneAndIsWrittenBack(t *testing.T) {
	for _, c := range []struct{ name, marked, shown, typed, want string }{
		{"a.md", "---\n‸title:   Old # note\n---\n", "Old", "A: b", "---\ntitle:   A: b # note\n---\n"},
		{"a.md", "---\ntitle: '‸Old'\n---\n", "Old", "it's", "---\ntitle: \"it's\"\n---\n"},
		{"a.md", "---\ntitle: “‸Old\u00a0one”\n---\n", "Old\u00a0one", "New\u00a0one", "---\ntitle: “New\u00a0one”\n---\n"},
		{"a.md", "---\ntitle: \"No # ‸\\\"4\\\"\" # note\n---\n", `No # "4"`, "5", "---\ntitle: \"5\" # note\n---\n"},
		{"a.md", "---\ntitle: >\n  a\n  ‸b\n\n# note\nkicker: K\n---\n", "a b", "[c]", "---\ntitle: \"[c]\"\n\n# note\nkicker: K\n---\n"},
		{"a.md", "---\n‸title:\n---\n", "", "New", "---\ntitle: New\n---\n"},
		{"a.md", "---\naliases:\n  - ‸a\n  - b\n---\n", "- a\n  - b", "- c", "---\naliases:\n  - c\n---\n"},
		{"a.md", "+++\ntitle = \"‸Old\"\n+++\n", "Old", "New", "+++\ntitle = \"New\"\n+++\n"},
		{"tables/a.csv", "‸title: Old,\nName,Text\nRope,a\n", "Old", "A, b", "\"title: A, b\",\nName,Text\nRope,a\n"},
		{"tables/a.tsv", "Name\tText\nRope\t\"‸a, b\"\n", "a, b", "c", "Name\tText\nRope\tc\n"},
		{"a.md", "k | v\n--|--\n‸A | b\n", "A", "", "k | v\n--|--\n| | b\n"},
		{"a.toml", "t = { a = [1, ‸20] }\n", "20", "3", "t = { a = [1, 3] }\n"},
		{"a.toml", "t = ‸true # note\n", "true", "3 mm", "t = \"3 mm\" # note\n"},
		{"a.toml", "t = \"\\u00e9\u00a0a ‸b\"\n", "é a b", "é a \x07\u00a0", "t = \"\\u00e9\u00a0a \\u0007\\u00A0\"\n"},
		{"a.toml", "t = \"\"\"a \\\n  b\n‸c\"\"\"\n", "a b\nc", "a b\n\"d\" e", "t = \"\"\"a \\\n  b\n\"d\" e\"\"\"\n"},
		{"a.toml", "‸t = '''\na'''\nu = 1\n", "t = '''\na'''", "t = 2", "t = 2\nu = 1\n"},
		{"a.toml", "[broken\nt = '‸a'\n", "a", "b", "[broken\nt = 'b'\n"},
	} {
		form := openMarked(c.name, c.marked)
		if got := form.Rows[0].Cells[form.Cell]; got != c.shown {
			t.Errorf("%q shows %q, want %q", c.marked, got, c.shown)
		}
		if got := typeIn(form, c.typed); got != c.want {
			t.Errorf("%q became %q, want %q", c.marked, got, c.want)
		}
	}
}

// BenchmarkOpen opens the last words of files of the usual size, and of ten times that.
func BenchmarkOpen(b *testing.B) {
	for _, c := range []struct{ name, head, repeated string }{
		{"chapters/a.md", "# Title\n\n", "Paragraph %d has *some* words, “quoted” ones too, and goes on\nfor a second line of about the same length.\n\n"},
		{"tables/a.md", "| Name | Text |\n|-|-|\n", "| Thing %d | It has *some* words, and a few more of them. |\n"},
		{"tables/a.csv", "Name,Text\n", "Thing %d,\"It has *some* words, and a few more of them.\"\n"},
		{"cards/a.toml", "", "[[front]]\ntext = \"\"\"\nPart %d has\ntwo lines.\"\"\"\n"},
	} {
		for _, count := range []int{50, 500} {
			var text strings.Builder
			text.WriteString(c.head)
			for i := range count {
				fmt.Fprintf(&text, c.repeated, i)
			}
			at := placeOf(c.name, text.String(), fmt.Sprint(count-1))
			b.Run(fmt.Sprint(c.name, "/", count), func(b *testing.B) {
				for b.Loop() {
					typeIn(Open(text.String(), at, readingOf(c.name)), "new")
				}
			})
		}
	}
}
