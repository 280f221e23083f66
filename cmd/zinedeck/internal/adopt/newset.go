package adopt

import (
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/table"
)

// CardsFor writes a card set, to be saved under a name, that has a card for each row of one of a project's tables.
func CardsFor(p *project.Project, t *table.Table, name string) string {
	return designIn(p, t).fitted(p.Folder, name)
}

// DeckFor writes a set of the 52 playing cards, each with its row of a table. The table may be nil.
func DeckFor(p *project.Project, t *table.Table, name string) string {
	plan := design{title: "Playing cards", labelColor: "text", quantity: noColumn, isKeyed: true}
	if t != nil {
		plan = designIn(p, t)
	}
	plan.isDeck = true
	return plan.fitted(p.Folder, name)
}

func designIn(p *project.Project, t *table.Table) design {
	plan := designFor(t, t.Name, func(picture string) bool {
		if !project.IsPictureName(picture) {
			return false
		}
		found, _ := p.Picture(picture, diag.Span{})
		return found != nil
	})
	plan.title = t.Title
	// A designer may make the cards first, and write their words afterwards.
	for i := 1; i < len(t.Head); i++ {
		if c := columnOf(t, i); c.filled == 0 && c.heading != "" && i != plan.quantity && (plan.isKeyed || len(t.Head) <= mostUnwritten) {
			plan.text = append(plan.text, c)
		}
	}
	return plan
}

// mostUnwritten is the most columns of a table that is still to be written. In a wider sheet, a blank column is one that is not used.
const mostUnwritten = 5

// BlankCard is a set of one card, with words to replace.
const BlankCard = `# One card, repeated to fill a sheet. Every setting: zinedeck help cards
format = 3
title = "Card"
size = "poker"
margin = "5mm"

[[front]]
text = "Your heading"
style = "title"
size = 18
min-size = 8
color = "accent"

[[front]]
text = "Your words"
size = 11.5
min-size = 6
padding = "6 0"
`

// SheetToWriteOn is a set of one card, with lines and a box.
const SheetToWriteOn = `# One card, repeated to fill a sheet. Every setting: zinedeck help cards
format = 3
title = "Sheet"
size = "index-3x5"
margin = "6mm"

[[front]]
text = "{title}"
style = "title"
size = 18
min-size = 8
color = "accent"

[[front]]
write = "Name"
padding = "4 0 8 0"

[[front]]
frame = "Notes"
`
