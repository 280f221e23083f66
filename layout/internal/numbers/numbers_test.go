package numbers

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// values lists what a reader finds, with "?" after a doubtful one.
func values(r Reader, text string) string {
	var found []string
	for _, n := range r.All(text) {
		value := PlainSum(n.Value)
		if n.Doubt != nil {
			value += "?"
		}
		found = append(found, value)
	}
	return strings.Join(found, " ")
}

func TestWhatEveryLanguageReadsAlike(t *testing.T) {
	for text, want := range map[string]string{
		"none": "", "7 flips": "7", "+2": "2", "007": "7", "3.": "3", "2.5kg": "2.5", "0.125": "0.125", "1234.567": "1234.567",
		"-3": "-3", "−3": "-3", "–3": "-3", "(-3)": "-3", "2-5": "2 5", "2–5": "2 5", "2 - 5": "2 5", "d6-1": "6 1",
		".5": "0.5", "-.5": "-0.5", "$.50": "0.5", ".25-.5": "0.25 0.5", "No.5": "5", "wait...5": "5",
		"-$4.50": "-4.5", "$-4.50": "-4.5", "$2-$5": "2 5",
		"1,200.50": "1200.5", "1.200,50 €": "1200.5", "1,200,000gp": "1200000", "1.200.000": "1200000", "1'200.5": "1200.5", "1\u00a0200": "1200",
		"1,2,3": "1 2 3", "1, 2": "1 2", "4.3.2026": "4 3 2026", "1.5,2.5": "1.5 2.5",
		"1.20025E+03": "1200.25", "1,200E+03": "1200", "-5E-01": "-0.5", "5e-10": "5 10", "2E+3": "2 3",
		"½": "0.5", "1½": "1.5", "1 1/2": "1.5", "-1/4": "-0.25", "3/3": "3 3", "11/2": "11 2",
	} {
		for _, language := range []string{"en", "de", "fr", "es"} {
			if got := values(NewReader(language), text); got != want {
				t.Errorf("%s: %q gives %q, want %q", language, text, got, want)
			}
		}
	}
}

func TestTheLanguageTheSeparatorAndTheCellsDecideTheRest(t *testing.T) {
	const text = "1.200; 1,200; 1,5; 1 200"
	for _, c := range []struct {
		language  string
		separator byte
		cell      string
		want      string
	}{
		{"en", 0, "", "1.2 1200 1? 5 1? 200"},
		{"en", ',', "2.5", "1.2 1200 1? 5 1? 200"},
		{"en", ';', "", "1.2? 1200? 1.5 1200"},
		{"en", ';', "2,5 kg", "1200 1.2 1.5 1200"},
		{"en", ';', "$2.50", "1.2 1200 1.5 1200"},
		{"en", '\t', "1.200,50", "1.2? 1200? 1? 5 1? 200"},
		{"de", ';', "", "1200 1.2 1.5 1200"},
		{"de", ';', "Regel 1.2", "1200 1.2 1.5 1200"},
		{"de", ';', "2.5", "1200? 1.2? 1.5 1200"},
		{"de", ',', "", "1200? 1.2? 1.5 1200"},
		{"de", ',', "2.5", "1.2 1200 1.5 1200"},
		{"fr", 0, "", "1200 1.2 1.5 1200"},
		{"es-MX", ',', "", "1.2 1200 1? 5 1? 200"},
	} {
		r := ForSheet(c.language, c.separator, []string{c.cell})
		if got := values(r, text); got != c.want {
			t.Errorf("%s with %q and %q gives %s, want %s", c.language, c.separator, c.cell, got, c.want)
		}
		for _, n := range r.All(text) {
			if n.Doubt == nil {
				continue
			}
			for _, proposed := range regexp.MustCompile(`"[^"]*"`).FindAllString(n.Doubt.advice, -1) {
				if got := values(r, strings.Trim(proposed, `"`)); strings.Contains(got, "?") {
					t.Errorf("the advice %s is doubtful too: %s", proposed, got)
				}
			}
		}
	}
}

func TestANumberWrittenInALanguageIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		language := rapid.SampledFrom([]string{"en", "de", "de-CH", "fr", "es", "pl"}).Draw(t, "language")
		whole := fmt.Sprint(rapid.IntRange(0, 99_999_999).Draw(t, "whole"))
		decimals := rapid.StringMatching(`(\.[0-9]{1,4})?`).Draw(t, "decimals")
		dress := rapid.SampledFrom([]string{"%s", "$%s", "%s €", "%sgp", "about %s."}).Draw(t, "dress")
		marks := MarksOf(language)
		text := fmt.Sprintf(dress, marks.Group(whole)+marks.Write(decimals))
		if found := NewReader(language).All(text); len(found) != 1 || found[0].Plain != whole+decimals || found[0].Doubt != nil {
			t.Fatalf("%q gives %+v", text, found)
		}
	})
}

func TestPlainSum(t *testing.T) {
	tenth := 0.1
	for sum, want := range map[float64]string{tenth + 0.2: "0.3", 0.3 - tenth - 0.2: "0", 1200: "1200", 1e13 + 1: "10000000000001", 1.0 / 3: "0.333333333333"} {
		if got := PlainSum(sum); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzAll(f *testing.F) {
	f.Add("−$1.200,5 or .5–1 1/2", true)
	f.Fuzz(func(t *testing.T, text string, continental bool) {
		for _, n := range (Reader{continental: continental}).All(text) {
			if !strings.HasPrefix(text, n.Before) || !strings.HasSuffix(text, n.After) || n.Plain == "" {
				t.Fatalf("%q gives %+v", text, n)
			}
		}
	})
}

func TestQuantity(t *testing.T) {
	const refused = -1
	for cell, want := range map[string]int{
		"": 1, "0": 0, "3": 3, "3.0": 3, "+3": 3, "×3": 3, "x 3": 3, "3x": 3, "3 x": 3, "=3": 3, "3 copies": 3, "1,000": 1000,
		"-1": refused, "2.5": refused, "d6": refused, "3+": refused, "3d": refused, "2-3": refused, "2 per player": refused, "many": refused,
	} {
		got, ok := Quantity(cell, Reader{}.All(cell))
		if ok != (want != refused) || ok && got != want {
			t.Errorf("%q gives %d, %v", cell, got, ok)
		}
	}
}
