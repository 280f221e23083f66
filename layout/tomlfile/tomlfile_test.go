package tomlfile

import (
	"reflect"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/source"
)

type look struct {
	Colors map[string]string `toml:"colors"`
	Styles map[string]style  `toml:"styles"`
}

type style struct {
	Size geom.Length `toml:"size"`
	Bold *bool       `toml:"bold"`
}

type part struct {
	Text string     `toml:"text"`
	At   [2]float64 `toml:"at"`
}

type settings struct {
	look
	Title  string   `toml:"title"`
	Words  []string `toml:"words"`
	Marks  bool     `toml:"marks"`
	Front  []part   `toml:"front"`
	Budget struct {
		Min int `toml:"min"`
		Max int `toml:"max"`
	} `toml:"budget"`
}

func decode(text string, into *settings) (Keys, diag.List) {
	return Decode(&source.File{Path: "z.toml", Text: text}, into)
}

func TestValuesGoOverTheDefaults(t *testing.T) {
	shared := map[string]string{"text": "black"}
	got := settings{look: look{Colors: shared, Styles: map[string]style{"body": {Size: geom.Pt}}}}
	got.Budget.Max = 30
	keys, problems := decode(`format = 1
title = 1999
words = "one"
colors.accent = "é"
[budget]
min = "8"
[styles.body]
bold = true
[styles.head]
size = 12
[[front]]
[[front]]
  text = "hi"
  at = [1, 2.5]
`, &got)
	yes := true
	want := settings{Title: "1999", Words: []string{"one"}, Front: []part{{}, {"hi", [2]float64{1, 2.5}}}, look: look{
		Colors: map[string]string{"text": "black", "accent": "é"},
		Styles: map[string]style{"body": {geom.Pt, &yes}, "head": {Size: 12 * geom.Pt}},
	}}
	want.Budget.Min, want.Budget.Max = 8, 30
	if len(problems) > 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, problems)
	}
	if len(shared) != 1 {
		t.Errorf("the defaults were changed: %v", shared)
	}
	for path, at := range map[string]string{
		"colors.accent": "z.toml:4:17", "front[1].text": "z.toml:13:10", "front[0].text": "z.toml:11:3",
		"budget.max": "z.toml:5:2", "front[1].at[1]": "z.toml:14:12", "marks": "z.toml",
	} {
		if got := keys.At(path).String(); got != at {
			t.Errorf("%s is at %s, want %s", path, got, at)
		}
	}
	if !keys.Has("budget.min") || keys.Has("budget.max") || (Keys{}).Has("budget") {
		t.Error("Has is wrong")
	}
}

var faults = []struct{ text, want string }{
	{"[budgte]\nmin = 1", `1:2: error: there is no heading "budgte" [unknown-setting] did you mean "budget"?`},
	{"[budget]\ntitle = 'x'", "above the first [heading]"},
	{"```toml\n[budgte]\n```\n", `2:2: error: there is no heading "budgte"`},
	{"min = 3", "under the heading [budget]"},
	{"text = 'x'", "under the heading [[front]]"},
	{"[budget]\nquantity = 1", "the choices are max and min"},
	{"title = “My Game”", "1:9: error: a curly quotation mark"},
	{"title = \"My Game”\n", "curly"},
	{"title = \"My Game\n", "no closing quotation mark"},
	{"title = My Game # name", `write title = "My Game"`},
	{"title = the end", `write title = "the end"`},
	{"styles.a.size = 3mm", `write styles.a.size = "3mm"`},
	{"colors.a = #ff0000", `write colors.a = "#ff0000"`},
	{"title =\n", "title has no value"},
	{"title: x", "not a colon"},
	{"marks = Yes", "write marks = true"},
	{"marks = False", "write marks = false"},
	{"budget.min = 1,5", "with a point"},
	{`title = "art\my.png"`, "backslash"},
	{`title = "a "b" c"`, "follows the closing"},
	{"[budget\nmin = 1", "heading is not complete"},
	{"words = [\n'a'\n'b',\n]\nmarks = true", "comma"},
	{"words = ['a',\n", "closing bracket"},
	{"my title = 'x'", "one word"},
	{"// note", "comment with #"},
	{`{\rtf1\ansi`, "rich text"},
	{"title = 'a'\ntitle = 'b'", `2:1: error: "title" is given twice [repeated-setting] the first is on line 1`},
	{"[budget]\n[budget]", "given twice"},
	{"budget = 24", "under a heading [budget]"},
	{"budget.min = 2.5", `budget.min takes a whole number`},
	{"budget.min = 99999999999999999999", `budget.min takes a whole number`},
	{"marks = 'maybe'", "true or false"},
	{"title = ['a']", "not a list of 1"},
	{"[[front]]\nat = [1]", "front.at takes a list of 2 values"},
	{"styles.a.size = 'big'", `1:17: error: "big" is not a length`},
	{"format = 2\nnovelty = 1", "[newer-format]"},
	{"format = 'A5'", "write format = 1"},
}

func TestEachFaultGetsOneMessageThatNamesItsCause(t *testing.T) {
	for _, c := range faults {
		_, problems := decode(c.text, &settings{})
		if len(problems) != 1 {
			t.Errorf("%q: got %v", c.text, problems)
		} else if got := problems[0].String() + " " + strings.Join(problems[0].Hints, " "); !strings.Contains(got, c.want) {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestOneRunReportsEveryFault(t *testing.T) {
	var got settings
	_, problems := decode("title = “x”\nmraks = true\n[budget]\nmin = one\nmax = 12\nmix = 1\n", &got)
	var lines []int
	for _, problem := range problems.Sorted() {
		lines = append(lines, problem.Span.Line)
	}
	if !reflect.DeepEqual(lines, []int{1, 2, 4, 6}) || got.Budget.Max != 12 {
		t.Errorf("got %v, max %d", problems, got.Budget.Max)
	}
}

func FuzzDecode(f *testing.F) {
	for _, c := range faults {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, problems := decode(text, &settings{})
		for _, problem := range problems {
			if problem.Span.Line < 1 || problem.Span.Line > strings.Count(text, "\n")+1 {
				t.Errorf("%v is outside the file", problem)
			}
		}
	})
}
