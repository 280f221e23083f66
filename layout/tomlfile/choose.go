package tomlfile

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// Choose is UnmarshalText for a setting that is one of a few words. Case does not matter, and a space may stand for a hyphen.
func Choose[T ~string](into *T, text []byte, choices ...T) error {
	word := T(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(string(text))), " ", "-"))
	if slices.Contains(choices, word) {
		*into = word
		return nil
	}
	quoted := make([]string, len(choices))
	for i, choice := range choices {
		quoted[i] = `"` + string(choice) + `"`
	}
	return fmt.Errorf("%q is not one of the choices: write %s", text, diag.Join(quoted, "or"))
}
