package editor

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/adopt"
	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/carddesign"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/deck"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// cardTable is a table that cards can be made from.
type cardTable struct {
	File  string `json:"file"`
	Name  string `json:"name"`
	Title string `json:"title"`
	Rows  int    `json:"rows"`
	// IsOfCards is set if each of the 52 playing cards has a row of it.
	IsOfCards bool `json:"isOfCards"`
}

func (cd cardDesigner) listCardTables(nothing) ([]cardTable, error) {
	all := []cardTable{}
	for _, t := range cd.current().Tables {
		if !t.HasErrors() {
			all = append(all, cardTable{t.Source.File, t.Name, t.Title, len(t.Rows), t.Domain() == deck.Standard})
		}
	}
	return all, nil
}

// setKind is what a new set has a card for.
type setKind string

const (
	eachRow        setKind = ""
	playingCards   setKind = "deck"
	blankCard      setKind = "blank"
	sheetToWriteOn setKind = "sheet"
)

// newSet asks for a card set.
type newSet struct {
	Kind setKind `json:"kind"`
	// File is that of its table, if it has one. Table chooses by name among several that draw on that file.
	File  string `json:"file"`
	Table string `json:"table"`
	// Title may be "".
	Title string `json:"title"`
}

// makeCards adds a card set.
func (cd cardDesigner) makeCards(r newSet) (history, error) {
	l := cd.current()
	var t *table.Table
	stem, title := cmp.Or(r.Title, string(r.Kind)), strings.Join(strings.Fields(r.Title), " ")
	if r.File != "" || r.Kind == eachRow {
		for _, own := range tablesWithRowsIn(l.Project, l.Name(r.File)) {
			if t == nil || own.Name == r.Table {
				t = own
			}
		}
		if t == nil || t.HasErrors() {
			return history{}, refusef(impossible, "Cards can be made only from a table that has no errors.")
		}
		// The set's name is in that of its PDF, and the table's file may still be called as it was in a starter.
		stem = cmp.Or(title, t.Title)
	}
	name := newSetName(l, stem)
	text, err := newSetText(l, r.Kind, t, name)
	if err != nil {
		return history{}, err
	}
	s := step{what: "the new cards", news: "Made a card set"}
	if t != nil {
		s = step{what: "the cards of " + t.Title, news: "Made cards from " + t.Title}
	}
	if title != "" {
		if r.Kind == sheetToWriteOn {
			// A sheet is headed by the game's title only if it has none of its own.
			text = strings.Replace(text, `"{title}"`, tomlfile.Quote(carddesign.EscapeWords(title)), 1)
		}
		text, _ = tomlfile.Set(text, "", "title", tomlfile.Quote(title)) // Our own text is TOML.
	}
	s.changes = []project.Change{{Name: name, After: []byte(text)}}
	result, err := cd.take(s)
	result.File = l.Path(name)
	return result, err
}

// newSetName needs to differ only from the other sets', so a set may be called as its table is.
func newSetName(l *build.Layout, words string) string {
	isTaken := func(stem string) bool {
		return slices.ContainsFunc(l.CardSetNames(), func(other string) bool { return strings.EqualFold(other, stem) })
	}
	return path.Join("cards", project.NewStem(project.CardSetFile, words, isTaken)+".toml")
}

func newSetText(l *build.Layout, kind setKind, t *table.Table, name string) (string, error) {
	switch kind {
	case eachRow:
		return adopt.CardsFor(l.Project, t, name), nil
	case playingCards:
		if t != nil && t.Domain() != deck.Standard {
			return "", refusef(impossible, "%s is not read with playing cards.", t.Title)
		}
		return adopt.DeckFor(l.Project, t, name), nil
	case blankCard:
		return adopt.BlankCard, nil
	case sheetToWriteOn:
		return adopt.SheetToWriteOn, nil
	}
	return "", refusef(malformed, "There is no such kind of card set.")
}
