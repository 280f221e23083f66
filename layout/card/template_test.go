package card

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
	"zinedeck/layout/testtool"
)

// faults is card files that each have one, with the start of its line and some of its message and hints.
func faults() map[string]string {
	const front = "\n[[front]]\ntext = 'x'\n"
	part := func(lines string) string { return "cards = 'all'\n[[front]]\n" + lines }
	return map[string]string{
		"":                                                     "1 nothing on its front",
		"format = 4\nnovelty = 1":                              "1 newer-format",
		"size = 'pokr'" + front:                                `1 "poker"`,
		"margin = '2in'" + front:                               "1 leaves no room",
		"margin = '1 2 3'" + front:                             "1 one length for all sides",
		"cards = 'purple'" + front:                             "1 purple",
		"cards = 'all'\nrows = 'fruit'" + front:                "2 not both",
		"rows = 'friut'" + front:                               `1 did you mean "fruit"`,
		"rows = ''" + front:                                    `1 no table is called ""`,
		"copies = 0" + front:                                   "1 1 or more",
		"copies = 10001" + front:                               "1 over-limit",
		"cards = 'all'\ncopies = 193" + front:                  "2 10036 cards",
		front + "[[extra]]\nname = 'Joker'":                    `4 "Joker" has nothing`,
		front + "[[back]]\ntext = '{fruit}'":                   "5 depends on the playing card",
		"rows = 'fruit'\n[[front]]\ntext = '{season for red}'": "3 more than one answer",
		"rows = 'season'" + front + "color = '{fruit}'":        "4 more than one answer",
		"copies = 9000\nfront = [{ boxes = 100, label = '{number}' }]":  "1 parts between them",
		part("text = '" + prose(9000) + "'"):                            "3 far too long",
		part("txet = 'x'"):                                              `3 did you mean "text"`,
		part("size = 9"):                                                "2 does not say what it is",
		part("text = 'x'\nrule = 1"):                                    "4 both text and rule",
		part("text = 'x'\nlines = 2"):                                   "4 lines does nothing beside text",
		part("text = 'x'\none-of = 'Class'"):                            "4 one-of does nothing beside text",
		part("text = '{fruit'"):                                         "3 never closed",
		part("text = 'a}'"):                                             "3 no { before",
		part("text = '{ }'"):                                            "3 nothing in it",
		part("text = '{rnak}'"):                                         `3 did you mean "rank"`,
		part("text = '{fruit.3}'"):                                      "3 it has 2 columns",
		part("text = '{season.Seasn}'"):                                 `3 did you mean "Season"`,
		part("text = '{fruit for Z}'"):                                  "3 has no row for",
		part("text = '漢'"):                                              "3 漢",
		part("text = 'x'\ncolor = 'tael'"):                              `4 "teal"`,
		part("text = 'x'\nfont = 'Nonesuch'"):                           "4 Nonesuch",
		part("text = 'x'\nstyle = 'loud'"):                              "4 [styles.loud]",
		part("text = 'x'\nweight = 'fat'"):                              "4 not a weight",
		part("text = 'x'\nsize = 0"):                                    "4 sizes run from",
		part("text = 'x'\nleading = 12"):                                "4 multiple of the type size",
		part("text = 'x'\nwidth = '120%'"):                              "4 share of the card",
		part("text = 'x'\nvalign = 'midle'"):                            `4 did you mean "middle"`,
		part("text = 'x'\nsize = 8\nmin-size = 9"):                      "5 more than size",
		part("list = [['a', 'b', 'c']]"):                                "3 a label and a value",
		part("picture = 'gone.svg'"):                                    "3 gone.svg",
		part("picture = ''"):                                            "3 names nothing",
		part("text = 'x'\nsize = 'big'"):                                "4 big",
		part("text = 'x'\ncolor = ['red', 'teal']"):                     "4 one value",
		"cards = ['red', 'K']" + front:                                  "1 one value",
		"crads = 'all'\n[[front]]\ntext = '{fruit}'":                    `1 did you mean "cards"`,
		part("rule = -1"):                                               "3 less than nothing",
		part("row = [{ ground = 'teal' }]"):                             "3 behind the whole card",
		part("each = 'fruit'\nrow = [{ each = 'season', text = 'x' }]"): "4 already repeated",
		part("row = " + strings.Repeat("[{ row = ", 40) + "[]" + strings.Repeat("}]", 40)): "3 over-limit",
		part("row = [" + strings.Repeat("{ space = 0 },", 2001) + "]"):                     "3 2000 parts",
	}
}

