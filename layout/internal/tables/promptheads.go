package tables

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
	"zinedeck/layout/theme"
)

// needsHeadings reports whether the columns' headings say anything that the title does not. Where a half
// has a name in place of the title, a lone heading that only repeats the table's own title is still spared.
func (view *promptView) needsHeadings() bool {
	written := slices.DeleteFunc(slices.Clone(view.headings), func(heading doc.Text) bool { return len(heading) == 0 })
	isTablesName := len(written) == 1 && titleSays(view.Title, written)
	return !isTablesName && !titleSays(view.title.String(), written)
}

// titleSays reports whether a table's title has all of some headings, in their order, so that leaving them out loses nothing.
// "Weapons and armour" says Weapon and Armour, but not AP.
func titleSays(title string, headings []doc.Text) bool {
	rest := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return strings.ContainsRune(" ,.:;!?()/", r) })
	for _, heading := range headings {
		if slices.ContainsFunc(heading, func(piece doc.Inline) bool { return piece.Kind == doc.InlinePicture || piece.Kind == doc.NoteMark }) {
			return false
		}
		words := strings.Fields(strings.TrimRight(strings.ToLower(heading.String()), ".:?"))
		for len(rest) >= len(words) && !slices.EqualFunc(rest[:len(words)], words, isSameNoun) {
			rest = rest[1:]
		}
		if len(rest) < len(words) {
			return false
		}
		rest = rest[len(words):]
	}
	return true
}

// leastNoun, in bytes, keeps an abbreviation such as "AP" from being found in a plural such as "apes".
const leastNoun = 3

// isSameNoun reports whether a title's word is a heading's, in the singular or the plural.
func isSameNoun(inTitle, inHeading string) bool {
	if inTitle == inHeading {
		return true
	}
	if min(len(inTitle), len(inHeading)) < leastNoun {
		return false
	}
	if stem, found := strings.CutSuffix(inHeading, "y"); found && inTitle == stem+"ies" {
		return true
	}
	ending, found := strings.CutPrefix(inTitle, inHeading)
	return found && slices.Contains([]string{"s", "es", "x", "e", "n", "en"}, ending) || inHeading == inTitle+"s"
}

// keyHeading says what the table is read by, as in "by rank" or "2d6". It is needed unless it is a mere
// label such as Rank or Roll, or the title says it. One that is not needed prints only where there is room.
func (view *promptView) keyHeading(look *theme.Theme) (text doc.Text, needed bool) {
	if view.IsNamed() {
		return nil, false
	}
	heading, isLabel := view.KeyHeading()
	title := view.title.String()
	needed = !isLabel && !titleSays(title, []doc.Text{heading})
	if view.Domain().Kind() == deck.Dice {
		return diceHeading(*view, look, heading, needed)
	}
	by := look.Labels.By
	if by == "" || len(heading) == 0 || heading[0].Kind != doc.Words {
		return unstyled(heading), needed
	}
	text = unstyled(heading)
	for i := range text {
		if !look.Catalogue.CapitalizesNouns() {
			text[i].Text = strings.ToLower(text[i].Text)
		}
	}
	text[0].Text = by + " " + text[0].Text
	return text, needed
}

// diceHeading is keyHeading for dice, which it names unless the title has.
func diceHeading(view promptView, look *theme.Theme, heading doc.Text, needed bool) (doc.Text, bool) {
	own, headingHasDice := deck.FindThrow(heading.String())
	inTitle, titleHasDice := deck.FindThrow(view.title.String())
	isOnlyDice := strings.EqualFold(heading.String(), own.Name)
	if isOnlyDice && titleHasDice && slices.Equal(own.Sides, inTitle.Sides) && own.Plus == inTitle.Plus {
		needed = false
	}
	dice := strings.ReplaceAll(view.Domain().Throw().Name, "d", look.Catalogue.DeckWord("d"))
	switch {
	case !needed && titleHasDice:
		return nil, false
	case !needed && !headingHasDice:
		return doc.Plain(cmp.Or(dice, heading.String()), view.Source), false
	case headingHasDice || titleHasDice || dice == "":
		return unstyled(heading), needed
	}
	return append(unstyled(heading), doc.Plain(" ("+dice+")", view.Source)...), true
}

// unstyled returns a heading in the style of the band that it stands in, on one line.
func unstyled(heading doc.Text) doc.Text {
	text := slices.Clone(heading)
	for i, piece := range text {
		text[i].Style = 0
		if piece.Kind == doc.LineBreak {
			text[i] = doc.Inline{Text: " ", Source: piece.Source}
		}
	}
	return text
}
