package font

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/go-text/typesetting/font/cff"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// checkSubset parses a subset, and returns its glyphs if it is TrueType.
func checkSubset(t *testing.T, subset Subset, count int) tables.Glyf {
	t.Helper()
	if subset.CFF {
		parsed, err := cff.Parse(subset.Data)
		if err != nil || len(parsed.Charstrings) != count+1 {
			t.Fatalf("the CFF subset does not parse: %v", err)
		}
		return nil
	}
	files, err := openFiles(bytes.NewReader(subset.Data), int64(len(subset.Data)))
	if err != nil || checksum(subset.Data) != 0xB1B0AFBA {
		t.Fatalf("the subset has a bad directory or checksum: %v", err)
	}
	loca, err := tables.ParseLoca(files[0].table("loca"), int(be.Uint16(files[0].table("maxp")[4:])), true)
	if err != nil {
		t.Fatal(err)
	}
	glyphs, err := tables.ParseGlyf(files[0].table("glyf"), loca)
	if err != nil || len(glyphs) <= count {
		t.Fatalf("the subset has %d glyphs of %d: %v", len(glyphs), count, err)
	}
	return glyphs
}

func TestSubsetsHoldOnlyTheGlyphsAskedForAndTheirParts(t *testing.T) {
	run := libraryWith(t, "static.ttf").Face(Style{Family: "Sample"}).Shape("ÄOO").Runs[0]
	subset, err := run.Font.Subset([]uint16{run.Glyphs[0].ID, run.Glyphs[1].ID, run.Glyphs[2].ID})
	if err != nil {
		t.Fatal(err)
	}
	glyphs := checkSubset(t, subset, 3)
	var parts []uint16
	for _, part := range glyphs[1].Data.(tables.CompositeGlyph).Glyphs {
		parts = append(parts, part.GlyphIndex)
	}
	if len(glyphs) != 6 || !reflect.DeepEqual(parts, []uint16{4, 5, 5}) || !reflect.DeepEqual(glyphs[2], glyphs[3]) {
		t.Errorf("%d glyphs, and Ä is made of %v", len(glyphs), parts)
	}
	if _, err := run.Font.Subset([]uint16{999}); err == nil {
		t.Error("a glyph that the font lacks was embedded")
	}
}
