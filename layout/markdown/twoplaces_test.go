package markdown

import (
	"testing"

	"zinedeck/layout/source"
)

func TestAPictureWithTwoPlacesIsReported(t *testing.T) {
	for options, warnings := range map[string]int{"spread|bottom": 1, "top|left": 1, "left|right": 1, "top|bottom": 1, "top|left|behind": 0, "left|2in|left": 0} {
		_, problems := ParseChapter(&source.File{Path: "a.md", Text: "![[a.svg|" + options + "]]\n"}, Options{DesignMarks: true, PagePictures: true})
		if len(problems) != warnings {
			t.Errorf("%s: got %v", options, problems)
		}
	}
}
