package card

// Asks tells an editor what a text of a card file asks for: what stands in each pair of braces that is not about the
// card itself, in order, and the note with any "#heading", if the text is only that.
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
