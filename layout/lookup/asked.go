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

// Apart returns a copy of the facts that keeps its own record of what is asked of it. Agrees and UseAll read that record.
func (f *Facts) Apart() *Facts {
	apart := *f
	apart.asked = &asked{}
	return &apart
}

// revision stands for the facts of one call to New, and has how they differ from earlier ones.
type revision struct {
	// id is unique by its address. Later revisions hold only this, so that they keep no old facts in memory.
	id *byte
	// changes maps the id of an earlier revision to its changes.
	changes sync.Map
}

// changes has the tables and terms of earlier facts that are no longer as they were.
type changes struct {
	// isTotal says that something has another name, or that the settings differ.
	isTotal  bool
	outdated map[any]bool
}

// Agrees reports whether f would give the same answers to all that earlier facts were asked.
func (f *Facts) Agrees(earlier *Facts) bool {
	known, found := f.revision.changes.Load(earlier.revision.id)
	if !found {
		known, _ = f.revision.changes.LoadOrStore(earlier.revision.id, f.changesFrom(earlier))
	}
	since := known.(changes)
	for answer := range since.outdated {
		if _, wasAsked := earlier.found.Load(answer); wasAsked {
			return false
		}
	}
	return !since.isTotal
}

func (f *Facts) changesFrom(earlier *Facts) changes {
	was, is := earlier.Game, f.Game
	hasSameNames := slices.EqualFunc(was.Tables, is.Tables, func(a, b *table.Table) bool { return a.Name == b.Name }) &&
		slices.EqualFunc(was.Terms, is.Terms, func(a, b Term) bool { return a.Name == b.Name })
	was.Tables, was.Terms = nil, nil
	is.Tables, is.Terms = nil, nil
	if !hasSameNames || !reflect.DeepEqual(was, is) {
		return changes{isTotal: true}
	}
	outdated := map[any]bool{}
	for i, old := range earlier.Tables {
		if old != f.Tables[i] {
			outdated[old] = true
		}
	}
	for i, old := range earlier.defined {
		if !reflect.DeepEqual(old, f.defined[i]) {
			outdated[old] = true
		}
	}
	return changes{outdated: outdated}
}

// UseAll marks as used each table that other facts have marked so.
func (f *Facts) UseAll(other *Facts) {
	for t := range other.used.Range {
		f.Use(t.(*table.Table))
	}
}
