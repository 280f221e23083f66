package check

import (
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/plan"
	"zinedeck/layout/tomlfile"
)

func TestLayers(t *testing.T) {
	const unwritten = 0
	for _, c := range []struct {
		layers []int
		lead   int
		want   string
		line   int
	}{
		{[]int{3, 3, 3}, 0, "", 0},
		{[]int{3, 4, 3}, 1, "", 0},
		{[]int{3, 4, 3}, 0, `"B" has advanced past "A" and "C", which are still at layer 3`, 2},
		{[]int{4, 4, 4, 4, unwritten}, 1, `"A", "B" and 2 others have advanced past "E", which is still at layer 2`, 5},
		{[]int{4}, 4, "lead must be from 0 to 3, not 4", 0},
	} {
		var sections []plan.Section
		for i, layer := range c.layers {
			section := plan.Section{Title: "ABCDE"[i : i+1], Layer: plan.WrittenLayer, Source: diag.Span{Line: i + 1}}
			if layer != unwritten {
				section.Chapter, section.Layer = &doc.Chapter{}, layer
			}
			sections = append(sections, section)
		}
		got, line := "", 0
		for _, problem := range Layers(sections, LayerRule{Lead: c.lead}, tomlfile.Keys{}) {
			got, line = got+problem.Message, problem.Span.Line
		}
		if got != c.want || line != c.line {
			t.Errorf("%v: got %q at line %d, want %q at %d", c.layers, got, line, c.want, c.line)
		}
	}
}
