package lookup

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/labels"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
)

// Answer is what a lookup gives. Its words keep their own styles and source.
type Answer struct {
	Text doc.Text
	Cell
	// Doubts warn of the numbers that went into the answer, and could have been read otherwise.
	Doubts diag.List
}

// Cell is a place in a table. Its Row is nil for an answer that is no cell.
type Cell struct {
	Row *table.Row
	// Column counts from the first after the key. The key's is 0.
	Column int
}

// Words returns what the cell holds.
func (c Cell) Words() doc.Text { return c.Row.Cell(c.Column) }

// Fault is why a lookup has no answer.
type Fault struct {
	diag.Diagnostic
	Kind FaultKind
}

// FaultKind lets a chapter and a card each tell a fault in their own words.
type FaultKind uint8

// The kinds of fault.
const (
	// mistake is a wrong column, key or form for something that does exist.
	mistake FaultKind = iota
	// undefinedName is a name that nothing has.
	undefinedName
	// NoSingleRow is a table's cell that is asked for with no row, or with a key that covers several.
	NoSingleRow
	// OtherDomain is a table that is not read by what the asker stands for, as a dice table is not by a card.
	OtherDomain
	// Reported is a fault of the table's, which has its own message.
	Reported
)

// Answer looks up words to print. Own is the outcomes that the asker stands for, which serve if the query has no "for".
func (q *Query) Answer(own deck.Outcomes, at diag.Span) (Answer, *Fault) {
	if t := q.table; t != nil && q.column >= len(t.Head) && q.measure == "" {
		return Answer{}, mistaken(diag.Errorf(CodeBad, at, "the column %q of %q is hidden, so it cannot be printed", q.heading, t.Name).
			Hintf("take it out of the table's hide line"))
	}
	return q.answer(own, q.facts.Labels, at)
}

// Value is Answer for a number, a colour or a picture's name, which a hidden column may give too. A key is the same in any language.
func (q *Query) Value(own deck.Outcomes, at diag.Span) (Answer, *Fault) {
	return q.answer(own, nil, at)
}

func (q *Query) answer(own deck.Outcomes, words *labels.Catalogue, at diag.Span) (answer Answer, fault *Fault) {
	switch {
	case q.setting != nil:
		answer.Text = doc.From(q.facts.Keys.At(names.Fold(q.Name)), *q.setting, at)
	case q.term != nil:
		answer.Text = q.term.words
	case q.table == nil:
		return Answer{}, q.undefined(at)
	default:
		answer, fault = q.fromTable(own, at)
		if fault != nil {
			return Answer{}, fault
		}
		if row := answer.Row; row != nil && answer.Column == 0 && !q.table.IsNamed() {
			answer.Text = doc.Plain(row.Outcomes().Say(row.Key, words), row.Source)
		}
	}
	answer.Text = q.withOrigins(answer, at)
	return q.inForm(answer, at)
}

// withOrigins returns a copy of an answer's words, each with this query added to its origin.
func (q *Query) withOrigins(answer Answer, at diag.Span) doc.Text {
	words := slices.Clone(answer.Text)
	for i, piece := range words {
		if q.measure != "" {
			piece.From = &diag.Origin{Made: diag.Measure}
		} else if answer.Row != nil && answer.Column == 0 && !q.table.IsNamed() {
			piece.From = &diag.Origin{Home: piece.Source, Made: diag.RowKey}
		}
		words[i].From = piece.From.Through(diag.Lookup{Text: q.typed, At: at}, piece.Source)
	}
	return words
}

func mistaken(problem diag.Diagnostic) *Fault { return &Fault{problem, mistake} }

// isBare reports whether the query is a name and no more, as a term's is.
func (q *Query) isBare() bool {
	return !strings.Contains(q.Name, ".") && q.Key == "" && q.measure == ""
}

// known lists the names that a query could have meant.
func (f *Facts) known(q *Query) (known []string) {
	for _, t := range f.Tables {
		known = append(known, t.Name)
	}
	if q.isBare() {
		for _, t := range f.Terms {
			known = append(known, t.Name)
		}
		known = append(known, settingNames...)
	}
	return known
}

