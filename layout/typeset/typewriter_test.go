package typeset

import "testing"

func TestOnlyAFontOfFixedWidthLosesItsLigatures(t *testing.T) {
	s := newSetter(t, "en")
	s.TypewriterLetters = true
	text := plain("Office")
	for family, isUnjoined := range map[string]bool{s.Theme.Styles.Code.Family: true, s.Theme.Styles.Body.Family: false} {
		style := s.Theme.Styles.Body
		style.Family = family
		paragraph, _ := s.Paragraph(text, style, nil)
		if got := paragraph.lookOf(&text[0]).font.NoLigatures; got != isUnjoined {
			t.Errorf("in %s, letters are kept apart: %v", family, got)
		}
	}
}
