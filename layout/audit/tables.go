package audit

import (
	"path"
	"slices"
	"strings"

	"zinedeck/layout/card"
	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/lookup"
	"zinedeck/layout/names"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
)

// tableAudit begins the audit of a table's file. Each table has its own, since several may draw on one workbook.
func tableAudit(t *table.Table) *fileAudit {
	a := newFileAudit(t.Source.File, t.Typed())
	extension := strings.ToLower(path.Ext(t.Source.File))
	a.isWhole = true
	a.isTable = true
	a.isSheet = extension != ".md"
	a.isWorkbook = extension == ".xlsx"
	a.excuse(t.SetAside()...)
	return a
}

// placeTables asks for every cell of the tables, but for a half that is placed nowhere, which has its own message.
func (s *survey) placeTables(placed []*resolve.Table) {
	shown := map[string]deck.Set{}
	for _, p := range placed {
		shown[p.Prompts.Name] |= p.Half
		if p.Half == 0 {
			shown[p.Prompts.Name] = deck.All
		}
	}
	for _, p := range placed {
		t := p.Prompts
		cards, isFirst := shown[t.Name]
		if !isFirst {
			continue
		}
		delete(shown, t.Name)
		s.add(reuse.Get(s.Kept, placedKey{t, cards}, func() *fileAudit { return placedAudit(t, cards) }))
	}
}

type placedKey struct {
	table *table.Table
	shown deck.Set
}

func placedAudit(t *table.Table, shown deck.Set) *fileAudit {
	a := tableAudit(t)
	for _, row := range t.Rows {
		if shown != deck.All && row.Cards&shown == 0 {
			a.excuse(row.Cells...)
		}
	}
	if !t.IsNamed() && namesKeys(t) {
		a.excuse(t.Head[0])
	}
	for _, heading := range t.Head {
		if isSaidBy(t.Title+" "+t.Red+" "+t.Black, heading.String()) {
			a.excuse(heading)
		}
	}
	return a
}

// namesKeys reports whether the heading of a table's keys says no more than they do, drawn as cards or dice.
func namesKeys(t *table.Table) bool {
	heading, isLabel := t.KeyHeading()
	dice, _ := deck.FindThrow(heading.String())
	return isLabel || strings.EqualFold(dice.Name, heading.String())
}

// isSaidBy reports whether a title has each word of a heading, or its plural: "Personality" is in "Personalities".
func isSaidBy(title, heading string) bool {
	const shortestStem = 3
	said := strings.Fields(names.Words(title))
	return !slices.ContainsFunc(strings.Fields(names.Words(heading)), func(word string) bool {
		stem := word[:max(len(word)-1, min(len(word), shortestStem))]
		return !slices.ContainsFunc(said, func(other string) bool {
			return other == word || other == strings.TrimSuffix(word, "y")+"ies" || len(stem) >= shortestStem && strings.HasPrefix(other, stem)
		})
	})
}

// Cards audits a set: each row of its table must have a card, and each cell that its text asks for must be on one.
func (p Project) Cards(set *frame.CardSet, use card.Use) diag.List {
	var faces []*frame.Page
	made := map[string]bool{}
	for i, c := range set.Cards {
		made[c.Name] = true
		// Copies share their items.
		if i == 0 || !hasSameItems(c.Front, set.Cards[i-1].Front) {
			faces = append(faces, c.Front)
		}
		if c.Back != nil && (i == 0 || c.Back != set.Cards[i-1].Back) {
			faces = append(faces, c.Back)
		}
	}
	s := p.survey(faces)
	for t, printed := range use.Printed {
		s.tableOfCards(t, printed, use.Icons)
	}
	for _, note := range use.Notes {
		s.includeOnCard(note, use.Icons)
	}
	var problems diag.List
	if use.Rows != nil {
		if use.Printed[use.Rows] == nil {
			s.tableOfCards(use.Rows, nil, nil)
		}
		for _, row := range use.Rows.Rows {
			if !made[row.Key] && !use.LeftOut[row.Key] && len(problems) < mostReports {
				problems.Add(diag.Warningf(codeUnprinted, row.Source, "the row %s has no card in the set %q", quote(row.Key), set.Name).
					Hintf("give the row a name that no other has; to leave it out on purpose, give it 0 copies").NewIn(diag.Format3))
			}
		}
	}
	return slices.Concat(problems, s.report())
}

func hasSameItems(a, b *frame.Page) bool {
	return len(a.Items) == len(b.Items) && (len(a.Items) == 0 || &a.Items[0] == &b.Items[0])
}

// tableOfCards asks for the cells that the cards are to print. The head only names the columns.
func (s *survey) tableOfCards(t *table.Table, printed map[lookup.Cell]bool, icons []string) {
	a := s.add(tableAudit(t))
	a.icons = icons
	a.excuse(t.Head...)
	for i := range t.Rows {
		row := &t.Rows[i]
		if !printed[lookup.Cell{Row: row}] {
			a.excuse(row.First)
		}
		for j, cell := range row.Cells {
			if !printed[lookup.Cell{Row: row, Column: j + 1}] {
				a.excuse(cell)
			}
		}
	}
}

// excuse lets some cells go unprinted.
func (a *fileAudit) excuse(cells ...doc.Text) {
	for _, cell := range cells {
		if len(cell) > 0 {
			at := cell[0].Source
			a.excused[at.Line] = append(a.excused[at.Line], cell)
		}
	}
}
