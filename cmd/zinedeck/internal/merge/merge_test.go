package merge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// example has "¶" for a blank line, ";" for a line end and "⁏" for a semicolon. Wants has one text if nothing is asked, and else those
// for all mine, all theirs and all both.
type example struct {
	what, base, mine, theirs string
	clashes                  int
	wants                    []string
}

func spelt(text string) string {
	if text == "" {
		return ""
	}
	return strings.NewReplacer("¶", "\n\n", ";", "\n", "⁏", ";").Replace(text) + "\n"
}

func tryExamples(t *testing.T, name string, examples []example) {
	for _, e := range examples {
		v := Versions{File{Name: name}, spelt(e.base), spelt(e.mine), spelt(e.theirs)}
		for i, want := range e.wants {
			choice := []Choice{Mine, Theirs, Both}[i]
			got, clashes := v.Merge(slices.Repeat([]Choice{choice}, e.clashes))
			if got != spelt(want) || len(clashes) != e.clashes {
				t.Errorf("%s, with %s:\n got %q\nwant %q\nclashes: %+v", e.what, choice, got, spelt(want), clashes)
			}
		}
	}
}

func one(text string) []string { return []string{text} }

func TestParagraphs(t *testing.T) {
	tryExamples(t, "a.md", []example{
		{"neighbours", "- a;- b;- c", "- a;- X;- c", "- Y;- b;- Z", 0, one("- Y;- X;- Z")},
		{"the same change", "a¶b¶c", "a¶X¶c", "a¶X¶Y", 0, one("a¶X¶Y")},
		{"one clash among changes", "a¶b¶c¶d", "M¶mine¶c¶d", "a¶theirs¶c¶T", 1,
			[]string{"M¶mine¶c¶T", "M¶theirs¶c¶T", "M¶mine¶theirs¶c¶T"}},
		{"items that touch", "- a;- b", "- m;- n", "- t;- u", 2, []string{"- m;- n", "- t;- u", "- m;- t;- n;- u"}},
		{"reworded below a new one", "# H¶The old mill turns.¶End", "# H¶The old mill burns.¶End", "# H¶Fresh news.¶The old mill stops.¶End", 1,
			[]string{"# H¶Fresh news.¶The old mill burns.¶End", "# H¶Fresh news.¶The old mill stops.¶End"}},
		{"changed and removed", "a¶b c¶d", "a¶b X¶d", "a¶d", 1, []string{"a¶b X¶d", "a¶d", "a¶b X¶d"}},
		{"removed and changed", "a¶b c", "a", "a¶b X", 1, []string{"a", "a¶b X", "a¶b X"}},
		{"all of a long paragraph", "a¶one;two;three¶d", "a¶one;2;three¶d", "a¶d", 1, []string{"a¶one;2;three¶d", "a¶d"}},
		{"lines of a paragraph", "one;two;three", "1;mine;three", "one;theirs;3", 1, []string{"1;mine;3", "1;theirs;3", "1;mine;theirs;3"}},
		{"rewrapped", "aa bb cc;dd ee ff", "aa XX cc;dd ee ff", "aa bb cc dd;ee ff", 1, []string{"aa XX cc;dd ee ff", "aa bb cc dd;ee ff"}},
		{"split", "Rain falls. Wind blows hard.", "Rain falls.¶Wind blows hard.", "Rain falls. Wind howls hard.", 1,
			[]string{"Rain falls.¶Wind blows hard.", "Rain falls. Wind howls hard."}},
		{"joined", "Rain falls all day.¶Wind blows.", "Rain pours all day.¶Wind blows.", "Rain falls all day. Wind blows.", 1,
			[]string{"Rain pours all day.¶Wind blows.", "Rain falls all day. Wind blows."}},
		{"added in one place", "a¶b", "a¶M¶b", "a¶T¶b", 0, one("a¶T¶M¶b")},
		{"added by both", "a¶b", "a¶N¶b", "a¶N¶T¶b", 0, one("a¶N¶T¶b")},
		{"added at both ends", "a", "M¶a¶N", "T¶a¶U", 0, one("T¶M¶a¶U¶N")},
		{"added beside a removal", "a¶b¶c", "a¶b¶M¶c", "a¶c", 0, one("a¶M¶c")},
		{"an item and a paragraph", "- a;- b", "- a;- b;- M", "- a;- b¶T", 0, one("- a;- b;- M¶T")},
		{"moved and reworded", "a¶b¶c¶d e", "a¶b¶c¶d X", "d e¶a¶b¶c", 0, one("d X¶a¶b¶c")},
		{"moved by both", "a¶b¶c¶d¶e", "b¶c¶a¶d¶e", "b¶c¶d¶e¶a", 0, one("b¶c¶a¶d¶e")},
		{"added within a move", "a¶b¶c¶d¶e", "a¶M¶b¶c¶d¶e", "c¶d¶e¶a¶b", 0, one("c¶d¶e¶a¶M¶b")},
		{"repeated lines", "x¶a¶x¶b¶x", "x¶a¶M¶b¶x", "a¶x¶b¶x¶x", 0, one("a¶M¶b¶x¶x")},
		{"blank lines", "a;b¶c", "a;b¶;M", "a;T¶c¶", 0, one("a;T¶;M¶")},
		{"in a box", "> a", "> m", "> t", 1, []string{"> m", "> t", "> m;>;> t"}},
		{"a box's last paragraph", ":::tip;a¶b c;:::", ":::tip;a¶b X;:::", ":::tip;a;:::", 1, []string{":::tip;a¶b X;:::", ":::tip;a;:::"}},
		{"a property", "---;title: A;---¶a", "---;title: M;---¶a", "---;size: 9;title: T;---¶a", 1,
			[]string{"---;size: 9;title: M;---¶a", "---;size: 9;title: T;---¶a", "---;size: 9;# title: T;title: M;---¶a"}},
		{"new properties", "a", "---;m: 1;---¶a", "---;t: 1;---¶a", 0, one("---;t: 1;m: 1;---¶a")},
		{"an emptied file", "a¶b", "a¶M", "", 1, []string{"a¶M", "", "a¶M"}},
	})
}

