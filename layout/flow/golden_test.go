package flow

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the dumps in testdata")

// TestDumps lays out each testdata/NAME.md, and compares its pages with NAME.dump.
func TestDumps(t *testing.T) {
	chapters, err := filepath.Glob("testdata/*.md")
	if err != nil || len(chapters) == 0 {
		t.Fatalf("no chapters: %v", err)
	}
	for _, name := range chapters {
		chapter, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		r := layout(t, string(chapter))
		r.wantCodes(t)
		var got strings.Builder
		for _, page := range r.Document.Pages[:r.Written] {
			got.WriteString(page.Dump())
		}
		golden := strings.TrimSuffix(name, ".md") + ".dump"
		if *update {
			if err := os.WriteFile(golden, []byte(got.String()), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(golden); err != nil || string(want) != got.String() {
			t.Errorf("%s has changed: look at the pages, then run with -update and read the diff (%v)", golden, err)
		}
	}
}
