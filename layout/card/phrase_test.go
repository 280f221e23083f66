package card

import (
	"maps"
	"testing"

	"zinedeck/layout/frame"
)

func TestEachLineOfALongTextKnowsItsOwnLine(t *testing.T) {
	const top = "cards = \"7♥\"\n[[front]]\ntext = \"\"\"\n\nOne\n\n*Two*\n"
	lines := map[string]int{}
	for _, placed := range all[*frame.Text](mustLay(t, top+"Three\"\"\"\n", orchard(t, "")).Cards[0].Front) {
		lines[placed.Item.(*frame.Text).Text] = placed.Source.Line
	}
	delete(lines, " ") // The blank line.
	if want := map[string]int{"One": 5, "Two": 7, "Three": 8}; !maps.Equal(lines, want) {
		t.Errorf("got %v, want %v", lines, want)
	}
	for _, faulty := range []string{"{nothing}", "{fruit"} {
		if _, problems := lay(top+faulty+"\"\"\"\n", orchard(t, "")); len(problems) != 1 || problems[0].Span.Line != 8 {
			t.Errorf("%s: %v", faulty, problems)
		}
	}
}