func TestRows(t *testing.T) {
	const head = "| d6 | Omen |;|---|---|;"
	const rows = head + "| 3 | Rain |;| 4 | Thick fog |;| 5 | Snow |"
	edited := strings.Replace(rows, "fog", "mist", 1)
	tryExamples(t, "a.md", []example{
		{"removed", rows, edited, head + "| 3 | Rain |;| 5 | Sleet |", 1,
			[]string{head + "| 3 | Rain |;| 4 | Thick mist |;| 5 | Sleet |", head + "| 3 | Rain |;| 5 | Sleet |"}},
		{"removed and renumbered", rows, edited, head + "| 3 | Rain |;| 4 | Snow |", 1,
			[]string{head + "| 3 | Rain |;| 4 | Thick mist |;| 4 | Snow |", head + "| 3 | Rain |;| 4 | Snow |"}},
		{"another in its place", rows, edited, head + "| 3 | Rain |;| 6 | Thick hail |;| 5 | Snow |", 1,
			one(head + "| 3 | Rain |;| 6 | Thick hail |;| 4 | Thick mist |;| 5 | Snow |")},
		{"realigned", rows, head + "| 3 | Hail |;| 4 | Thick fog |", "| d6 | Omen      |;|----|-----------|;| 3  | Rain      |;| 4  | Thick fog |;| 5  | Snow      |", 0,
			one("| d6 | Omen      |;|----|-----------|;| 3  | Hail      |;| 4  | Thick fog |")},
		{"one cell", head + "| 1 | a |", head + "| 1 | m |", head + "| 1 | t |", 1, []string{head + "| 1 | m |", head + "| 1 | t |", head + "| 1 | m / t |"}},
		{"the key", head + "| 1 | a |", head + "| 2 | a |", head + "| 3 | a |", 1, []string{head + "| 2 | a |", head + "| 3 | a |", head + "| 2 | a |;| 3 | a |"}},
		{"two last rows", head + "| 1 | a |¶End", head + "| 1 | a |;| 2 | m |¶End", head + "| 1 | a |;| 3 | t |¶End", 0, one(head + "| 1 | a |;| 3 | t |;| 2 | m |¶End")},
	})
	tryExamples(t, "a.csv", []example{
		{"other cells", "k,a,b;1,x,y", "k,a,b;1,M,y", "k,a,b;1,x,T", 0, one("k,a,b;1,M,T")},
		{"a clash and another cell", "k,a,b;1,x,y", "k,a,b;1,M,y", "k,a,b;1,T,U", 1, []string{"k,a,b;1,M,U", "k,a,b;1,T,U", "k,a,b;1,M / T,U"}},
		{"a new column", "k,a;1,x;2,y", "k,a;1,\"M, N\";2,y", "k,n,a;1,p,x;2,q,y", 0, one("k,n,a;1,p,\"M, N\";2,q,y")},
		{"another delimiter", "k,a;1,x", "k,a;1,M;2,N", "k⁏a;1⁏x", 0, one("k⁏a;1⁏M;2⁏N")},
		{"lines of a cell", "k,a;1,\"x;y;z\"", "k,a;1,\"M;y;m\"", "k,a;1,\"x;T;t\"", 1, []string{"k,a;1,\"M;T;m\"", "k,a;1,\"M;T;t\"", "k,a;1,\"M;T;m;t\""}},
		{"a long row removed", "k,a;1,\"x;y\";2,z", "k,a;1,\"x;M\";2,z", "k,a;2,z", 1, []string{"k,a;1,\"x;M\";2,z", "k,a;2,z"}},
	})
}

