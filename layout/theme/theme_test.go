package theme

import (
	"cmp"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/paper"
	"zinedeck/layout/source"
	"zinedeck/layout/tomlfile"
)

func load(t *testing.T, trim, text string) (*Theme, diag.List) {
	t.Helper()
	size, err := paper.Parse(trim)
	if err != nil {
		t.Fatal(err)
	}
	var settings Settings
	keys, problems := tomlfile.Decode(&source.File{Path: "zine.toml", Text: text}, &settings)
	theme, more := Load(settings, keys, size.Size, font.NewLibrary())
	return theme, append(problems, more...)
}

func TestEveryThemeSuitsEveryTrim(t *testing.T) {
	for _, name := range Names() {
		for trim, want := range map[string]float64{"eighth-letter": 7.5, "a6": 8.5, "half-letter": 10, "a5": 10, "letter": 12, "a4": 12, "8 x 5.5 in": 10} {
			theme, problems := load(t, trim, "theme = '"+name+"'")
			if name == "rulebook" {
				want = cmp.Or(map[float64]float64{10: 9, 12: 10.5}[want], want)
			}
			if len(problems) > 0 || theme.Styles.Body.Size != geom.Points(want) {
				t.Errorf("%s at %s: body is %s, want %vpt; %v", name, trim, theme.Styles.Body.Size, want, problems)
			}
			for style, look := range theme.Styles.byName() {
				if look.Size < leastDerivedSize || look.Leading < look.Size || look.Family == "" {
					t.Errorf("%s at %s: %s is %+v", name, trim, style, look)
				}
			}
		}
	}
}

func TestAProjectChangesTheTheme(t *testing.T) {
	theme, problems := load(t, "a5", `
[colors]
tomato = "#00f cmyk(100, 70, 0, 0)"
plum = "#803080"
[fonts]
display = "patrick hand"
[text]
size = 12
align = "justified"
[margins]
outer = "20mm"
[styles.heading]
color = "plum"
[callouts.rumour]
like = "ticket"
fill = "plum"`)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	blue, plum := frame.RGB(0, 0, 255).WithInk(frame.Ink{100, 70, 0, 0}), frame.RGB(128, 48, 128)
	if title := theme.Styles.Title; title.Color != blue || title.Family != "Patrick Hand" || title.Size != geom.Points(12*2.7) {
		t.Errorf("the title is %+v", title)
	}
	if theme.Styles.Heading.Color != plum || theme.Styles.Body.Align != Justify || theme.Margins.Outer != 20*geom.MM {
		t.Errorf("heading %+v, body %+v, margins %+v", theme.Styles.Heading, theme.Styles.Body, theme.Margins)
	}
	if rumour, known := theme.Callout("rumour"); !known || rumour.Shape != Slip || rumour.Fill != plum {
		t.Errorf("the new callout is %+v", rumour)
	}
}

func TestABadSettingIsLocatedAndPassedOver(t *testing.T) {
	for text, want := range map[string]string{
		"\ntheme = 'dinner'":                      `did you mean "diner"`,
		"[colors]\naccent = 'tomatoe'":            `did you mean "tomato"`,
		"[colors]\naccent = '#12345'":             "six digits",
		"[colors]\naccent = 'cmyk(1, 2, 300, 4)'": "from 0 to 100",
		"[colors]\naccent = 'accent'":             "by way of itself",
		"[colors]\nacent = '#123'":                `did you mean "accent"`,
		"[fonts]\nbody = 'Volkorn'":               `did you mean "Vollkorn"`,
		"[fonts]\nbdoy = 'Vollkorn'":              `did you mean "body"`,
		"[text]\nsize = 0":                        "must be from 4pt",
		"[text]\nleading = 14":                    "must be from 0.8 to 3",
		"[text]\nalign = 'middle'":                `"right" or "justify"`,
		"\n[styles.titel]":                        `did you mean "title"`,
		"\n[styles.h1]":                           `did you mean "title"`,
		"\n[styles.Title]":                        `in lower case`,
		"\n[styles.index]":                        `already has a meaning`,
		"[labels]\npgae = 'S.'":                   `did you mean "page"`,
		"[callouts.odd]\nlike = 'odd'":            "like itself",
		"\n[margins]\ninner = '5in'":              "the margins leave",
	} {
		theme, problems := load(t, "half-letter", text)
		if problems = problems.Sorted(); len(problems) != 1 || problems[0].Span.Line != 2 || !strings.Contains(problems[0].Message+strings.Join(problems[0].Hints, ""), want) {
			t.Errorf("%q: got %v, want one problem on line 2 with %q", text, problems, want)
		}
		if theme.Styles.Body.Size != 10*geom.Pt || theme.Styles.Body.Family != "Vollkorn" {
			t.Errorf("%q: the body became %+v", text, theme.Styles.Body)
		}
	}
}
