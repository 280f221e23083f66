package editor

import (
	"fmt"
	"net/http"

	"zinedeck/cmd/zinedeck/internal/adopt"
	"zinedeck/cmd/zinedeck/internal/project"
)

// cardActions make and design card sets.
func (e *Editor) cardActions() map[string]http.HandlerFunc {
	return map[string]http.HandlerFunc{
		"cards": answer(e, smallRequest, e.makeCards),
	}
}

// makeCards gives a table a card set, with a card for each row.
func (e *Editor) makeCards(r fileRequest) (history, error) {
	l := e.current()
	tables := tablesIn(l.Project, l.Name(r.File))
	if tables == nil || tables[0].HasErrors() {
		return history{}, refusef(impossible, "Cards can be made only from a table that has no errors.")
	}
	t := tables[0]
	name := "cards/" + t.Name + ".toml"
	for n := 2; l.Has(name); n++ {
		name = fmt.Sprintf("cards/%s-%d.toml", t.Name, n)
	}
	text := adopt.CardsFor(l.Project, t, name)
	result, err := e.take(step{what: "the cards of " + t.Title, news: "Made cards from " + t.Title, changes: []project.Change{{Name: name, After: []byte(text)}}})
	result.File = l.Path(name)
	return result, err
}
