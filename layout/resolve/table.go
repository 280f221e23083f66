package resolve

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/table"
)

// codeHalfTable is a prompt table of which the zine shows one colour but not the other.
const codeHalfTable diag.Code = "half-table"

// halves names the fragments that pick one colour of a table.
var halves = map[string]deck.Set{"red": deck.Red, "black": deck.Black}

// Table is a block that places a prompt table.
type Table struct {
	doc.At
	Prompts *table.Table
	// Half is deck.Red or deck.Black to show only those rows, and otherwise 0.
	Half deck.Set
	// Legend is the suit table that its head explains, or nil.
	Legend *table.Table
	// BlackAnchor names the black half of a whole table, if a link leads there.
	BlackAnchor string
}

// table returns nil if there is nothing to show, which has been reported.
func (e *expander) table(prompts *table.Table, embed *doc.Embed) doc.Block {
	half, isHalf := halves[strings.ToLower(embed.Fragment)]
	if embed.Fragment != "" && prompts.Domain().Kind() != deck.PlayingCards {
		e.problems.Add(diag.Errorf(codeBrokenLink, embed.Source, "the table %q has no part called %q: only a table of playing cards has halves", prompts.Name, embed.Fragment).
			Hintf("write ![[%s]]", prompts.Name))
		return nil
	}
	if embed.Fragment != "" && !isHalf {
		e.problems.Add(diag.Errorf(codeBrokenLink, embed.Source, "the table %q has no part called %q", prompts.Name, embed.Fragment).
			Hintf("write ![[%s#red]] or ![[%s#black]]", prompts.Name, prompts.Name))
		return nil
	}
	placed := &Table{At: embed.At, Prompts: e.cells(prompts), Half: half}
	if suits := prompts.Suits; suits.Value != "" {
		legend, note, problems := e.Files.Embed(suits.Value, suits.Source)
		e.problems.Add(problems...)
		if note != nil {
			e.problems.Add(diag.Errorf(diag.BadSetting, suits.Source, "%q is not a prompt table", suits.Value).
				Hintf("name a table that has a row for each suit"))
		} else if legend != nil {
			placed.Legend = e.cells(legend)
		}
	}
	return placed
}

// cells copies a table, so that the links, footnotes and pictures in its cells can be resolved.
func (e *expander) cells(written *table.Table) *table.Table {
	texts := func(cells []doc.Text) []doc.Text {
		cells = slices.Clone(cells)
		for i, cell := range cells {
			cells[i] = e.text(cell)
		}
		return cells
	}
	if e.Facts != nil {
		e.Facts.Use(written)
	}
	t := *written
	t.Head, t.Rows = texts(t.Head), slices.Clone(t.Rows)
	for i := range t.Rows {
		t.Rows[i].First, t.Rows[i].Cells = e.text(t.Rows[i].First), texts(t.Rows[i].Cells)
	}
	return &t
}

// missingHalves reports each table that is placed only as one of its halves.
func missingHalves(placed []placedTable) (problems diag.List) {
	shown := map[string]deck.Set{}
	for _, t := range placed {
		shown[t.Prompts.Name] |= t.Half
		if t.Half == 0 {
			shown[t.Prompts.Name] = deck.All
		}
	}
	for _, t := range placed {
		if name := t.Prompts.Name; shown[name] != deck.All {
			missing := map[deck.Set]string{deck.Red: "black", deck.Black: "red"}[shown[name]]
			problems.Add(diag.Warningf(codeHalfTable, t.Source, "the %s half of %q is nowhere in the zine", missing, name).
				Hintf("place it %s", diag.Advice(fmt.Sprintf("with ![[%s#%s]]", name, missing), "with Insert, or choose the whole table here", diag.NoAction)))
			shown[name] = deck.All
		}
	}
	return problems
}
