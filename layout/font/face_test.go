package font

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"zinedeck/layout/diag"
)

// eachFace calls visit with every bundled family that a designer may choose, in its four styles.
func eachFace(library *Library, visit func(Style, *Face)) {
	for _, family := range library.Families() {
		for i := range 4 {
			style := Style{Family: family, Weight: 400 + 300*(i&1), Italic: i&2 != 0}
			visit(style, library.Face(style))
		}
	}
}

func fontNames(word *Word) string {
	var names []string
	for _, run := range word.Runs {
		names = append(names, run.Font.Name)
	}
	return strings.Join(names, " ")
}

func TestEveryBundledFontLoads(t *testing.T) {
	for _, family := range bundledFamilies() {
		for _, source := range family.sources() {
			f := source.instance(source.lightest)
			if f.CapHeight <= f.XHeight || f.CapHeight > f.UnitsPerEm || !f.draws(' ') || !strings.HasPrefix(familyKey(f.Name), familyKey(family.name)) {
				t.Errorf("%s: %s has capitals %d and x-height %d", source.asset, f.Name, f.CapHeight, f.XHeight)
			}
		}
	}
}

func TestEveryFamilyDrawsTheAlphabetsAndSigns(t *testing.T) {
	const text = "Zażółć gęślą jaźń Tiếng Việt ǅ ɐ Ταχίστη αλώπηξ ἀρχῇ Съешь ґїє Ђђ уда\u0301р e\u0301 " +
		"♥♦♣♠ ♡♢♧♤ ♥\ufe0f ★☆ →←↔⇒ ✓✗ ✅❌ •◦▪ ☐☑☒ 🂡 ⏸ ⚀ ① ≤≠−× №† ½ \u2011\u2009\u202f\u00a0 ♪ ⚠ ❤"
	eachFace(NewLibrary(), func(style Style, face *Face) {
		for token := range strings.SplitSeq(text, " ") {
			word := face.Shape(token)
			if problems := word.Problems(diag.Span{}); len(problems) > 0 {
				t.Errorf("%+v: %q: %v", style, token, problems)
			}
		}
	})
}

func TestFallbacks(t *testing.T) {
	library := NewLibrary()
	for _, c := range []struct {
		style      Style
		text, want string
	}{
		{Style{Family: "barlow semicondensed", Weight: 600}, "πάμε", "SofiaSansSemiCondensed-Bold"},
		{Style{Family: "Barlow Semi Condensed", Italic: true}, "да!", "SofiaSansSemiCondensed-Italic BarlowSemiCondensed-Italic"},
		{Style{Family: "Patrick Hand"}, "♥♦♣♠", "ZinedeckSigns-Regular"},
		{Style{Family: "Patrick Hand", Weight: 700}, "да", "PlaypenSans-Regular"},
		{Style{Family: "Pacifico"}, "ναι", "Vollkorn-BoldItalic"},
		{Style{Family: "Vollkorn", Weight: 600}, "7♥\ufe0f", "Vollkorn-Bold ZinedeckSigns-Regular"},
		{Style{Family: "Vollkorn"}, "ἀρχῇ", "NotoSerif-Regular"},
		{Style{Family: "Nonesuch", Weight: 500}, "a", "Vollkorn-Regular"},
	} {
		if got := fontNames(library.Face(c.style).Shape(c.text)); got != c.want {
			t.Errorf("%q in %+v is set in %s, want %s", c.text, c.style, got, c.want)
		}
	}
}

func TestFeatures(t *testing.T) {
	library := NewLibrary()
	shape := func(style Style, text string) Run { return library.Face(style).Shape(text).Runs[0] }
	plain, sans := Style{}, Style{Family: "Barlow Semi Condensed"}
	if pair, apart := shape(plain, "AV").Advance, shape(plain, "A").Advance+shape(plain, "V").Advance; pair >= apart {
		t.Errorf("AV is not kerned: %d, and %d apart", pair, apart)
	}
	if glyphs := shape(sans, "fi").Glyphs; len(glyphs) != 1 || glyphs[0].Bytes != 2 {
		t.Errorf("fi is not a ligature: %v", glyphs)
	}
	sans.NoLigatures = true
	if glyphs := shape(sans, "fi").Glyphs; len(glyphs) != 2 {
		t.Errorf("fi is joined against the style: %v", glyphs)
	}
	if shape(Style{SmallCaps: true}, "a").Glyphs[0].ID == shape(plain, "a").Glyphs[0].ID {
		t.Error("no small capital")
	}
	if tabular := (Style{Tabular: true}); shape(tabular, "11").Advance != shape(tabular, "80").Advance {
		t.Error("tabular figures differ in width")
	}
	nine := shape(plain, "9")
	for _, segment := range nine.Font.Outline(nine.Glyphs[0].ID) {
		if segment.To.Y < -50 {
			t.Fatalf("9 descends to %v, as an old-style figure does", segment.To.Y)
		}
	}
	if composed, apart := shape(plain, "é").Glyphs, shape(plain, "e\u0301").Glyphs; len(apart) != 1 || apart[0].ID != composed[0].ID {
		t.Errorf("a decomposed é is %v, want %v", apart, composed)
	}
	if shape(plain, "✅").Glyphs[0].ID != shape(plain, "✓").Glyphs[0].ID {
		t.Error("✅ is not drawn as ✓")
	}
	if thin, word := shape(Style{Family: "Patrick Hand"}, "\u2003"), 1000; int(thin.Advance) != word {
		t.Errorf("an em space that the font lacks is %d wide", thin.Advance)
	}
}

