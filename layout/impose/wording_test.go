package impose

import (
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
	"zinedeck/layout/paper"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
	"zinedeck/layout/typeset"
)

// captionIn has a catalogue whose every label, changed by edit, counts as the project's own.
func captionIn(t *testing.T, language, themeName string, edit func(string) string) Caption {
	fonts := font.NewLibrary()
	th, _ := theme.Load(theme.Settings{Theme: themeName, LabelLanguage: language}, tomlfile.Keys{}, size("a5").Size, fonts)
	for name, label := range th.Catalogue.All() {
		if problems := th.Catalogue.Replace(name, labels.Label{Text: edit(label.Text), At: diag.Span{File: name}}); problems != nil {
			t.Fatal(problems)
		}
	}
	return Caption{Setter: typeset.New(fonts, th, language), Title: "1", Edition: "2"}
}

// everySheet makes each kind of sheet that has words on it, with a guide to each piece.
func everySheet(c Caption) (pages []*frame.Page, problems diag.List) {
	guide := func(pieces ...Piece) {
		page, faults := Guide([]paper.Size{size("letter"), size("a4")}, pieces, c)
		pages = append(pages, page)
		problems.Add(faults...)
	}
	keep := func(sheets Sheets, faults diag.List) Sheets {
		pages = append(pages, sheets.Pages...)
		problems.Add(faults...)
		return sheets
	}
	zine := func(pages []*frame.Page, impose func([]*frame.Page, Settings) Sheets) {
		onLetter, onA4 := impose(pages, Settings{PageSize: TrueSize}), impose(pages, Settings{PageSize: TrueSize, Paper: size("a4")})
		guide(Piece{File: "1", Pages: pages, Sheets: []Sheets{onLetter, onA4}, HasWideMargins: true})
	}
	for _, count := range []int{1, 4, 8} {
		for _, trim := range []string{"half-letter", "quarter-letter"} {
			zine(numberedPages(count, size(trim).Size), Booklet)
			zine(numberedPages(count, size(trim).Size), Loose)
		}
	}
	zine(triFoldPages("a4"), TriFold)
	zine(numberedPages(MiniPages, size("a7").Size), func(pages []*frame.Page, s Settings) Sheets { return Mini([MiniPages]*frame.Page(pages), s) })
	set := numberedCards(9, geom.Size{W: 3 * geom.Inch, H: 5 * geom.Inch})
	set.Title = "1"
	var pieces []Piece
	for _, own := range []SheetSettings{
		{}, {Sides: Duplex, Marks: LineMarks}, {Sides: GutterFold}, {Marks: NoMarks}, {Layout: Avery5388, Sides: Duplex}, {Layout: Single, Sides: Duplex},
	} {
		sheets := keep(Cards(set, Settings{SheetSettings: own}, c))
		pieces = append(pieces, Piece{File: "1", Cards: set, Sheets: []Sheets{sheets, sheets}})
		guide(pieces[len(pieces)-1])
	}
	fronts := pieces[0]
	fronts.WideMargins = []Sheets{keep(Cards(set, Settings{SheetSettings: SheetSettings{Layout: Single}}, c)), {}}
	guide(fronts)
	box := keep(TuckBox(set, Settings{}, c, diag.Span{}, false))
	guide(slices.Repeat(append(pieces, Piece{File: "1", Cards: set, Sheets: []Sheets{box, box}}), 9)...)
	keep(TestSheet(Settings{}, c))
	return pages, problems.Sorted()
}

func TestEachLanguageFitsItsPlaces(t *testing.T) {
	for _, language := range []string{"en", "de", "fr", "es"} {
		for _, themeName := range []string{"plain", "rulebook"} {
			pages, problems := everySheet(captionIn(t, language, themeName, strings.Clone))
			for _, problem := range problems {
				t.Errorf("%s, %s: %s", language, themeName, problem)
			}
			for _, page := range pages {
				if before, _, isCut := strings.Cut(words(page), "…"); isCut {
					t.Errorf("%s, %s: cut short after %q", language, themeName, before[max(len(before)-40, 0):])
				}
			}
		}
	}
}

func TestEveryWordOnASheetComesFromTheCatalogue(t *testing.T) {
	// Each letter of a label becomes a nought, but for those of its gaps.
	blankOut := func(text string) string {
		inGap := false
		return strings.Map(func(r rune) rune {
			inGap = r == '{' || inGap && r != '}'
			if !inGap && (r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z') {
				return '0'
			}
			return r
		}, text)
	}
	// What is left is names: of papers, of files and folders, and of settings.
	names := strings.NewReplacer("Letter", "", "letter", "", "A4", "", "a4", "", FullInkFolder, "", LowInkFolder, "", WideMarginsFolder, "", "zine.pdf", "",
		"[print]", "", "duplex", "", `"long"`, "", `"short"`, "", "offset.x", "", "offset.y", "", "margin", "", `mm"`, "")
	pages, _ := everySheet(captionIn(t, "en", "plain", blankOut))
	for _, page := range pages {
		if left := names.Replace(words(page)); strings.ToUpper(left) != strings.ToLower(left) {
			t.Errorf("a sheet has words of its own: %s", left)
		}
	}
}

func TestALabelThatCannotFitIsReportedWhereItIsWritten(t *testing.T) {
	c := captionIn(t, "en", "plain", strings.Clone)
	for _, name := range []string{"guide-title", "mini-wrap"} {
		if problems := c.Setter.Theme.Catalogue.Replace(name, labels.Label{Text: strings.Repeat("and so on ", 40), At: diag.Span{File: name}}); problems != nil {
			t.Fatal(problems)
		}
	}
	_, problems := everySheet(c)
	if len(problems) != 2 || problems[0].Span.File != "guide-title" || problems[1].Span.File != "mini-wrap" || problems[0].Code != codeLongLabel {
		t.Errorf("got %v", problems)
	}
}
