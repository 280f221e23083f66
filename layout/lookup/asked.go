package lookup

import (
	"reflect"
	"slices"
	"sync"

	"zinedeck/layout/table"
)

// asked is what one reader of the facts has asked of them.
type asked struct {
	// queries holds each *Query by its text.
	queries sync.Map
	// found has each *table.Table and *term that a name led to, and used each *table.Table that something prints from.
	found, used sync.Map
}

// Apart returns the same facts with a record of their own of what is asked, for Agrees and UseAll.
func (f *Facts) Apart() *Facts {
	apart := *f
	apart.asked = &asked{}
	return &apart
}

// Agrees reports whether f would give the same answers to all that earlier facts were asked.
func (f *Facts) Agrees(earlier *Facts) bool {
	was, is := earlier.Game, f.Game
	hasSameNames := slices.EqualFunc(was.Tables, is.Tables, func(a, b *table.Table) bool { return a.Name == b.Name }) &&
		slices.EqualFunc(was.Terms, is.Terms, func(a, b Term) bool { return a.Name == b.Name })
	was.Tables, was.Terms = nil, nil
	is.Tables, is.Terms = nil, nil
	if !hasSameNames || !reflect.DeepEqual(was, is) {
		return false
	}
	for answer := range earlier.found.Range {
		if old, isTable := answer.(*table.Table); isTable && !slices.Contains(f.Tables, old) {
			return false
		}
		if old, isTerm := answer.(*term); isTerm && !reflect.DeepEqual(old, f.term(old.Name)) {
			return false
		}
	}
	return true
}

// UseAll records that something prints from each table that other facts have a use for.
func (f *Facts) UseAll(other *Facts) {
	for t := range other.used.Range {
		f.Use(t.(*table.Table))
	}
}