func TestSettings(t *testing.T) {
	const long = `t = """;`
	tryExamples(t, "a.toml", []example{
		{"one key", `a = "x";b = 1`, `a = "m";b = 1`, `a = "t";b = 2`, 1, []string{`a = "m";b = 2`, `a = "t";b = 2`, `# a = "t";a = "m";b = 2`}},
		{"one new key", "a = 1;b = 1", "n = 2;a = 1;b = 1", "a = 1;b = 1;n = 3", 1, []string{"n = 2;a = 1;b = 1", "n = 3;a = 1;b = 1", "# n = 3;n = 2;a = 1;b = 1"}},
		{"one new table", "a = 1", "a = 1¶[s];m = 1", "a = 1¶[s];t = 1", 0, one("a = 1¶[s];t = 1;m = 1")},
		{"a long string", long + `x;y;"""`, long + `M;m;"""`, long + `x;t;"""`, 1, []string{long + `M;m;"""`, long + `M;t;"""`, long + `M;m;t;"""`}},
		{"its first and last lines", `t = """x;y"""`, `t = """M;m"""`, `t = """T;t"""`, 2,
			[]string{`t = """M;m"""`, `t = """T;t"""`, `t = """M;T;m;t"""`}},
		{"the end of an array", "a = [1,;2]", "a = [1,;3]", "a = [0,;4]", 1, []string{"a = [0,;3]", "a = [0,;4]", "# a = [0,;# 4];a = [0,;3]"}},
		{"a removed part", "[[f]];t = 'one'¶[[f]];t = 'two';s = 9", "[[f]];t = 'one'¶[[f]];t = 'too';s = 9", "[[f]];t = 'one'", 1,
			[]string{"[[f]];t = 'one'¶[[f]];t = 'too';s = 9", "[[f]];t = 'one'"}},
		{"two new parts", "[[f]];t = 1", "[[f]];t = 1¶[[f]];t = 2", "[[f]];t = 1¶[[f]];t = 3", 0, one("[[f]];t = 1¶[[f]];t = 3¶[[f]];t = 2")},
		{"a broken file", "a = 1;b = 1", "a = 2;b = 1", "a = 1;b = [", 0, one("a = 2;b = [")},
	})
}

func TestALastLineWithNoEndRunsIntoNothing(t *testing.T) {
	got, clashes := Versions{File{Name: "a.md"}, "- a", "- M", "- a\n- T"}.Merge(nil)
	if got != "- M\n- T" || clashes != nil {
		t.Errorf("got %q, %v", got, clashes)
	}
}

