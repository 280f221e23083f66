package sentence

import (
	"strings"
	"testing"

	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

func TestSentencesAreCutWhereAReaderWouldCutThem(t *testing.T) {
	const text = "# Oars\n\nRow **hard**, e.g. at\ndawn. “Why?” Because ~~not~~.\n\n- Bail\n\n| d2 | Fish | |\n|-|-|-|\n| 1 | Eel. Big. | |\n"
	chapter, _ := markdown.ParseChapter(&source.File{Path: "a.md", Text: text}, markdown.Options{})
	const want = "Oars/Row hard, e.g. at dawn./“Why?”/Because ~~not~~./Bail/d2 | Fish/1 | Eel. Big."
	if got := strings.Join(Of(chapter.Blocks), "/"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestOnlySpacingAndTheShapeOfSignsAreNoChange(t *testing.T) {
	for pair, isSame := range map[[2]string]bool{
		{`It's "4--6" ...`, "It’s  “4–6”…"}: true, {"a — b", "a—b"}: true,
		{"1 2", "12"}: false, {"-1", "1"}: false, {"Go.", "Go?"}: false, {"may", "May"}: false,
	} {
		if (Bare(pair[0]) == Bare(pair[1])) != isSame {
			t.Errorf("%q: the same is not %v", pair, isSame)
		}
	}
}
