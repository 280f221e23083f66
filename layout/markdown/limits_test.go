package markdown

import (
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/source"
)

func TestLimits(t *testing.T) {
	repeat := strings.Repeat
	for name, c := range map[string]struct {
		limit int
		write func(n int) string
	}{
		"quotations": {parsing.MaxNesting, func(n int) string { return repeat("> ", n) + "a" }},
		"lists":      {parsing.MaxNesting, func(n int) string { return repeat("- ", n) + "a" }},
		"columns":    {parsing.MaxNesting, func(n int) string { return repeat("\\columns\n", n) + "a\n" + repeat("\\end\n", n) }},
		"emphasis":   {parsing.MaxNesting, func(n int) string { return repeat("*a ", n) + repeat("b* ", n) }},
		"spans":      {parsing.MaxNesting, func(n int) string { return repeat("[", n) + "a" + repeat("]{.sup}", n) }},
		"table":      {MaxColumns, func(n int) string { return repeat("|a", n) + "\n" + repeat("|-", n) }},
		"bullets": {parsing.MaxNesting, func(n int) (text string) {
			for i := range min(n, 100) {
				text += repeat("  ", i) + "• a\n"
			}
			return text
		}},
		"pictures": {MaxColumns, func(n int) string { return repeat("![[a.png]]", n) }},
	} {
		if _, problems := parse(c.write(c.limit)); len(problems) > 0 {
			t.Errorf("%s at the limit: %v", name, problems)
		}
		for _, n := range []int{c.limit + 1, 5000} {
			_, problems := parse(c.write(n))
			if len(problems) == 0 || slices.ContainsFunc(problems, func(p diag.Diagnostic) bool { return p.Code != diag.OverLimit }) {
				t.Errorf("%s at %d: %s", name, n, dumpProblems(problems))
			}
		}
	}
}

func TestLimitsOnAWholeFile(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("a\n", maxMarks+1),
		strings.Repeat("> - 1. • a\n", maxMarks/5+1),
		strings.Repeat("www.a.org ", maxMarks/2+1),
		strings.Repeat("|a", MaxColumns) + "\n|-|\n" + strings.Repeat("|a\n", maxCells/MaxColumns),
		"---\na: " + strings.Repeat("b", maxFrontMatter) + "\n---",
	} {
		if _, problems := parse(text); len(problems) != 1 || problems[0].Code != diag.OverLimit {
			t.Errorf("%.20q: %v", text, problems)
		}
	}
}

func TestRepeatedProblemsAreAbridged(t *testing.T) {
	_, problems := parse(strings.Repeat("<span>a</span> ", maxAlike+7))
	if len(problems) != maxAlike || !slices.Contains(problems[maxAlike-1].Hints, "this file has 7 more like it") {
		t.Errorf("%d problems, the last %v", len(problems), problems[len(problems)-1].Hints)
	}
}

// BenchmarkParse fills a file to its limits with prose, and with each kind of markup that could make a parser slow.
func BenchmarkParse(b *testing.B) {
	for _, c := range []struct{ name, head, unit string }{
		{"prose", "", "The cook's \"best\" dish is *never* the same -- see [[rules]].\nIt goes on for a line more.\n\n"},
		{"one-line", "", "word "},
		{"one-paragraph", "", "a\n"},
		{"quotations", "", ">"},
		{"lists", "", "- "},
		{"list-items", "", "• a\n"},
		{"brackets", "", "["},
		{"wikilinks", "", "[[a"},
		{"links", "", "[a]("},
		{"notes", "", "^[a"},
		{"carets", "", " ^a"},
		{"spans", "", "[a]{.sup}"},
		{"emphasis", "", "**a "},
		{"closers", "", "a** "},
		{"highlights", "", "==a "},
		{"backticks", "", "`a``"},
		{"escapes", "", `\!`},
		{"backslashes", "", ` \a`},
		{"entities", "", "&amp;"},
		{"quotes", "", `"'`},
		{"comments", "", "a%%b%%"},
		{"open-comments", "", "<!--"},
		{"tags", "", "<b>"},
		{"columns", "", "\\columns\n"},
		{"embeds", "", "a ![[b]]"},
		{"wide-table", "", "|a"},
		{"sparse-table", strings.Repeat("|a", MaxColumns) + "\n|-|\n", "|a\n"},
		{"comment-fences", "", "%% ` %% a "},
		{"dice", "%% ", "d%% "},
		{"addresses", "", "www.a.org/)"},
		{"pasted-lines", "", strings.Repeat("One more sentence. ", 10) + "\n"},
		{"ranges", "", "1-2. a\n"},
		{"indented-items", "1. a\n", "  1. b\n"},
		{"fences", "", ":::a\n"},
		{"closers-in-a-list", "- ", "</div>"},
		{"braces", "", "{{a "},
		{"attributes", "", "{: .a "},
		{"open-divs", "", "<div>"},
		{"tag-lines", "", "<p>\n"},
		{"stars-and-tags", "", "*a<td>"},
		{"cells", "<table>", "<tr><td colspan=9 rowspan=9>a"},
		{"anchors", "", "<a id=a></a>"},
		{"definitions", "", "a :: b\n"},
		{"margins", "", " <!--a-->"},
		{"blank-lines", "|a|\n|-|\n", "\n"},
	} {
		once, _ := countMarks(c.unit)
		twice, _ := countMarks(c.unit + c.unit)
		marks := twice - once
		count := (source.MaxBytes - len(c.head) - 1) / len(c.unit)
		if marks > 0 {
			count = min(count, (maxMarks-2*len(c.head)-1)/marks)
		}
		file := &source.File{Text: c.head + strings.Repeat(c.unit, count) + "\n"}
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(file.Text)))
			for b.Loop() {
				ParseChapter(file, newest)
			}
		})
	}
}
