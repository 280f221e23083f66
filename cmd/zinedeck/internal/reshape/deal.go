package reshape

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/tomlfile"
)

// carryDeal rewrites the sample deal. A flip goes with its last table, a step with its last flip, and the file with its last step.
func (c *carrier) carryDeal() {
	if !c.owns(project.DealFile) {
		return
	}
	c.editSettings(project.DealFile, func(deal *tomlfile.Document) error {
		idle, err := c.carryFlips(deal)
		if err != nil {
			return err
		}
		for _, path := range withKeys(deal, "title", "rule", "label") {
			if err := c.carrySetting(project.DealFile, deal, path); err != nil {
				return err
			}
		}
		if idle == nil {
			return nil
		}
		c.lose(project.DealFile, FlipsRemoved)
		err = removeFlips(deal, idle)
		if deal.Len("step") == 0 {
			c.put(c.stored(project.DealFile), nil)
		}
		return err
	})
}

// carryFlips rewrites the tables and columns that flips name, and returns the paths of what has nothing left to name.
func (c *carrier) carryFlips(deal *tomlfile.Document) (idle []string, _ error) {
	// A flip's copies are read by its table, so they go first.
	for _, path := range slices.Concat(withKeys(deal, "copies"), withKeys(deal, "tables")) {
		flip, key := tomlfile.CutKey(path)
		isTable := key != "copies"
		if err := c.keepQuantities(deal, path); err != nil {
			return nil, err
		}
		switch now, fate := c.judgeFlip(deal, path); {
		case fate == gone && isTable && isFirst(path) && (deal.Has(flip+".sets") || deal.Len(flip+".tables") == 1):
			idle = append(idle, flip)
		case fate == gone:
			idle = append(idle, path)
		case fate == rewritten:
			if err := deal.SetText(path, now); err != nil {
				return nil, err
			}
		}
	}
	return idle, nil
}

// keepQuantities names the quantities of a flip's first table, once their heading alone does not.
func (c *carrier) keepQuantities(deal *tomlfile.Document, path string) error {
	flip, _ := tomlfile.CutKey(path)
	h, isChanged := c.heirOf(c.before.TablesByName()[deal.Text(path)])
	if !isChanged || h.now == nil || !h.now.IsNamed() || !isFirst(path) || deal.Has(flip+".copies") || h.lostQuantities() < 0 {
		return nil
	}
	return deal.SetText(flip+".copies", headingsIn(h.now)[h.lostQuantities()])
}

// withKeys lists the strings that are given under some names, at any depth.
func withKeys(settings *tomlfile.Document, keys ...string) []string {
	return slices.DeleteFunc(settings.Strings(), func(path string) bool {
		list, _, _ := tomlfile.CutItem(path)
		_, key := tomlfile.CutKey(list)
		return !slices.Contains(keys, key)
	})
}

func isFirst(path string) bool {
	_, index, _ := tomlfile.CutItem(path)
	return index == 0
}

// judgeFlip returns a flip's table, or the heading of its copies, as it must now be written.
func (c *carrier) judgeFlip(deal *tomlfile.Document, path string) (string, fate) {
	text := deal.Text(path)
	flip, key := tomlfile.CutKey(path)
	name := text
	if key == "copies" {
		name = deal.Text(tomlfile.Item(flip+".tables", 0))
	}
	h, isChanged := c.heirOf(c.before.TablesByName()[name])
	switch {
	case !isChanged:
		return text, kept
	case h.now == nil:
		return text, gone
	case key != "copies":
		return h.now.Name, rewritten
	}
	was := h.old.Column(text)
	want := followed(h.Columns, was)
	if was >= 0 && want < 0 {
		return text, c.lost()
	}
	for _, way := range h.columnNames(text, want) {
		if h.now.Column(way) == want {
			return way, rewritten
		}
	}
	return text, rewritten
}

// removeFlips also takes out the uses of the counts that those flips set, and the samples that are left with no use.
func removeFlips(deal *tomlfile.Document, paths []string) error {
	counts := func() (set []string) {
		for _, path := range withKeys(deal, "sets") {
			set = append(set, deal.Text(path))
		}
		return set
	}
	order := deal.Strings()
	place := func(path string) int {
		return slices.IndexFunc(order, func(other string) bool { return strings.HasPrefix(other, path) })
	}
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(place(a), place(b)) })
	were, samples := counts(), usedCounts(deal)
	if err := removeAll(deal, paths, func(list string) bool { return list != "step" }); err != nil {
		return err
	}
	var unset []string
	for _, path := range withKeys(deal, "repeat", "at-least", "min", "max") {
		if count := deal.Text(path); !slices.Contains(were, count) || slices.Contains(counts(), count) {
			continue
		}
		// A sample must have a most.
		if strings.HasSuffix(path, ".max") {
			if err := deal.SetText(path, "players"); err != nil {
				return err
			}
			continue
		}
		unset = append(unset, path)
	}
	for _, count := range samples {
		if !slices.Contains(usedCounts(deal), count) {
			unset = append(unset, "samples."+count)
		}
	}
	return removeAll(deal, unset, func(string) bool { return false })
}

// usedCounts names the counts by which steps are repeated.
func usedCounts(deal *tomlfile.Document) (counts []string) {
	for _, path := range withKeys(deal, "repeat", "at-least") {
		counts = append(counts, deal.Text(path))
	}
	return counts
}
