package tomlfile

// Set returns a file's text with one setting changed, added or, if written is "", removed. Written is the value as TOML
// has it, and heading is "" for the top of the file. All else stays, comments included. The key may have any
// characters, as a term's name may, whereas a Document's paths cannot name one with a point or a bracket.
// It fails if the text is not TOML, or has that heading's settings in a form that cannot be added to.
func Set(text, heading, key, written string) (string, bool) {
	d, isTOML := Open(text)
	if !isTOML {
		return text, false
	}
	var old *value
	if table := d.find(heading); table != nil {
		old = table.fields[key]
	}
	var err error
	switch {
	case old == nil && written == "":
	case old == nil:
		err = d.add(heading, Setting{key, written})
	case written != "":
		err = d.replace(old, written)
	case old.setting.End == 0:
		err = ErrUneditable
	default:
		err = d.apply(d.entryRemoval(old.setting))
	}
	return d.text, err == nil
}
