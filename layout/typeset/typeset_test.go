package typeset

import (
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
)

const prose = "Understanding the extraordinarily complicated arrangements of international confectioners " +
	"requires patience, a notebook and, occasionally, a ladder. Nobody knows why the ladder helps, but it does."

func newSetter(t testing.TB, language string) *Setter {
	t.Helper()
	fonts := font.NewLibrary()
	look, problems := theme.Load(theme.Settings{}, tomlfile.Keys{}, geom.Size{W: 396 * geom.Pt, H: 612 * geom.Pt}, fonts)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return New(fonts, look, language)
}

func plain(words string) doc.Text {
	return doc.Plain(words, diag.Span{File: "a.md", Line: 3, Column: 1})
}

func set(t *testing.T, s *Setter, text doc.Text, style Style, width geom.Length) []Line {
	t.Helper()
	paragraph, problems := s.Paragraph(text, style, nil)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return paragraph.Lines(width)
}

func runs(line Line) (texts []*frame.Text) {
	for placed := range frame.Walk(line.Items) {
		if text, ok := placed.Item.(*frame.Text); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

func words(line Line) (text string) {
	for _, run := range runs(line) {
		text += run.Text
	}
	return text
}

func rightEdge(line Line) geom.Length {
	last := runs(line)[len(runs(line))-1]
	return last.Origin.X + last.Width()
}

func TestNoTextIsLostOrLeavesTheMeasure(t *testing.T) {
	s := newSetter(t, "en")
	texts := []string{prose, strings.Repeat("w", 60), "see https://example.com/a/very/long/path?with=query&and=more for waffles", "first flip, waffle, 7♥ 10♠—and/or well-known"}
	for _, text := range texts {
		for _, align := range []theme.Align{theme.Left, theme.Center, theme.Right, theme.Justify} {
			for width := 12 * geom.Pt; width < 320*geom.Pt; width += 7 * geom.Pt {
				style := s.Theme.Styles.Body
				style.Align, style.Hang = align, false
				var got string
				for _, line := range set(t, s, plain(text), style, width) {
					got += words(line)
					if runs(line)[0].Origin.X < 0 || rightEdge(line) > width+geom.Pt/10 {
						t.Fatalf("at %s, %q ends at %s", width, words(line), rightEdge(line))
					}
				}
				if got = strings.ReplaceAll(got, frame.SoftHyphen, ""); got != text {
					t.Fatalf("at %s the lines say %q, want %q", width, got, text)
				}
			}
		}
	}
}

func TestTheLastLineHasMoreThanOneWord(t *testing.T) {
	s := newSetter(t, "en")
	for width := 150 * geom.Pt; width < 330*geom.Pt; width += geom.Pt {
		lines := set(t, s, plain(prose), s.Theme.Styles.Body, width)
		if last := lines[len(lines)-1]; last.Words < 2 {
			t.Errorf("at %s the last line is %q", width, words(last))
		}
	}
}

func TestJustifiedLinesFillTheMeasureAndStopsHang(t *testing.T) {
	s := newSetter(t, "en")
	style := s.Theme.Styles.Body
	style.Align = theme.Justify
	hung := 0
	for width := 260 * geom.Pt; width < 360*geom.Pt; width += 3 * geom.Pt {
		lines := set(t, s, plain(prose), style, width)
		for _, line := range lines[:len(lines)-1] {
			past, text := rightEdge(line)-width, strings.TrimSpace(words(line))
			hangs := strings.HasSuffix(text, ",") || strings.HasSuffix(text, ".") || strings.HasSuffix(text, frame.SoftHyphen)
			if hangs && (past < geom.Pt/2 || past > 4*geom.Pt) || !hangs && past.Abs() > geom.Pt/5 {
				t.Errorf("at %s, %q ends %s past the measure", width, text, past)
			}
			if hangs {
				hung++
			}
		}
	}
	if hung == 0 {
		t.Error("no line ended in punctuation")
	}
}

func TestAnOpeningQuotationMarkHangs(t *testing.T) {
	s := newSetter(t, "en")
	if x := runs(set(t, s, plain("“Soup,” she said."), s.Theme.Styles.Body, 300*geom.Pt)[0])[0].Origin.X; x > -2*geom.Pt {
		t.Errorf("the line starts at %s", x)
	}
}

func TestHyphenationFollowsTheLanguage(t *testing.T) {
	for language, want := range map[string]string{"de": "Donau\u00ad|dampf\u00ad|schiff", "zu": "Donauda|mpfschiff"} {
		s := newSetter(t, language)
		var got []string
		lines := set(t, s, plain("Donaudampfschiff"), s.Theme.Styles.Body, 44*geom.Pt)
		for _, line := range lines {
			got = append(got, words(line))
		}
		if strings.Join(got, "|") != want || lines[0].Cut != (language == "zu") {
			t.Errorf("%s: got %q, cut %v; want %q", language, got, lines[0].Cut, want)
		}
	}
}

func TestRedCardsAreRed(t *testing.T) {
	s := newSetter(t, "en")
	var red []string
	for _, run := range runs(set(t, s, plain("Play (10♥), K♠, soup♦ or ♥\ufe0f."), s.Theme.Styles.Body, 300*geom.Pt)[0]) {
		if run.Color == s.Theme.Colors.Red {
			red = append(red, run.Text)
		}
	}
	if want := []string{"10", "♥", "♦", "♥\ufe0f"}; !slices.Equal(red, want) {
		t.Errorf("red runs are %q, want %q", red, want)
	}
}

func TestCodeKeepsItsSpaces(t *testing.T) {
	s := newSetter(t, "en")
	text := doc.Text{{Text: "    if  x", Style: doc.Code}}
	line := set(t, s, text, s.Theme.Styles.Code, 300*geom.Pt)[0]
	if one := set(t, s, doc.Text{{Text: "x", Style: doc.Code}}, s.Theme.Styles.Code, 300*geom.Pt)[0]; words(line) != "    if  x" || (line.Width-9*one.Width).Abs() > geom.Pt/100 {
		t.Errorf("got %q, %s wide", words(line), line.Width)
	}
}

func TestAMissingCharacterIsLocated(t *testing.T) {
	s := newSetter(t, "en")
	_, problems := s.Paragraph(plain("a café 漢"), s.Theme.Styles.Body, nil)
	if len(problems) != 1 || problems[0].Span != (diag.Span{File: "a.md", Line: 3, Column: 8}) {
		t.Errorf("got %v", problems)
	}
}

func TestAPictureIsRefusedWhereThereIsNoRoomForOne(t *testing.T) {
	s := newSetter(t, "en")
	_, problems := s.Paragraph(doc.Text{{Kind: doc.InlinePicture, Picture: &doc.Picture{}}}, s.Theme.Styles.Body, nil)
	if len(problems) != 1 || problems[0].Code != codeNotHere {
		t.Errorf("got %v", problems)
	}
}

func TestCapitalsFollowTheLanguage(t *testing.T) {
	for _, c := range [][3]string{{"en", "soup", "SOUP"}, {"de", "große", "GROSSE"}, {"en", "μέρος", "ΜΕΡΟΣ"}, {"tr", "iyi", "İYİ"}} {
		if got := capitals(c[1], c[0]); got != c[2] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[2])
		}
	}
}

func TestThreeWordsDoNotLeaveOneAloneOnTheFirstLine(t *testing.T) {
	s := newSetter(t, "en")
	if first := set(t, s, plain("Under mysterious management"), s.Theme.Styles.Body, 125*geom.Pt)[0]; first.Words != 2 {
		t.Errorf("the first line is %q", words(first))
	}
}
