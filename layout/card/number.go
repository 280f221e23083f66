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
func (ask *asker) fillNumeric(ph *phrase, s subject) numeric {
	answers := ask.askAll(forValue, ph, s)
	words := fillIn(setting{ph.marked, ph.at}, answers)
	if len(answers) == 1 && answers[0].query != nil && words.value == answers[0].Text.String() {
		return numeric{words, answers[0].query.Numbers(answers[0].Answer)}
	}
	return numeric{words, ask.facts.Numbers(words.value)}
}

// firstNumber returns the number that counts, if there is any, and warns if it is doubtful.
func (r *reporter) firstNumber(n numeric) (numbers.Number, bool) {
	if len(n.numbers) == 0 {
		return numbers.Number{}, false
	}
	r.warnOfDoubt(n)
	return n.numbers[0], true
}

// warnOfDoubt warns if the first number can be read in two ways.
func (r *reporter) warnOfDoubt(n numeric) {
	if len(n.numbers) > 0 && n.numbers[0].Doubt != nil {
		r.warnOnce(n.numbers[0].Doubt.Warning(n.at))
	}
}

// amount finds a number for one card. A blank cell gives none, and "7 flips" gives 7.
func (b *builder) amount(n number, s subject) int {
	value := b.asker.numberFor(n, s, func(words numeric) (int, bool) {
		first, found := b.firstNumber(words)
		if !found {
			return 0, words.value == ""
		}
		whole, isWhole := first.Whole()
		if isWhole && whole >= 0 {
			return whole, true
		}
		// A plain fraction or negative is an error. Forms such as "1,5", ".5" and "-$2" get only a warning,
		// since projects that earlier releases built may have them.
		isPlain := strings.Contains(strings.ReplaceAll(words.value, "−", "-"), first.Plain)
		if isPlain {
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
func (ask *asker) copiesOf(d design, s subject) int {
	return ask.numberFor(d.copies, s, func(words numeric) (int, bool) {
		ask.warnOfDoubt(words)
		return numbers.Quantity(words.value, words.numbers)
	})
}

// numberFor reads a number for one card. If that fails or is over the limit, it reports so and returns 1.
func (ask *asker) numberFor(n number, s subject, read func(numeric) (int, bool)) int {
	if n.phrase == nil {
		return n.fixed
	}
	words := ask.fillNumeric(n.phrase, s)
	value, ok := read(words)
	switch {
	case ok && value <= n.most && !words.failed:
		return value
	case words.failed || !ask.firstReport(n.name+words.value, words.at):
	case ok:
		ask.problems.Add(diag.Errorf(diag.OverLimit, words.at, "%s is %d on the card %q, and the limit is %d", n.name, value, s.key, n.most))
	default:
		ask.problems.Add(diag.Errorf(diag.BadSetting, words.at, "%q is not a whole number, which %s needs for the card %q", words.value, n.name, s.key).
			Hintf("write a number from 0 up; %s asks for it", n.phrase.at))
	}
	return 1
}
