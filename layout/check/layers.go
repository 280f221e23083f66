package check

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/plan"
	"zinedeck/layout/tomlfile"
)

// codeLayers is a section that is further along than the others.
const codeLayers diag.Code = "layer-ahead"

// LayerRule is [layers] in zine.toml. The zero value holds all sections to one layer.
type LayerRule struct {
	// Lead is how many layers a section may be ahead of the last one. At 3 nothing is ever reported.
	Lead int `toml:"lead"`
}

// Layers holds the sections to the rule "never advance one section past the others". It gives
// one warning, at the first of the sections ahead or of those behind, whichever are fewer.
// The keys are those of the file that holds the rule.
func Layers(sections []plan.Section, rule LayerRule, keys tomlfile.Keys) diag.List {
	const widest = plan.WrittenLayer - plan.SketchLayer
	if rule.Lead < 0 || rule.Lead > widest {
		return diag.List{diag.Errorf(diag.BadSetting, keys.At("layers.lead"), "lead must be from 0 to %d, not %d", widest, rule.Lead)}
	}
	lowest, highest := plan.WrittenLayer, plan.SketchLayer
	for _, section := range sections {
		lowest, highest = min(lowest, layerOf(section)), max(highest, layerOf(section))
	}
	var ahead, behind []plan.Section
	for _, section := range sections {
		if layer := layerOf(section); layer == lowest {
			behind = append(behind, section)
		} else if layer > lowest+rule.Lead {
			ahead = append(ahead, section)
		}
	}
	if len(ahead) == 0 {
		return nil
	}
	at := ahead[0].Source
	if len(behind) < len(ahead) {
		at = behind[0].Source
	}
	return diag.List{diag.Warningf(codeLayers, at, "%s advanced past %s still at layer %d",
		subject(ahead, " has", " have"), subject(behind, ", which is", ", which are"), lowest).
		Hintf("never advance one section past the others: bring %s up to layer %d first", subject(behind, "", ""), lowest+1).
		Hintf("to allow this gap, set lead = %d under [layers] in zine.toml", highest-lowest)}
}

// layerOf does not let a section with no chapter claim to have text.
func layerOf(section plan.Section) int {
	if section.Chapter == nil {
		return min(section.Layer, plan.BudgetLayer)
	}
	return section.Layer
}

// subject names up to three sections, followed by the verb that agrees with them.
func subject(sections []plan.Section, singular, plural string) string {
	var names []string
	for _, section := range sections[:min(len(sections), 3)] {
		names = append(names, `"`+section.Title+`"`)
	}
	if len(sections) > len(names) {
		names[2] = diag.Count(len(sections)-2, "other")
	}
	if len(sections) == 1 {
		return names[0] + singular
	}
	return diag.Join(names, "and") + plural
}
