package card

// Asks tells an editor what a text of a card file refers to. Lookups has what stands in each pair of braces, in order,
// less those about the card itself, such as {rank}. Note is "NAME#heading" if the whole text is "![[NAME#heading]]".
func Asks(text string) (lookups []string, note string) {
	ph := new(parser).phrase(text, "")
	for _, look := range ph.lookups {
		if !look.isAboutCard() {
			lookups = append(lookups, look.text)
		}
	}
	if name, isNote := ph.noteName(); isNote {
		note = name
	}
	return lookups, note
}