func TestLacks(t *testing.T) {
	library := NewLibrary()
	if bold, italic, caps := library.Face(Style{Family: "Pacifico", Weight: 700, Italic: true, SmallCaps: true}).Lacks(); !bold || !italic || !caps {
		t.Errorf("Pacifico lacks %v %v %v, want all three", bold, italic, caps)
	}
	if bold, italic, caps := library.Face(Style{Weight: 700, SmallCaps: true}).Lacks(); bold || italic || caps {
		t.Errorf("Vollkorn lacks %v %v %v, want none", bold, italic, caps)
	}
}

func TestProblems(t *testing.T) {
	face := NewLibrary().Face(Style{})
	for text, want := range map[string]string{
		"a漢b漢":   "x.md:3: error: no font has 漢 (U+6F22) [missing-character]",
		"a\x07":  "x.md:3: error: no font has U+0007 [missing-character]",
		"שלום":   "x.md:3: error: zinedeck cannot set Hebrew writing correctly [unsupported-script]",
		"1مرحبا": "x.md:3: error: zinedeck cannot set Arabic writing correctly [unsupported-script]",
		"नमस्ते": "x.md:3: error: zinedeck cannot set Devanagari writing correctly [unsupported-script]",
	} {
		problems := face.Shape(text).Problems(diag.Span{File: "x.md", Line: 3})
		if len(problems) != 1 || problems[0].String() != want || len(problems[0].Hints) == 0 {
			t.Errorf("%q: got %v, want %s", text, problems, want)
		}
	}
}

// checkWhole fails unless the word's glyphs account for every byte of text, in whole characters.
func checkWhole(t rapid.TB, text string, word *Word) {
	var spelt strings.Builder
	valid := utf8.ValidString(text)
	for _, run := range word.Runs {
		rest, advance := run.Text, int32(0)
		for i, glyph := range run.Glyphs {
			if glyph.ID == 0 || i == 0 && glyph.Bytes == 0 || valid && !utf8.ValidString(rest[:glyph.Bytes]) {
				t.Fatalf("%q: bad glyph %d of %v", text, i, run.Glyphs)
			}
			spelt.WriteString(rest[:glyph.Bytes])
			rest, advance = rest[glyph.Bytes:], advance+glyph.Advance
		}
		if rest != "" || advance != run.Advance {
			t.Fatalf("%q: run %q leaves %q, and advances %d, not %d", text, run.Text, rest, advance, run.Advance)
		}
	}
	if spelt.String() != text {
		t.Fatalf("%q is spelt %q", text, &spelt)
	}
}

func FuzzShape(f *testing.F) {
	for _, seed := range []string{
		"", "office", "\u00ad", "\u200b\u200ba\u200d", "f\u200ci", "\u0301a", "♥\u0301", "1\ufe0f\u20e3", "aשb", "\xff", "Aαж漢",
		"a" + strings.Repeat("\u0301", 40000), strings.Repeat("\ufe0f", 30000), strings.Repeat("W", 5000),
	} {
		f.Add(seed, uint8(0))
	}
	var faces []*Face
	eachFace(NewLibrary(), func(_ Style, face *Face) { faces = append(faces, face) })
	f.Fuzz(func(t *testing.T, text string, face uint8) {
		word := faces[int(face)%len(faces)].shapeFully(text)
		checkWhole(t, text, word)
		if word.damaged != "" {
			t.Fatalf("%q: a bundled font failed", text)
		}
	})
}

func TestKerningIsNotLost(t *testing.T) {
	// The hyphen lies late in a long list of glyphs; fontTools reads its kerning with A as −60.
	run := NewLibrary().Face(Style{}).shapeFully("-A").Runs[0]
	if kern := run.Glyphs[0].Advance - run.Font.Advance(run.Glyphs[0].ID); kern != -60 {
		t.Errorf("the kerning is %d", kern)
	}
}

func TestCyrillicHasBulgarianFormsOnlyInBulgarian(t *testing.T) {
	de := func(language string) uint16 {
		return NewLibrary().Face(Style{Family: "Barlow Semi Condensed", Language: language}).Shape("д").Runs[0].Glyphs[0].ID
	}
	if de("en") != de("ru") || de("uk") != de("ru") || de("bg") == de("ru") {
		t.Errorf("д is glyph %d in English, %d in Russian, %d in Ukrainian and %d in Bulgarian", de("en"), de("ru"), de("uk"), de("bg"))
	}
}

func TestBoundsHoldTheOutline(t *testing.T) {
	library := libraryWith(t, "cubic.otf")
	for _, family := range []string{"Vollkorn", "Sample"} {
		run := library.Face(Style{Family: family}).Shape("ÄV ").Runs[0]
		for _, glyph := range run.Glyphs {
			var least, most Point
			for i, segment := range run.Font.Outline(glyph.ID) {
				if i == 0 {
					least, most = segment.To, segment.To
				}
				least = Point{min(least.X, segment.To.X), min(least.Y, segment.To.Y)}
				most = Point{max(most.X, segment.To.X), max(most.Y, segment.To.Y)}
			}
			near := func(a, b Point) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) < 10 }
			if gotLeast, gotMost := run.Font.Bounds(glyph.ID); !near(gotLeast, least) || !near(gotMost, most) {
				t.Errorf("%s: glyph %d is bounded by %v %v, and drawn over %v %v", family, glyph.ID, gotLeast, gotMost, least, most)
			}
		}
	}
}
