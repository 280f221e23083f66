package carddesign

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/tomlfile"
)

// Chip is a lookup, as a field shows it among words.
type Chip struct {
	// Source has its braces.
	Source string `json:"source"`
	Label  string `json:"label"`
	// Entry offers it in the field's menu. It is "" for one that is only shown.
	Entry string `json:"entry,omitempty"`
}

// chips lists what could be looked up in the setting at a path, and then any other lookups that its words have.
func (m formMaker) chips(path, words string) (all []Chip) {
	holder, _ := tomlfile.CutKey(path)
	// An extra card stands for no row.
	if !strings.HasPrefix(path, "extra") {
		all = m.cardChips(part(holder))
	}
	for _, term := range m.project.Facts.Terms {
		source := "{" + term.Name + "}"
		if !slices.ContainsFunc(facts, func(fact Option) bool { return fact.Value == source }) {
			all = append(all, Chip{source, cmp.Or(m.inPlainWords(source), term.Name), "The term " + quoted(term.Name)})
		}
	}
	for _, source := range lookupsIn(words) {
		if !slices.ContainsFunc(all, func(chip Chip) bool { return chip.Source == source }) {
			all = append(all, Chip{Source: source, Label: m.inPlainWords(source)})
		}
	}
	return all
}

// cardChips are the columns that a part could print, and the facts about its card.
func (m formMaker) cardChips(p part) (all []Chip) {
	for _, c := range m.columnsAt(p) {
		if !c.isHidden() && !c.isPictures {
			all = append(all, Chip{c.value, c.name(), "The column " + c.label})
		}
	}
	for _, fact := range facts {
		if needsDeck := strings.Contains(fact.Value, "suit") || fact.Value == "{rank}"; m.isDeck() || !needsDeck {
			all = append(all, Chip{fact.Value, fact.Label, fact.Label})
		}
	}
	return all
}
