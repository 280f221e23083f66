package card

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/internal/numbers"
	"zinedeck/layout/names"
)

// condition is a "when": a key that the card must be among, or tests of its cells that must all hold.
type condition struct {
	at    diag.Span
	cards *cardKey
	tests []test
}

// test compares what some lookups give with a value. With no operator, it asks only that they give something.
type test struct {
	left, right *phrase
	operator    string
}

var (
	testPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\{[^{}]*\})\s*(?:(==?|!=|≠|<>|<=|>=|≤|≥|<|>|is not\b|is\b|contains\b)\s*(.*))?$`)
	})
	synonyms = map[string]string{"==": "=", "is": "=", "≠": "!=", "<>": "!=", "is not": "!=", "≤": "<=", "≥": ">="}
)

func (p *parser) condition(text, path string, inEach bool) *condition {
	c := &condition{at: p.keys.At(path)}
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "{") {
		c.cards = p.cardKey(text, path, !inEach)
		return c
	}
	for clause := range strings.SplitSeq(strings.ReplaceAll(text, " and {", "\x00{"), "\x00") {
		match := testPattern().FindStringSubmatch(clause)
		if match == nil {
			p.problems.Add(diag.Errorf(diag.BadSetting, c.at, "%q is not a test of a cell", clause).
				Hintf(`write a lookup, then one of = != < > <= >= contains, then a value, as in "{gear.Type} = Curse"`))
			continue
		}
		c.tests = append(c.tests, test{p.phrase(match[1], path), p.phrase(match[3], path), cmp.Or(synonyms[match[2]], match[2])})
	}
	return c
}

// matcher decides which cards meet a condition or a key. It remembers what it has met, to explain those that no card does.
type matcher struct {
	*reporter
	template *Template
	asker    *asker
	// shown says, of each element with a "when", whether any card has shown it.
	shown map[*element]bool
	// tested holds the values that each condition has met.
	tested map[*condition]map[string]bool
	// columns holds the cells of the column that each test reads.
	columns map[*phrase]*names.Set
	keys    map[keyIn]deck.Outcomes
	// unread has the error for a key that no domain has read so far, and nil for one that some domain has.
	unread map[*cardKey]diag.List
}

func newMatcher(ask *asker) *matcher {
	return &matcher{
		reporter: ask.reporter, template: ask.template, asker: ask,
		shown: map[*element]bool{}, tested: map[*condition]map[string]bool{}, columns: map[*phrase]*names.Set{},
		keys: map[keyIn]deck.Outcomes{}, unread: map[*cardKey]diag.List{},
	}
}

func (m *matcher) shows(el *element, s subject) bool {
	if el.when == nil {
		return true
	}
	holds := m.holds(el.when, s)
	m.shown[el] = m.shown[el] || holds
	return holds
}

// holds reports whether a card meets a condition. A blank or extra card, having no row, meets no test of one.
func (m *matcher) holds(c *condition, s subject) bool {
	if c.cards != nil {
		return s.outcomes.Within(m.outcomesOf(c.cards, s))
	}
	isExtra := s.outcomes.IsEmpty() && (m.template.rows != setting{} || !m.template.cards.IsEmpty())
	for _, t := range c.tests {
		if isExtra && m.asker.needsRow(t.left) {
			return false
		}
		left, right := m.asker.fillNumeric(t.left, s), m.asker.fillNumeric(t.right, s)
		if left.failed || right.failed {
			return false
		}
		if m.tested[c] == nil {
			m.tested[c] = map[string]bool{}
		}
		m.tested[c][left.value] = true
		right.value = m.spelledAs(left.value, t, right.value)
		if !m.passes(left, t.operator, right) {
			return false
		}
	}
	return true
}

func (m *matcher) passes(cell numeric, operator string, value numeric) bool {
	words := names.Fold(cell.value)
	switch operator {
	case "":
		return words != "" && !slices.Contains([]string{"false", "no", "-", "–", "—"}, words)
	case "=", "!=":
		m.checkComma(value)
		isAmong := slices.Contains(alternatives(value.value), words) || m.isNumberAmong(cell, value)
		return isAmong == (operator == "=")
	case "contains":
		return slices.ContainsFunc(alternatives(value.value), func(v string) bool { return v != "" && strings.Contains(words, v) })
	}
	have, isNumber := m.firstNumber(cell)
	limit, hasLimit := m.firstNumber(value)
	switch {
	case !isNumber || !hasLimit:
		return false
	case have.Value < limit.Value:
		return strings.HasPrefix(operator, "<")
	case have.Value > limit.Value:
		return strings.HasPrefix(operator, ">")
	}
	return strings.HasSuffix(operator, "=")
}

// alternatives returns a value whole, and each entry of it as a list: "Curse, Trap or Hex".
func alternatives(value string) []string {
	value = names.Fold(value)
	values := append(strings.Split(strings.ReplaceAll(value, " or ", ","), ","), value)
	for i, v := range values {
		values[i] = strings.Trim(v, ` "'`)
	}
	return values
}

// isNumberAmong compares a cell that is only a number with a value that is one, or a list of them.
func (m *matcher) isNumberAmong(cell, value numeric) bool {
	if !isOneNumber(cell.numbers) {
		return false
	}
	have, _ := m.firstNumber(cell)
	isSame := func(found []numbers.Number) bool { return isOneNumber(found) && found[0].Value == have.Value }
	if isSame(value.numbers) {
		m.warnOfDoubt(value)
		return true
	}
	return slices.ContainsFunc(alternatives(value.value), func(entry string) bool { return isSame(m.asker.facts.Numbers(entry)) })
}

// checkComma warns of a value such as "1,5", which is both one number and a list of two.
func (m *matcher) checkComma(value numeric) {
	if isOneNumber(value.numbers) && strings.Contains(value.value, ",") {
		m.warnOnce(diag.Warningf(numbers.CodeDoubtful, value.at, "%q is read both as one number and as a list", value.value).
			Hintf("write %q for the number, or %q for the list", value.numbers[0].Plain, strings.ReplaceAll(value.value, ",", " or ")).NewIn(diag.Format3))
	}
}

func isOneNumber(found []numbers.Number) bool { return len(found) == 1 && found[0].IsBare() }

// nearMiss says why no card met a condition.
func (m *matcher) nearMiss(c *condition) string {
	if len(c.tests) == 0 {
		return `a blank or extra card matches no "when", and a table's row matches only if all of its cards do`
	}
	seen := slices.Sorted(maps.Keys(m.tested[c]))
	if hint := diag.DidYouMean(c.tests[0].right.marked, seen); hint != "" && c.tests[0].operator == "=" {
		return hint
	}
	for i := range seen {
		seen[i] = strconv.Quote(seen[i])
	}
	const mostListed = 6
	return "among the values that it met are " + diag.Join(seen[:min(len(seen), mostListed)], "and")
}

// unmet reports the keys that meant nothing to any card, or else the parts that are on none, in no particular order.
func (m *matcher) unmet() (problems diag.List) {
	for _, faults := range m.unread {
		problems.Add(faults...)
	}
	if len(problems) > 0 || m.problems.HasErrors() {
		return problems
	}
	for el, isShown := range m.shown {
		if !isShown {
			problems.Add(diag.Warningf(codeNeverShown, el.source, `this part is on no card: none of the set's is among those of its "when"`).Hintf("%s", m.nearMiss(el.when)))
		}
	}
	return problems
}
