package tomlfile

import (
	"testing"

	"zinedeck/layout/source"
)

func TestEachLineOfAStringKnowsItsPlace(t *testing.T) {
	for text, want := range map[string][]string{
		`t = "a"`:                 {"f:1:5"},
		`t = "é\u00e9\nb"`:        {"f:1:6", "f:1:15"},
		"t = '''\na\\n\n\n  b'''": {"f:2:1", "f:3:1", "f:4:1"},
		"t = \"\"\"a \\\n  b\nc\\n\\\n  d\"\"\"\n": {"f:1:8", "f:3:1", "f:4:3"},
	} {
		var into struct {
			T string `toml:"t"`
		}
		keys, problems := Decode(&source.File{Path: "f", Text: text}, &into)
		for line, place := range want {
			if got := keys.LineAt("t", line).String(); got != place || problems != nil {
				t.Errorf("%q: line %d is at %s, want %s; %v", text, line, got, place, problems)
			}
		}
	}
}
