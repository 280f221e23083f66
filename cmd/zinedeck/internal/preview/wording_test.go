package preview

import (
	"fmt"
	"strings"
	"testing"
)

func TestHintsQuoteLinksByTheirTitlesAndNeverTheBudgetsRows(t *testing.T) {
	files := sample()
	files["chapters/second.md"] = "# Second\n" + strings.Repeat("\nSee [[fourth]] for more on this.\n", 60)
	worded := fmt.Sprint(newSite(t, files).listen("view=pages")().Problems[0].Wording)
	for _, want := range []string{"the line “See Fourth for more on this.”", "{the page budget "} {
		if !strings.Contains(worded, want) {
			t.Errorf("%q is not in %s", want, worded)
		}
	}
}
