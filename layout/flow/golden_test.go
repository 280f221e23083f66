package flow

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the dumps in testdata")

// TestDumps lays out each testdata/NAME.md in each format, and compares its pages with NAME.FORMAT.dump.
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
		for format := 1; format <= 3; format++ {
			r := project{chapters: []string{string(chapter)}, format: format}.layout(t)
			r.wantCodes(t)
			r.wantDump(t, fmt.Sprintf("%s.%d.dump", strings.TrimSuffix(name, ".md"), format))
		}
	}
}

func (r result) wantDump(t *testing.T, golden string) {
	t.Helper()
	var got strings.Builder
	for _, page := range r.Document.Pages[:r.Written] {
		got.WriteString(page.Dump())
	}
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(golden); err != nil || string(want) != got.String() {
		t.Errorf("%s has changed: look at the pages, then run with -update and read the diff (%v)", golden, err)
	}
}