func TestEachFaultGivesOneLocatedError(t *testing.T) {
	for file, want := range faults() {
		_, problems := lay(file, orchard(t, ""))
		line, words, _ := strings.Cut(want, " ")
		if len(problems) != 1 || problems[0].Severity != diag.Error || fmt.Sprint(problems[0].Span.Line) != line ||
			!strings.Contains(fmt.Sprint(problems[0], problems[0].Hints), words) {
			t.Errorf("%.200s\ngot %v, want line %s", file, problems, want)
		}
	}
}

func TestOneRunReportsEveryFault(t *testing.T) {
	_, problems := Parse(&source.File{Path: "x.toml", Text: "colour = 1\ncopies = 0\n[[front]]\ntext = '{'\n[[back]]\nboxes = 0"})
	if len(problems) != 4 {
		t.Errorf("got %v", problems)
	}
}

func TestUnknownNamesAreReportedBesideOtherFaults(t *testing.T) {
	set, problems := lay(`cards = "all"
[[front]]
text = "{friut}"
color = "tael"
sise = 4
height = 1
[[back]]
picture = "gone.svg"
[[extra]]
front = [{ text = "x", font = "Nonesuch" }]`, orchard(t, ""))
	var lines []int
	for _, problem := range problems.Sorted() {
		lines = append(lines, problem.Span.Line)
	}
	if set != nil || !slices.Equal(lines, []int{3, 4, 5, 8, 10}) {
		t.Errorf("got %v", problems)
	}
}

func TestAPartOnNoCardIsAWarning(t *testing.T) {
	for head, want := range map[string]int{"": 1, "rows = 'season'": 1, "cards = 'A-6'": 1, "rows = 'fruit'": 0, "cards = 'all'": 0} {
		_, problems := lay(head+"\nfront = [{ text = 'x' },\n{ text = 'y', when = '7' }]", orchard(t, ""))
		if len(problems) != want || want == 1 && (problems.HasErrors() || problems[0].Code != codeNeverShown || problems[0].Span.Line != 3) {
			t.Errorf("%q: got %v", head, problems)
		}
	}
}

func TestSides(t *testing.T) {
	for text, want := range map[string]string{"3": "3 3 3 3", "1 in 2pt": "72 2 72 2", "1 2 3 4": "1 2 3 4"} {
		var s sides
		err := s.UnmarshalText([]byte(text))
		if got := fmt.Sprint(s.top.Points(), s.right.Points(), s.bottom.Points(), s.left.Points()); err != nil || got != want {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}

func FuzzTemplate(f *testing.F) {
	for _, file := range slices.Sorted(maps.Keys(faults())) {
		// The files that test limits are too slow to start from.
		if len(file) < 200 && !strings.Contains(file, "{number}") {
			f.Add(file)
		}
	}
	f.Add(`rows = "season"
front = [{ each = "fruit", row = [{ write = "{card}", lines = 2 }, { boxes = 3, height = 9 }, { rule = 1 }] }, { checker = 2, bleed = true, height = 4 }]
back = [{ ground = "{season}.svg" }, { panel = [{ list = [["a", "{season.Ink}"]] }, { frame = "", dashed = true }, { picture = "bar.svg", crop = true, width = "50%" }] }]`)
	files, _ := filepath.Glob(testtool.Saved(f, "content/cards/[jr]*.toml"))
	for _, name := range files {
		f.Add(read(f, name))
	}
	in := orchard(f, prose(20))
	f.Fuzz(func(t *testing.T, file string) {
		set, problems := lay(strings.ToValidUTF8(file, ""), in)
		if (set == nil || len(set.Cards) == 0) && !problems.HasErrors() {
			t.Fatal("no cards and no error")
		}
		for _, problem := range problems {
			if problem.Span.File == "" {
				t.Fatalf("unlocated: %v", problem)
			}
		}
	})
}
