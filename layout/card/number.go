package card

import (
	"fmt"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/internal/numbers"
)

// numberSpec is a whole number as it is written, or else text with a lookup that gives one.
type numberSpec struct {
	value  int
	lookup string
}

// UnmarshalText reads 3 or "{gear.Qty}".
func (n *numberSpec) UnmarshalText(text []byte) error {
	if strings.Contains(string(text), "{") {
		*n = numberSpec{lookup: string(text)}
		return nil
	}
	value, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		return fmt.Errorf(`%q is not a whole number, nor a lookup such as "{gear.Qty}"`, text)
	}
	*n = numberSpec{value: value}
	return nil
}

// number is how many there are of something, which may differ from card to card.
type number struct {
	name  string
	fixed int
	// phrase is nil for a fixed number.
	phrase *phrase
	most   int
}

func (p *parser) number(spec numberSpec, key string, most int) number {
	n := number{name: lastName(key), most: most}
	if spec.lookup != "" {
		n.phrase = p.phrase(spec.lookup, key)
	} else {
		n.fixed = p.count(spec.value, key, most)
	}
	return n
}

// numeric is a phrase that is read for its numbers, as one card has it.
type numeric struct {
	filled
	numbers []numbers.Number
}

// fillNumeric reads a phrase that is one lookup as its table does, and any other by the game's language.
func (l *layouter) fillNumeric(ph *phrase, s subject) numeric {
	answers := l.askAll(forValue, ph, s)
	words := fillIn(setting{ph.marked, ph.at}, answers)
	if len(answers) == 1 && answers[0].query != nil && words.value == answers[0].Text.String() {
		return numeric{words, answers[0].query.Numbers(answers[0].Answer)}
	}
	return numeric{words, l.facts.Numbers(words.value)}
}

// firstNumber returns the number that counts, if there is any, and warns if it is doubtful.
func (l *layouter) firstNumber(n numeric) (numbers.Number, bool) {
	if len(n.numbers) == 0 {
		return numbers.Number{}, false
	}
	l.warnOfDoubt(n)
	return n.numbers[0], true
}

// warnOfDoubt warns if the first number can be read in two ways.
func (l *layouter) warnOfDoubt(n numeric) {
	if len(n.numbers) > 0 && n.numbers[0].Doubt != nil {
		l.warnOnce(n.numbers[0].Doubt.Warning(n.at))
	}
}

func (l *layouter) warnOnce(warning diag.Diagnostic) {
	if l.firstReport(warning.Message, warning.Span) {
		l.problems.Add(warning)
	}
}

// amount finds a number for one card. A blank cell gives none, and "7 flips" gives 7.
func (b *builder) amount(n number, s subject) int {
	value := b.numberFor(n, s, func(words numeric) (int, bool) {
		first, found := b.firstNumber(words)
		if !found {
			return 0, words.value == ""
		}
		whole, isWhole := first.Whole()
		if isWhole && whole >= 0 {
			return whole, true
		}
		// Earlier releases saw a whole number in such as "1,5", ".5" and "-$2", and what they built must still build.
		if isPlain := strings.Contains(strings.ReplaceAll(words.value, "−", "-"), first.Plain); isPlain {
			return whole, false
		}
		whole = max(whole, -whole)
		b.warnOnce(diag.Warningf(numbers.CodeDoubtful, words.at, "%q is read as %d, since %s needs a whole number", words.value, whole, n.name).
			Hintf("write a number from 0 up; %s asks for it", n.phrase.at).NewIn(diag.Format3))
		return whole, true
	})
	b.sign(strconv.Itoa(value))
	return value
}

// copiesOf finds how often a card is printed. A blank cell is once.
func (l *layouter) copiesOf(d design, s subject) int {
	return l.numberFor(d.copies, s, func(words numeric) (int, bool) {
		l.warnOfDoubt(words)
		return numbers.Quantity(words.value, words.numbers)
	})
}

// numberFor reads a number for one card. If that fails or is over the limit, it reports so and returns 1.
func (l *layouter) numberFor(n number, s subject, read func(numeric) (int, bool)) int {
	if n.phrase == nil {
		return n.fixed
	}
	words := l.fillNumeric(n.phrase, s)
	value, ok := read(words)
	switch {
	case ok && value <= n.most && !words.failed:
		return value
	case words.failed || !l.firstReport(n.name+words.value, words.at):
	case ok:
		l.problems.Add(diag.Errorf(diag.OverLimit, words.at, "%s is %d on the card %q, and the limit is %d", n.name, value, s.key, n.most))
	default:
		l.problems.Add(diag.Errorf(diag.BadSetting, words.at, "%q is not a whole number, which %s needs for the card %q", words.value, n.name, s.key).
			Hintf("write a number from 0 up; %s asks for it", n.phrase.at))
	}
	return 1
}
