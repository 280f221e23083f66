package draft

import (
	"slices"
	"strings"
	"testing"
)

const chapter = `---
kicker: One
---
# Title
First line,
second line.

- a
- b
\page
> [!ticket|No. 4] Box
> | x | y |
> |---|---|
> | 1 | [[a|b]] |

~~~
| not | a row |

more
~~~
`

func TestAFormHoldsJustTheChosenPart(t *testing.T) {
	for line, want := range map[int]string{
		2: "Property: kicker: One", 4: "Heading: # Title", 6: "Paragraph: First line,\nsecond line.", 9: "List: - a\n- b", 10: `Command: \page`,
		12: "Table head: x/y", 14: "Row: 1/[[a|b]]", 17: "Code: ~~~\n| not | a row |\n\nmore\n~~~",
	} {
		form := Open(chapter, Place{File: "c.md", Line: line, Scope: Part}, Reading{})
		if got := form.Title + ": " + strings.Join(form.Rows[0].Cells, "/"); got != want {
			t.Errorf("line %d: got %q, want %q", line, got, want)
		}
	}
}

func TestAFilledFormChangesOnlyItsOwnBytes(t *testing.T) {
	for _, c := range []struct {
		file, text   string
		line, column int
		shown, typed string
		want         string
	}{
		{"a.md", "a\n\nb\n\nc", 3, 1, "b", "x\ny", "a\n\nx\ny\n\nc"},
		{"a.md", "a\n\nb\n\nc", 3, 1, "b", "", "a\n\nc"},
		{"a.md", "| k | v    |\n|--|--|\n| A | long   |\n", 3, 7, "long", "é", "| k | v    |\n|--|--|\n| A | é      |\n"},
		{"a.md", "|k|v|\n|-|-|\n|A|b|\n", 3, 4, "b", "x|y\nz", "|k|v|\n|-|-|\n|A|x\\|y<br>z|\n"},
		{"a.md", "k | v\n--|--\nA | b\n", 3, 5, "b", "c", "k | v\n--|--\nA | c\n"},
		{"a.csv", "k,v\n\"A\", b\n2,c", 2, 6, "b", `x, "y"`, "k,v\n\"A\", \"x, \"\"y\"\"\"\n2,c"},
		{"a.csv", "k;v\nA;\"b\nc\"\n2;d\n", 3, 1, "b\nc", "e", "k;v\nA;\"e\"\n2;d\n"},
		{"a.toml", `l = ["a", "b \"c\""] # note` + "\n", 1, 11, `b "c"`, "d\\\n\"", `l = ["a", "d\\\n\""] # note` + "\n"},
		{"a.toml", "t = 'a'\n", 1, 5, "a", "it's", "t = \"it's\"\n"},
		{"a.toml", "t = \"\"\"\na\nb\"\"\"\nu = 1\n", 1, 5, "a\nb", "c\nd", "t = \"\"\"\nc\nd\"\"\"\nu = 1\n"},
		{"a.toml", "t = \"open\nu = 1\n", 1, 5, `t = "open`, `t = "shut"`, "t = \"shut\"\nu = 1\n"},
	} {
		form := Open(c.text, Place{c.file, c.line, c.column, Part}, Reading{})
		cells := slices.Clone(form.Rows[0].Cells)
		if cells[form.Cell] != c.shown {
			t.Errorf("%q shows %q, want %q", c.text, cells[form.Cell], c.shown)
		}
		cells[form.Cell] = c.typed
		if got := form.Fill([]Row{{Cells: cells}}); got != c.want {
			t.Errorf("%q became %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAGridGainsLosesAndMovesRows(t *testing.T) {
	form := Open("# T\n\n| k | v   | w |\n|---|-----|---|\n| A | one |\n| 2 | two | x |\n| 3 | a   | y |\n\nNote\n", Place{File: "t.md", Scope: Table}, Reading{})
	got := form.Fill([]Row{form.Rows[0], form.Rows[3], {Was: 1, Cells: []string{"A", "one", "z"}}, {Was: Added, Cells: []string{"4", "b"}}, {Was: Added, Cells: []string{"", ""}}})
	if want := "# T\n\n| k | v   | w |\n|---|-----|---|\n| 3 | a   | y |\n| A | one | z |\n| 4 | b   |  |\n\nNote\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestLinesAreFollowedThroughChanges(t *testing.T) {
	moved := LineMap("a\nb\nc\nd\ne\n", "new\nnew\na\nB\nc\ne\n")
	for line, want := range map[int]int{1: 3, 2: 4, 3: 5, 4: 6, 5: 6} {
		if got := moved(line); got != want {
			t.Errorf("line %d is at %d, want %d", line, got, want)
		}
	}
}

func TestABudgetKeepsItsNotesAndTotals(t *testing.T) {
	const before = "| Note | x |\n|-|-|\n\n| **Pages** | Chapter   | Layer |\n|---|---|---|\n"
	b, _ := OpenBudget(before + "| 2 | [[one]]   | 3 |\n| 2 | Total     | |\n\nA note.\n")
	b.SetPages(6, 3)
	b.Add(6, "two", 1)
	if got, want := b.String(), before+"| 3 | [[one]]   | 3 |\n| 1 | [[two]]   | 4 |\n| 2 | Total     | |\n\nA note.\n"; got != want {
		t.Errorf("got %q", got)
	}
	b, _ = OpenBudget(EmptyBudget)
	b.Add(0, "one", 0)
	b.Add(0, "two", 2)
	if got := b.String(); got != EmptyBudget+"| [[one]] |  |\n| [[two]] | 2 |\n" {
		t.Errorf("got %q", got)
	}
}

func TestABlockIsInsertedBetweenBlocks(t *testing.T) {
	for line, want := range map[int]string{1: "# T\n\nNEW\n\na\nb", 2: "# T\na\nb\n\nNEW\n"} {
		if got := InsertAfter("# T\na\nb", line, "NEW", Reading{}); got != want {
			t.Errorf("after line %d: %q", line, got)
		}
	}
}

func FuzzForms(f *testing.F) {
	f.Add(chapter, 12, 3)
	f.Add("a,\"b\n\n|\n|-|\n'x'", 2, 1)
	f.Add("---\ntitle: 'a' # b\n---\n:::tip\n%% a\nb %% |a|b|\n|-|-|\n:::\n[^a]: b\n<details>\n", 2, 9)
	f.Add("head: none,\na,b\n", 1, 1)
	f.Add("a = [1, \"\"\"\nb\\\n \\u00e9\"\"\"]\n", 2, 1)
	f.Fuzz(func(t *testing.T, text string, line, column int) {
		text = strings.ToValidUTF8(text, "")
		InsertAfter(text, line, "x", readingOf("a.md"))
		OpenBudget(text)
		for _, file := range []string{"a.md", "tables/a.md", "page-budget.md", "a.csv", "a.toml"} {
			for _, scope := range []Scope{Part, Table, File} {
				form := Open(text, Place{file, line, column, scope}, readingOf(file))
				if got := form.Fill(form.Rows); got != text {
					t.Fatalf("%s, %s: %q became %q", file, scope, text, got)
				}
				typeIn(form, "x|\"\n")
				form.Fill(append(form.Rows, Row{Was: Added, Cells: []string{"x", "y", "z"}}))
			}
		}
	})
}
