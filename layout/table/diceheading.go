package table

import (
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// asSpelled writes dice such as "d66" as a heading has them: whole if it names the same dice, or else with its letter, as "W66" for "W6".
func asSpelled(name, heading string) string {
	throw, named := deck.FindThrow(heading)
	if !named || name == "" {
		return name
	}
	die := strings.TrimLeft(throw.Name, "0123456789")
	letter := die[:1]
	if throw.Name == name || throw.Name == letter+name[1:] {
		return heading
	}
	if !strings.Contains(heading, die) {
		letter = strings.ToUpper(letter)
	}
	return letter + name[1:]
}

// diceHeadingOf is the heading of keys that were made out of several columns. After the dice,
// it keeps each heading of those columns that says more than Roll or the name of a die.
func diceHeadingOf(dice string, at diag.Span, headings ...gridCell) doc.Text {
	var more []string
	for _, heading := range headings {
		throw, _ := deck.FindThrow(heading.words)
		isSaid := heading.words == dice || isKeyLabel(heading.text) || strings.EqualFold(heading.words, throw.Name)
		if !isSaid {
			more = append(more, heading.words)
		}
	}
	if more != nil {
		dice += " (" + strings.Join(more, ", ") + ")"
	}
	return doc.Plain(dice, at)
}
