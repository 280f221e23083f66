package carddesign

import (
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
)

// Proposal is which card each of some pictures might go on, for the designer to confirm.
type Proposal struct {
	// Cards has one card of each row. Its values are the cards' names.
	Cards []Option `json:"cards"`
	// Matches has one for each picture.
	Matches []Match `json:"matches"`
	// CanAdd is set if a picture can be given a new row.
	CanAdd bool `json:"canAdd"`
}

// Match is the card for one picture.
type Match struct {
	// Card is "" if none was left for it.
	Card string `json:"card"`
	// IsByName is false if it was dealt in order.
	IsByName bool `json:"isByName"`
}

var (
	leadingArticle = lazy.Pattern(`(?i)^(the|an?) `)
	leadingNumber  = lazy.Pattern(`^\d+[ ._-]+`)
	// A browser or a file manager adds this to the name of a second copy.
	copyMark = lazy.Pattern(`(?i) ?(\(\d+\)|\bcopy)$`)
)

// pictureTable returns the table whose rows have the cards' pictures, or would have them. It may be nil.
func (r reading) pictureTable() *table.Table {
	for _, p := range r.picturesOn("front") {
		if c, isColumn := r.columnOf(r.value(p)); isColumn && r.repeatedFor(p) == nil {
			return c.table
		}
	}
	if tables := r.ownTables(); len(tables) > 0 {
		return tables[0]
	}
	return nil
}

// Propose matches the names of some files to the set's cards, and deals the other files to the other cards, from a first one on.
func (d *Design) Propose(cards []Spot, files []string, first string) Proposal {
	t := d.pictureTable()
	proposal := Proposal{Cards: []Option{}, Matches: make([]Match, len(files)), CanAdd: t != nil && t.IsNamed() && d.doc.Has("rows")}
	var index cardIndex
	places, start := map[string]int{}, 0
	for _, at := range cards {
		key, called := d.namesOfCard(t, at)
		if _, isKnown := places[key]; !isKnown {
			places[key] = len(proposal.Cards)
			proposal.Cards = append(proposal.Cards, Option{at.Card, strings.Join(called, ": ")})
			for _, name := range called {
				index.add(name, at.Card)
			}
		}
		if at.Card == first {
			start = places[key]
		}
	}
	free := slices.Concat(proposal.Cards[start:], proposal.Cards[:start])
	for i, file := range files {
		found := index.find(file)
		if place := slices.IndexFunc(free, func(o Option) bool { return o.Value == found }); place >= 0 {
			proposal.Matches[i] = Match{found, true}
			free = slices.Delete(free, place, place+1)
		}
	}
	for i := range files {
		if proposal.Matches[i].Card == "" && len(free) > 0 {
			proposal.Matches[i].Card, free = free[0].Value, free[1:]
		}
	}
	return proposal
}

// namesOfCard returns what tells a card's picture from the others', and the names that its file may have.
func (r reading) namesOfCard(t *table.Table, at Spot) (key string, called []string) {
	if at.Outcomes.IsEmpty() {
		return r.faceOf(at), []string{at.Card}
	}
	if t == nil || t.Find(at.Outcomes) == nil {
		return at.Outcomes.Key(), []string{at.Outcomes.Key()}
	}
	row := t.Find(at.Outcomes)
	called = []string{row.Key}
	if name := wordsOf(row.Cell(1)); name != "" && len([]rune(name)) <= longestName && (!t.IsNamed() || plainNumber().MatchString(row.Key)) {
		called = append(called, name)
	}
	return row.Key, called
}

// cardIndex finds cards by their names or, failing those, by the first words of them.
type cardIndex struct{ byName, byFirstWord names.Index[string] }

func (x *cardIndex) add(name, card string) {
	name = leadingArticle().ReplaceAllString(name, "")
	first, _, _ := strings.Cut(name, " ")
	x.byName.Add(name, card)
	x.byFirstWord.Add(first, card)
}

// find is "" unless a file's name fits just one card.
func (x *cardIndex) find(file string) string {
	stem := strings.NewReplacer("_", " ", "-", " ").Replace(strings.TrimSuffix(file, path.Ext(file)))
	unnumbered := leadingNumber().ReplaceAllString(stem, "")
	for _, index := range []*names.Index[string]{&x.byName, &x.byFirstWord} {
		for _, name := range []string{unnumbered, stem, copyMark().ReplaceAllString(unnumbered, "")} {
			if found, _ := index.Find(leadingArticle().ReplaceAllString(name, "")); len(slices.Compact(found)) == 1 {
				return found[0]
			}
		}
	}
	return ""
}
