package card

import (
	"flag"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const promptCard = `cards = "all"
[[front]]
text = "{fruit}"
size = 20
[[front]]
text = "{fruit.2}"
size = 12
min-size = 8
%s
[[front]]
frame = "Draw it"
height = "%s"
`

func prose(words int) string {
	kinds := strings.Fields("gather every windfall before the wasps notice anything sweet underfoot")
	text := make([]string, words)
	for i := range text {
		text[i] = kinds[i*7%len(kinds)]
	}
	return strings.Join(text, " ")
}

func hardPrompts() map[string]string {
	return map[string]string{"80 words": prose(80), "12 lines": strings.Repeat("pick<br>", 11) + "pick", "40 letters": strings.Repeat("quince", 6) + "jams"}
}

func TestHardPromptsShrinkToFit(t *testing.T) {
	for name, note := range hardPrompts() {
		set := mustLay(t, fmt.Sprintf(promptCard, "", "30%"), orchard(t, note))
		seven := set.Cards[6].Front
		if want := "Quince" + squash(strings.ReplaceAll(note, "<br>", "")) + "Drawit"; letters(seven) != want {
			t.Errorf("%s: the card says %s", name, letters(seven))
		}
		_, title := run(t, seven, "Quince")
		_, prompt := run(t, seven, note[:4])
		_, short := run(t, set.Cards[0].Front, "Crisp")
		if prompt.Size < 8*geom.Pt || prompt.Size >= 12*geom.Pt || title.Size != 20*geom.Pt || short.Size != 12*geom.Pt {
			t.Errorf("%s: set at %v, under a title at %v; a short prompt is %v", name, prompt.Size, title.Size, short.Size)
		}
	}
}

func TestHardPromptsFailOnceAtTheirRowAndAreMarked(t *testing.T) {
	for name, note := range hardPrompts() {
		set, problems := lay(fmt.Sprintf(promptCard, `width = "70%"`, "70%"), orchard(t, note))
		if len(problems) != 1 {
			t.Fatalf("%s: got %v", name, problems)
		}
		d := problems[0]
		if d.Code != codeOverflow || d.Span.File != "tables/fruit.md" || d.Span.Line != 4 ||
			!strings.Contains(d.Message, "the test cards 7♥, 7♦, 7♣ and 7♠: cut about ") || !strings.Contains(d.Hints[0], "cards/test.toml:6") {
			t.Errorf("%s: got %v %v", name, d, d.Hints)
		}
		if !strings.Contains(letters(set.Cards[6].Front), "cut") || strings.Contains(letters(set.Cards[0].Front), "cut") {
			t.Errorf("%s: the mark is not on the seven alone", name)
		}
	}
}

func TestCuttingWhatIsAskedIsEnoughAndNoMore(t *testing.T) {
	for _, limit := range []string{"", "max-lines = 2", "height = 30", "max-lines = 2\nalign = 'center'"} {
		file := fmt.Sprintf(promptCard, limit, "60%")
		_, problems := lay(file, orchard(t, prose(200)))
		if len(problems) != 1 {
			t.Fatalf("%s: got %v", limit, problems)
		}
		cut, _ := strconv.Atoi(regexp.MustCompile(`cut about (\d+) words`).FindStringSubmatch(problems[0].Message)[1])
		mustLay(t, file, orchard(t, prose(200-cut)))
		if _, problems := lay(file, orchard(t, prose(200-cut+1))); len(problems) == 0 {
			t.Errorf("%s: asked for %d words, but one fewer would do", limit, cut)
		}
	}
}

func TestADesignThatCannotFitBlamesTheCardFileOnce(t *testing.T) {
	for part, want := range map[string]string{
		`space = "4in"`:                                "too tall",
		`text = "x", height = 3`:                       "too tall",
		`text = "x", width = "3in"`:                    "too wide",
		`boxes = 60`:                                   "too wide",
		`text = "a\nb", max-lines = 1`:                 "1 line too long",
		`row = [{ space = "60%" }, { space = "60%" }]`: "too wide",
	} {
		_, problems := lay("cards = 'all'\nfront = [{ text = '{fruit.2}' }, {"+part+"}]", orchard(t, prose(12)))
		if len(problems) != 1 || problems[0].Span.File != "cards/test.toml" || !strings.Contains(problems[0].Message, want) || !strings.Contains(problems[0].Message, "49 more") {
			t.Errorf("%s: got %v", part, problems)
		}
	}
}

// randomPart writes a part of a card, and adds what it should say to said.
func randomPart(t *rapid.T, depth int, note string, said *strings.Builder) string {
	words := func() string {
		text := strings.Join(rapid.SliceOfN(rapid.StringMatching(`[a-z]{1,9}`), 0, 5).Draw(t, "words"), " ")
		if rapid.IntRange(0, 3).Draw(t, "lookup") == 0 {
			said.WriteString(text + note)
			return strconv.Quote(text + " {fruit.2}")
		}
		said.WriteString(text)
		return strconv.Quote(text)
	}
	var part string
	switch kind := rapid.SampledFrom([]string{"text", "row", "stack", "panel", "list", "write", "frame", "boxes", "ornament"}).Draw(t, "kind"); {
	case kind == "ornament":
		return rapid.SampledFrom([]string{`{space = "fill"}`, `{space = 9}`, `{rule = 1}`, `{checker = 2}`, `{picture = "bar.svg"}`}).Draw(t, "ornament")
	case kind == "list":
		part = "list = [[" + words() + ", " + words() + "]]"
	case kind == "boxes":
		part = "boxes = 3, label = " + words()
	case kind == "write" || kind == "frame":
		part = kind + " = " + words()
	case kind == "text" || depth == 3:
		part = "text = " + words()
	default:
		children := make([]string, rapid.IntRange(0, 3).Draw(t, "children"))
		for i := range children {
			children[i] = randomPart(t, depth+1, note, said)
		}
		part = kind + " = [" + strings.Join(children, ", ") + "]"
	}
	for _, choices := range [][]string{
		{"size = 7", "size = 18"}, {`align = "center"`, `align = "right"`}, {"padding = 3", "max-lines = 2"},
		{`width = "fill"`, `width = "40%"`, `width = "fit"`}, {`height = "fill"`, "height = 40", `height = "fit"`}, {"upside-down = true"},
	} {
		if i := rapid.IntRange(0, 7).Draw(t, "setting"); i > 0 && i <= len(choices) {
			part += ", " + choices[i-1]
		}
	}
	return "{" + part + "}"
}

func TestNoTextIsLostOrLeavesItsCardUnreported(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "600", "rapid.nofailfile": "true"} {
		if setting := flag.Lookup(name); setting.Value.String() == setting.DefValue {
			_ = setting.Value.Set(value)
		}
	}
	fitted := 0
	rapid.Check(t, func(t *rapid.T) {
		note := prose(rapid.IntRange(0, 30).Draw(t, "note"))
		var said strings.Builder
		size := rapid.SampledFrom([]string{"poker", "slip", "index-3x5", "a6"}).Draw(t, "size")
		file := fmt.Sprintf("cards = '7♥'\nsize = %q\nfront = [%s, %s]", size, randomPart(t, 0, note, &said), randomPart(t, 0, note, &said))
		set, problems := lay(file, orchard(t, note))
		for _, problem := range problems {
			if problem.Code != codeOverflow || problem.Severity != diag.Error {
				t.Fatalf("%s\n%v", file, problem)
			}
		}
		if len(problems) > 0 {
			return
		}
		fitted++
		page := set.Cards[0].Front
		if letters(page) != squash(said.String()) {
			t.Fatalf("%s\nsays %s\nwant %s", file, letters(page), squash(said.String()))
		}
		inner := page.Size.Rect().Inset(defaultMargin - geom.Pt/2)
		var texts []geom.Rect
		for placed := range frame.Walk(page.Items) {
			bounds := placed.Bounds()
			if !inner.Contains(bounds) || placed.Source.Line == 0 {
				t.Fatalf("%s\n%v, from %v, is outside the margins:\n%s", file, bounds, placed.Source, page.Dump())
			}
			if _, isText := placed.Item.(*frame.Text); !isText {
				continue
			}
			for _, other := range texts {
				if both := other.Intersect(bounds); min(both.W, both.H) > geom.Pt/2 {
					t.Fatalf("%s\ntext overlaps at %v:\n%s", file, both, page.Dump())
				}
			}
			texts = append(texts, bounds)
		}
	})
	if fitted < 200 {
		t.Errorf("only %d designs fitted, too few to show anything", fitted)
	}
}
