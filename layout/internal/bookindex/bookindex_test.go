package bookindex

import (
	"strings"
	"testing"

	"zinedeck/layout/doc"
)

func TestEachLanguageHasItsOwnAlphabet(t *testing.T) {
	var mentions []Mention
	for word := range strings.FieldsSeq("Zug Ärger ñu nutria oso Axt “Nadir” 12 3") {
		mentions = append(mentions, Mention{Mark: &doc.IndexMark{Entry: []string{word}}})
	}
	for tag, want := range map[string]string{
		"de": "3 12 | Ärger Axt | “Nadir” ñu nutria | oso | Zug",
		"es": "3 12 | Ärger Axt | “Nadir” nutria | ñu | oso | Zug",
		"sv": "3 12 | Axt | “Nadir” ñu nutria | oso | Zug | Ärger",
	} {
		var words []string
		for _, line := range Compile(mentions, tag) {
			if line.StartsLetter {
				words = append(words, "|")
			}
			words = append(words, line.Words)
		}
		if got := strings.Join(words, " "); got != want {
			t.Errorf("in %s the order is %s", tag, got)
		}
	}
}
