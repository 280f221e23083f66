package hyphen

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"zinedeck/assets"
)

func TestWordsDivide(t *testing.T) {
	for language, words := range map[string]string{
		"en":    "hy-phen-ation con-cate-na-tion Com-puter “Won-der-ful!” TA-BLE present dem-o-crat idea well-in-formed teacher’s",
		"en-GB": "uni-ver-sity how-ever know-ledge",
		"de-AT": "Sil-ben-tren-nung Zu-cker Fens-ter Grö-ßen-wahn GRÖ-ẞEN-WAHN Über-ra-schung",
		"fr":    "ty-po-gra-phie l’or-di-na-teur élé-phant por-tée",
		"es_MX": "mur-cié-la-go ca-rre-te-ra mu-cha-cho",
	} {
		for want := range strings.FieldsSeq(words) {
			word := strings.Replace(strings.ReplaceAll(want, "-", ""), "well", "well-", 1)
			got := word
			for _, at := range slices.Backward(For(language).Points(word)) {
				got = got[:at] + "-" + got[at:]
			}
			if got != want {
				t.Errorf("%s: got %s, want %s", language, got, want)
			}
		}
	}
}

func TestOtherLanguagesAreNotDivided(t *testing.T) {
	for _, language := range []string{"", "ru", "eng", "fi-FI"} {
		if h := For(language); h != nil || h.Points("hyphenation") != nil {
			t.Errorf("%q has a hyphenator", language)
		}
	}
}

// The index must find what trying every pattern at every place finds.
func TestIndexMatchesEveryPattern(t *testing.T) {
	for i := range languages {
		h := &languages[i]
		h.once.Do(h.load)
		p := &h.patterns
		count := int32(len(p.entries))
		for j := int32(1); j < count; j++ {
			if bytes.Compare(p.text(j-1), p.text(j)) >= 0 {
				t.Fatalf("%s: %s is out of order", h.name, p.text(j))
			}
		}
		for j := int32(0); j < count; j += count / 60 {
			word := slices.Concat(p.text(j), p.text(j*7%count), p.text(j*13%count))
			got, want := make([]byte, len(word)+1), make([]byte, len(word)+1)
			p.raise(got, word)
			for k, e := range p.entries {
				for at := range word {
					if bytes.HasPrefix(word[at:], p.text(int32(k))) {
						for n, level := range p.levels[e.start : e.end+1] {
							want[at+n] = max(want[at+n], level)
						}
					}
				}
			}
			if !bytes.Equal(got, want) {
				t.Errorf("%s: %s has levels %v, want %v", h.name, word, got, want)
			}
		}
	}
}

func FuzzPoints(f *testing.F) {
	for _, seed := range []string{"hyphenation", "İİİİȺȺȺȺing", "cafe\u0301teria", "ab\xffcdefghij", strings.Repeat("letter", 40)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, word string) {
		for i := range languages {
			last := 0
			for _, at := range languages[i].Points(word) {
				if at <= last || at >= len(word) || !utf8.RuneStart(word[at]) {
					t.Fatalf("%s divides %q at %d", languages[i].name, word, at)
				}
				last = at
			}
		}
	})
}

func BenchmarkLoadEnglish(b *testing.B) {
	for b.Loop() {
		list, _ := assets.Hyphenation.ReadFile("hyphenation/en-us.patterns")
		indexPatterns(list)
	}
}

func BenchmarkPoints(b *testing.B) {
	for b.Loop() {
		For("en").Points("imagination")
	}
}