func (q *Query) undefined(at diag.Span) *Fault {
	name, _, _ := strings.Cut(q.Name, ".")
	problem := q.facts.NoTable(name, at, slices.Concat(q.facts.known(q), CardNames())...)
	if q.isBare() && len(q.facts.Terms) > 0 {
		problem.Message += ", nor is any term"
	}
	return &Fault{problem, undefinedName}
}

func (q *Query) fromTable(own deck.Outcomes, at diag.Span) (Answer, *Fault) {
	t := q.table
	q.facts.Use(t)
	switch {
	case len(t.Head) == 0:
		return Answer{}, &Fault{Kind: Reported}
	case q.column < 0:
		headings := make([]string, len(t.Head))
		for i, head := range t.Head {
			headings[i] = head.String()
		}
		return Answer{}, mistaken(diag.Errorf(CodeBad, at, "the table %q has no column %q", t.Name, q.heading).
			Hintf("%s", diag.DidYouMean(q.heading, headings)).
			Hintf("it has %s after the key: name one by its heading or its number, as in {%s.1}", diag.Count(len(headings)-1, "column"), t.Name))
	case q.measure != "":
		return q.measured(at)
	}
	row, fault := q.row(own, at)
	if fault != nil {
		return Answer{}, fault
	}
	cell := Cell{row, q.column}
	return Answer{Text: cell.Words(), Cell: cell}, nil
}

// outcomes returns what the query's key stands for, or else own.
func (q *Query) outcomes(own deck.Outcomes, at diag.Span) (deck.Outcomes, *Fault) {
	if q.Key == "" {
		return own, nil
	}
	domain := q.table.Domain()
	outcomes, err := domain.Parse(q.Key)
	if err != nil && domain.ReadsRanks() {
		outcomes, err = deck.Standard.Parse(q.Key)
	}
	if outcomes, found := outcomes.In(domain); found && err == nil {
		return outcomes, nil
	}
	return deck.Outcomes{}, q.noRow(q.Key, at)
}

func (q *Query) noRow(key string, at diag.Span) *Fault {
	problem := diag.Errorf(CodeBad, at, "the table %q has no row for %q", q.table.Name, key)
	var keys []string
	for _, row := range q.table.Rows {
		keys = append(keys, row.Key)
	}
	const leastToMisspell = 4 // bytes; a shorter key, such as "7H", is close to many
	if hint := diag.DidYouMean(key, keys); hint != "" && len(key) >= leastToMisspell {
		return mistaken(problem.Hintf("%s", hint))
	}
	return mistaken(problem.Hintf("%s", q.example()))
}

func (q *Query) row(own deck.Outcomes, at diag.Span) (*table.Row, *Fault) {
	asked, fault := q.outcomes(own, at)
	if fault != nil {
		if total := q.table.Total(q.Key); total != nil {
			return total, nil
		}
		return nil, fault
	}
	if row := q.table.Find(asked); row != nil {
		return row, nil
	}
	domain := q.table.Domain()
	outcomes, isOwn := asked.In(domain)
	switch {
	case len(q.table.Rows) == 0 || isOwn && q.hasGap(outcomes):
		return nil, &Fault{Kind: Reported}
	case !isOwn && !asked.IsEmpty():
		problem := diag.Errorf(CodeBad, at, "the table %q has no row for %q, since it is read by %s", q.table.Name, asked.Key(), domain)
		if asked.Domain().Kind() == deck.Names && q.table.IsNamed() {
			problem.Message = q.noRow(asked.Key(), at).Message
		}
		return nil, &Fault{problem.Hintf("%s", q.example()), OtherDomain}
	}
	problem := diag.Errorf(CodeBad, at, "{%s} does not say which row it wants", q.typed)
	if q.Key != "" {
		problem = diag.Errorf(CodeBad, at, "%q covers more than one row of %q", q.Key, q.table.Name)
	}
	return nil, &Fault{problem.Hintf("%s", q.example()), NoSingleRow}
}

func (q *Query) hasGap(outcomes deck.Outcomes) bool {
	for outcome := range outcomes.Each() {
		if q.table.Find(outcome) == nil {
			return true
		}
	}
	return false
}

// Table returns the table that the query asks, or nil.
func (q *Query) Table() *table.Table { return q.table }

// example shows the query with a key that has an answer.
func (q *Query) example() string {
	if len(q.table.Rows) == 0 {
		return ""
	}
	return "name one row by its key, as in {" + q.Name + " for " + q.table.Rows[0].Key + "}"
}