func TestLinesAreFollowed(t *testing.T) {
	earlier, later := spelt("# H¶The mill turns.¶Gone¶End"), spelt("# H¶New¶The mill stops.¶End")
	for line, want := range map[int]int{1: 1, 3: 5, 5: 0, 7: 7, 99: 0} {
		if got, found := (File{Name: "a.md"}).Follow(earlier, later)(line); got != want || found != (want > 0) {
			t.Errorf("line %d is at %d, want %d", line, got, want)
		}
	}
	if got, _ := (File{Name: "a.toml"}).Follow(spelt("a = 1¶[s];b = 1"), spelt("n = 1;a = 1¶[s];m = 1;b = 2"))(4); got != 6 {
		t.Errorf("the setting is at %d", got)
	}
}

// Half-written files are merged too. A word that one side added may go only if a clash shows it.
func TestAnyLinesMergeWithoutSilentLoss(t *testing.T) {
	pieces := []string{
		"", " ", "a", "b c", "- a", "# a", "---", "> a", ">", "|", "| a | b |", "|---|---|", "| a |", "a,b", "a;b;c", `"a`, `b",c`,
		"k = 1", "j = 'a'", `t = """`, `"""`, "[s]", "[[f]]", "[f.g]", "k: a", "sep=;",
	}
	rapid.Check(t, func(t *rapid.T) {
		base := rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(t, "base")
		edit := func(word string) string {
			lines := slices.Clone(base)
			for range rapid.IntRange(0, 3).Draw(t, "edits") {
				at := rapid.IntRange(0, len(lines)).Draw(t, "at")
				end := min(at+rapid.IntRange(0, 1).Draw(t, "removed"), len(lines))
				added := rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 2).Draw(t, "added")
				lines = slices.Replace(lines, at, end, added...)
			}
			if len(lines) > 0 {
				at := rapid.IntRange(0, len(lines)-1).Draw(t, "marked")
				lines[at] = strings.Replace(lines[at], "a", word, 1)
			}
			return strings.Join(lines, "\n")
		}
		name := rapid.SampledFrom([]string{"a.md", "a.csv", "a.toml", "a.lock"}).Draw(t, "name")
		v := Versions{File{Name: name}, strings.Join(base, "\n"), edit("MINE"), edit("THEIRS")}
		_, asked := v.Merge(nil)
		for _, choice := range []Choice{Mine, Theirs, Both} {
			text, clashes := v.Merge(slices.Repeat([]Choice{choice}, len(asked)))
			if choice != Both {
				text += fmt.Sprint(clashes)
			}
			for _, word := range []string{"MINE", "THEIRS"} {
				if len(clashes) != len(asked) || strings.Contains(v.Mine+v.Theirs, word) && !strings.Contains(text, word) {
					t.Fatalf("%q, %q and %q with %s gave %q", v.Base, v.Mine, v.Theirs, choice, text)
				}
			}
		}
	})
}

// Every row is changed by one side, which is the most work.
func BenchmarkMerge(b *testing.B) {
	for _, rows := range []int{1000, 10_000} {
		var base, theirs strings.Builder
		for i := range rows {
			fmt.Fprintf(&base, "%d,The words of row %d\n", i, i)
			fmt.Fprintf(&theirs, "%d,The words of row %d,and a note\n", i, i)
		}
		v := Versions{File{Name: "a.csv"}, base.String(), strings.Replace(base.String(), "row 500", "mine", 1), theirs.String()}
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				if _, clashes := v.Merge(nil); clashes != nil {
					b.Fatal(clashes)
				}
			}
		})
	}
}

func TestOnlyTheWordsThatDifferAreMarked(t *testing.T) {
	want := []Span{{"The ", false}, {"new tall", true}, {" mill, café.", false}}
	if got := Compared("The new tall mill, café.", "The old low mill, café."); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	want = []Span{{"a ", false}, {"very loud", true}, {" b", false}}
	if got := Compared("a very loud b", "a soft b"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
