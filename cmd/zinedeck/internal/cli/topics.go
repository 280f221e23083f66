package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
	"zinedeck/layout/paper"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
)

// topics are the lists that "zinedeck list" prints and that completion draws on.
func topics() []build.Topic {
	all := []build.Topic{
		{Name: "targets", Summary: "what build can write", Entries: listTargets},
		{Name: "tables", Summary: "this project's prompt tables", NeedsProject: true, Entries: listTables},
		{Name: "cards", Summary: "this project's card sets", NeedsProject: true, Entries: listCardSets},
		{Name: "editions", Summary: "this project's editions, for --edition", NeedsProject: true, Entries: listEditions},
		{Name: "notes", Summary: "your comments and hidden cells", NeedsProject: true, Entries: listNotes},
		{Name: "themes", Summary: "the choices for theme", Entries: listThemes},
		{Name: "fonts", Summary: "the families that [fonts] can name", Entries: listFonts},
		{Name: "labels", Summary: "the words that zinedeck prints, which [labels] can replace", IsLong: true, Entries: listLabels},
		{Name: "sizes", Summary: "named sizes for trim, paper and cards", Entries: listSizes},
	}
	for _, target := range build.Targets() {
		all = append(all, target.Topics...)
	}
	return all
}

func topicNames() []string {
	var names []string
	for _, topic := range topics() {
		names = append(names, topic.Name)
	}
	return names
}

func findTopic(name string) (build.Topic, bool) {
	for _, topic := range topics() {
		if topic.Name == name {
			return topic, true
		}
	}
	return build.Topic{}, false
}

func named(names []string) (entries []build.Entry) {
	for _, name := range names {
		entries = append(entries, build.Entry{Name: name})
	}
	return entries
}

func listTargets(*project.Project) (entries []build.Entry, _ diag.List) {
	for _, target := range build.Targets() {
		entries = append(entries, build.Entry{Name: target.Name, Summary: target.Summary})
	}
	return entries, nil
}

func listTables(p *project.Project) (entries []build.Entry, _ diag.List) {
	for _, t := range p.Tables {
		summary := diag.Count(len(t.Rows), "row") + ", " + string(stateOf(p.AllLocked, t))
		entries = append(entries, build.Entry{Name: t.Name, Summary: summary, Table: readingOf(t)})
	}
	return entries, nil
}

var tableKinds = map[deck.Kind]string{deck.PlayingCards: "cards", deck.Tarot: "tarot", deck.Dice: "dice", deck.Names: "names"}

// readingOf is nil for a file in which no table was found.
func readingOf(t *table.Table) *build.TableReading {
	if len(t.Head) == 0 {
		return nil
	}
	reading := &build.TableReading{Head: t.HeadLine(), File: t.Source.File, Kind: tableKinds[t.Domain().Kind()], Keys: t.Domain().String(), Rows: len(t.Rows)}
	if t.IsNamed() {
		reading.Keys = "names"
	}
	return reading
}

// describeReading gives the columns that follow a table's summary.
func describeReading(reading *build.TableReading) []styled {
	if reading == nil {
		return nil
	}
	head := "no head"
	if reading.Head > 0 {
		head = fmt.Sprintf("head at %s:%d", reading.File, reading.Head)
	}
	return []styled{plain.of("by " + reading.Keys), plain.of(head)}
}

// tableState is how a table stands with tables.lock.
type tableState string

const (
	stateDraft    tableState = "draft"
	stateUnlocked tableState = "not locked"
	stateLocked   tableState = "locked"
	stateBroken   tableState = "has errors: see zinedeck check"
	stateChanged  tableState = "changed since it was locked"
)

func stateOf(lock *table.Lock, t *table.Table) tableState {
	switch {
	case t.HasErrors():
		return stateBroken
	case t.Draft:
		return stateDraft
	case lock == nil || !lock.Has(t.Name):
		return stateUnlocked
	case lock.Changed(t):
		return stateChanged
	}
	return stateLocked
}

func listEditions(p *project.Project) ([]build.Entry, diag.List) { return named(p.Editions()), nil }

func listLabels(p *project.Project) (entries []build.Entry, _ diag.List) {
	all := labels.English().All()
	if p != nil {
		all = p.Labels().All()
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		entries = append(entries, build.Entry{Name: name, Summary: all[name].Text})
	}
	return entries, nil
}

func listCardSets(p *project.Project) (entries []build.Entry, _ diag.List) {
	for _, name := range p.CardSetNames() {
		entries = append(entries, build.Entry{Name: name, Summary: "cards-" + name + ".pdf"})
	}
	return entries, nil
}

func listNotes(p *project.Project) (entries []build.Entry, _ diag.List) {
	for _, note := range p.Comments() {
		at := diag.Span{File: note.Source.File, Line: note.Source.Line}
		entries = append(entries, build.Entry{Name: at.String(), Summary: strings.Join(strings.Fields(note.Text), " ")})
	}
	return entries, nil
}

func listThemes(*project.Project) ([]build.Entry, diag.List) { return named(theme.Names()), nil }

func listFonts(p *project.Project) ([]build.Entry, diag.List) {
	families, problems := project.Families(p)
	return named(families), problems
}

func listSizes(*project.Project) (entries []build.Entry, _ diag.List) {
	for _, name := range paper.Names() {
		size, _ := paper.Parse(name)
		entries = append(entries, build.Entry{Name: name, Summary: fmt.Sprintf("%-17s%.0f × %.0f mm",
			size.W.Number(geom.Inch)+" × "+size.H.Number(geom.Inch)+" in", size.W.In(geom.MM), size.H.In(geom.MM))})
	}
	return entries, nil
}
