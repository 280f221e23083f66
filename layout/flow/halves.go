package flow

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// codeHalfTable is a prompt table of which the zine shows one colour but not the other.
const codeHalfTable diag.Code = "half-table"

// halves names the fragments that pick one colour of a table.
var halves = map[string]deck.Set{"red": deck.Red, "black": deck.Black}

// placedHalves records which colours of each table the zine shows.
type placedHalves []placedTable

type placedTable struct {
	name  string
	cards deck.Set
	at    diag.Span
}

func (h *placedHalves) add(name string, embed *doc.Embed) {
	cards, isHalf := halves[strings.ToLower(embed.Fragment)]
	if !isHalf {
		cards = deck.All
	}
	if i := slices.IndexFunc(*h, func(t placedTable) bool { return t.name == name }); i >= 0 {
		(*h)[i].cards |= cards
	} else {
		*h = append(*h, placedTable{name, cards, embed.Source})
	}
}

func (h *placedHalves) problems() (problems diag.List) {
	for _, t := range *h {
		if t.cards != deck.All {
			missing := map[deck.Set]string{deck.Red: "black", deck.Black: "red"}[t.cards]
			problems.Add(diag.Warningf(codeHalfTable, t.at, "the %s half of %q is nowhere in the zine", missing, t.name).
				Hintf("place it with ![[%s#%s]]", t.name, missing))
		}
	}
	return problems
}
