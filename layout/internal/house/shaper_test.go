package house

import (
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
	"zinedeck/layout/typeset"
)

// A foot's page number can take more than all the room, and a tri-fold's foot has no title.
func TestTextSqueezedIntoNoRoomIsAnEllipsisAtMost(t *testing.T) {
	fonts := font.NewLibrary()
	look, problems := theme.Load(theme.Settings{}, tomlfile.Keys{}, geom.Size{W: 5 * geom.Inch, H: 8 * geom.Inch}, fonts)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	shaper := NewShaper(&Style{Theme: look}, typeset.New(fonts, look, "en"), nil)
	style := look.Styles.Body
	for _, width := range []geom.Length{0, -geom.Inch} {
		if line := shaper.Squeezed(nil, style, nil, width); line.Width != 0 {
			t.Errorf("in %v, no text takes %v", width, line.Width)
		}
		if line := shaper.Squeezed(doc.Plain("A long title", diag.Span{}), style, nil, width); line.Width == 0 || line.Width > style.Size {
			t.Errorf("in %v, a title takes %v", width, line.Width)
		}
	}
}
