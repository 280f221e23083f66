package check

import (
	"testing"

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
	}{
		{[]int{3, 3, 3}, 0, ""},
		{[]int{3, 4, 3}, 1, ""},
		{[]int{3, 4, 3}, 0, `"B" has advanced past "A" and "C", which are still at layer 3`},
		{[]int{4, 4, 4, 4, unwritten}, 1, `"A", "B" and 2 others have advanced past "E", which is still at layer 2`},
		{[]int{4}, 4, "lead must be from 0 to 3, not 4"},
	} {
		var sections []plan.Section
		for i, layer := range c.layers {
			section := plan.Section{Title: "ABCDE"[i : i+1], Layer: plan.WrittenLayer}
			if layer != unwritten {
				section.Chapter, section.Layer = &doc.Chapter{}, layer
			}
			sections = append(sections, section)
		}
		got := ""
		for _, problem := range Layers(sections, LayerRule{Lead: c.lead}, tomlfile.Keys{}) {
			got += problem.Message
		}
		if got != c.want {
			t.Errorf("%v: got %q, want %q", c.layers, got, c.want)
		}
	}
}
