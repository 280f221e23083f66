package typeset

import (
	"slices"
	"testing"

	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

func TestSmallCapitalsThatAreMadeByShrinkingKeepTheTypedOnesTall(t *testing.T) {
	s := newSetter(t, "en")
	style := s.Theme.Styles.Body
	style.Family, style.Caps = "Pacifico", theme.SmallCaps
	tallRuns := func() (tall []string) {
		line := set(t, s, plain("Émile McOrrin"), style, 400*geom.Pt)[0]
		if got := words(line); got != "ÉMILE MCORRIN" {
			t.Errorf("the line is %q", got)
		}
		for _, run := range runs(line) {
			if run.Size == style.Size {
				tall = append(tall, run.Text)
			}
		}
		return tall
	}
	if tall := tallRuns(); tall != nil {
		t.Errorf("%q are tall unasked, which would move a released project's lines", tall)
	}
	s.TallCapitals = true
	if tall := tallRuns(); !slices.Equal(tall, []string{"É", "M", "O"}) {
		t.Errorf("the tall letters are %q", tall)
	}
}
