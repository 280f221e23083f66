package lookup

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/names"
	"zinedeck/layout/table"
)

// Query is what stands between braces, with its names found:
//
//	[count of | max of | min of | sum of] NAME[.COLUMN] [for KEY] [in words | in lower case]
//
// NAME is a setting, a term or a table.
type Query struct {
	facts *Facts
	// typed is all that stands between the braces.
	typed string
	// Name is NAME with its column, and Key is "" if there is no "for".
	Name, Key string
	measure   measure
	form      form
	letters   letterCase

	// One of setting, term and table is set, unless nothing has the name.
	setting *string
	term    *term
	table   *table.Table
	// heading is the column as typed, and column its index, the key's being 0. It is -1 if there is no such column.
	heading string
	column  int

	// measurement is taken once, however often the query is asked.
	measuring   sync.Once
	measurement *measurement
}

// measure is a number to be taken of a whole table.
type measure string

const (
	count   measure = "count of "
	largest measure = "max of "
	least   measure = "min of "
	total   measure = "sum of "
)

// form is a way to write the answer.
type form string

const (
	inWords     form = " in words"
	inLowerCase form = " in lower case"
)

// letterCase is what the capitals of a lookup's name ask of its answer.
type letterCase uint8

const (
	asStated letterCase = iota
	capitalised
	allCapitals
)

// Query reads a lookup, once however often it is asked.
func (f *Facts) Query(text string) *Query {
	if known, found := f.queries.Load(text); found {
		return known.(*Query)
	}
	q := f.read(text)
	f.queries.Store(text, q)
	return q
}

func (f *Facts) read(text string) *Query {
	rest := strings.Join(strings.Fields(text), " ")
	// A name or a heading may itself hold words such as "for".
	whole := &Query{facts: f, typed: text, Name: rest}
	whole.find()
	if whole.isDefined() && whole.column >= 0 {
		return whole
	}
	q := &Query{facts: f, typed: text}
	for _, m := range []measure{count, largest, least, total} {
		if len(rest) > len(m) && strings.EqualFold(rest[:len(m)], string(m)) {
			q.measure, q.letters, rest = m, caseOf(rest[:len(m)], string(m)), rest[len(m):]
			break
		}
	}
	if before, found := strings.CutSuffix(rest, " in lowercase"); found {
		rest = before + string(inLowerCase)
	}
	for _, form := range []form{inWords, inLowerCase} {
		if before, found := strings.CutSuffix(rest, string(form)); found {
			q.form, rest = form, before
			break
		}
	}
	q.Name = rest
	q.find()
	// A row's name may hold "for" as well, so each is tried from the last.
	for end := len(rest); !q.isDefined() || q.column < 0; {
		end = strings.LastIndex(rest[:end], " for ")
		if end <= 0 {
			break
		}
		q.Name, q.Key = rest[:end], rest[end+len(" for "):]
		q.find()
	}
	return q
}

// Defines reports whether a lookup names a setting, a term or a table.
func (f *Facts) Defines(text string) bool { return f.Query(text).isDefined() }

// isDefined reports whether a setting, a term or a table has the query's name.
func (q *Query) isDefined() bool { return q.setting != nil || q.term != nil || q.table != nil }

// find prefers a term to a table, which is then reached with a column: {crew.1}.
func (q *Query) find() {
	f := q.facts
	q.setting, q.term, q.table, q.heading, q.column = nil, nil, nil, "", 0
	if q.measure == "" && q.Key == "" {
		name := names.Fold(q.Name)
		setting := map[string]*string{"title": &f.Title, "edition": &f.Edition, "author": &f.Author}[name]
		// Cards could name a table "Title" or "author" before they could ask for these.
		if setting != nil && (q.Name == "title" || q.Name == "edition" || f.Table(name) == nil) {
			q.setting, q.letters = setting, caseOf(q.Name, name)
			return
		}
		q.term = f.term(q.Name)
		if q.term != nil {
			q.letters = caseOf(q.Name, q.term.Name)
			return
		}
	}
	q.findColumn()
}

// findColumn divides the name at the first point that follows a table's: either part may hold points of its own.
func (q *Query) findColumn() {
	f := q.facts
	if t := f.Table(q.Name); t != nil && (!strings.Contains(q.Name, ".") || names.Fold(t.Name) == names.Fold(q.Name)) {
		q.table, q.column = t, min(1, len(t.Head)-1)
		return
	}
	for i, r := range q.Name {
		if r != '.' {
			continue
		}
		if t := f.Table(q.Name[:i]); t != nil {
			q.table, q.heading = t, strings.TrimSpace(q.Name[i+1:])
			q.column = columnOf(t, q.heading)
			return
		}
	}
}

// columnOf reads a column's number, its heading, or "key". It returns -1 if the table has no such column.
func columnOf(t *table.Table, heading string) int {
	if i, err := strconv.Atoi(heading); err == nil {
		if i < 0 || i >= len(t.Head) {
			return -1
		}
		return i
	}
	var headings names.Index[int]
	for i, head := range slices.Concat(t.Head, t.Hidden) {
		headings.Add(head.String(), i)
	}
	headings.Add("key", 0)
	if found, match := headings.Find(heading); match == names.Exact || len(found) == 1 {
		return found[0]
	}
	return -1
}

// caseOf compares a name as it was typed with the name as it was defined.
func caseOf(typed, defined string) letterCase {
	first, _ := utf8.DecodeRuneInString(typed)
	own, _ := utf8.DecodeRuneInString(defined)
	switch {
	case utf8.RuneCountInString(typed) > 1 && typed == strings.ToUpper(typed) && defined != strings.ToUpper(defined):
		return allCapitals
	case unicode.IsUpper(first) && !unicode.IsUpper(own):
		return capitalised
	}
	return asStated
}

// looksMeant reports whether braces whose name nothing defines were meant as a lookup, unlike {1, 2, 3} or {x + y}.
func (q *Query) looksMeant() bool {
	const longestName = 4 // words
	first, _ := utf8.DecodeRuneInString(q.Name)
	foreign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && !slices.Contains([]rune(" -_.'’"), r)
	}
	return unicode.IsLetter(first) && utf8.RuneCountInString(q.Name) > 1 &&
		!strings.ContainsFunc(q.Name, foreign) && len(strings.Fields(q.Name)) <= longestName
}
