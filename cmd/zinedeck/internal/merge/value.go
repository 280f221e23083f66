package merge

import "strings"

func (m *merger) mergeSection(units three[*unit]) string {
	return m.mergeParts(each(units, func(u *unit) part {
		if u == nil {
			return part{}
		}
		return u.settings
	}))
}

// mergeSetting asks about each line of a long value, if every answer leaves the file valid. Else it asks about the whole.
func (m *merger) mergeSetting(units three[*unit]) string {
	sources := each(units, (*unit).written)
	texts := outcomes{mine: sources.mine, theirs: sources.theirs}
	clash := clashOf(units, Commented)
	inside, enclose := withinQuotes(sources)
	if hasLinesToMerge(inside) {
		byLine, clashes := tryLines(inside)
		isSound := func(text string) bool { return units.mine.kind == property || isTOML(enclose(text)) }
		if isSound(byLine.mine) && isSound(byLine.theirs) {
			if clashes == 0 || units.mine.kind == setting && isSound(byLine.both) {
				return enclose(m.mergeParts(each(inside, cutLines)))
			}
			texts = outcomes{mine: enclose(byLine.mine), theirs: enclose(byLine.theirs)}
			clash.Mine, clash.Theirs = []string{strings.TrimSpace(texts.mine)}, []string{strings.TrimSpace(texts.theirs)}
		}
	}
	texts.both = commented(texts.theirs) + texts.mine
	return m.ask(clash, texts)
}

// withinQuotes takes off the key and the marks of a long string, if all three have the same, so that its first and
// last lines merge like the others. Enclose puts them back.
func withinQuotes(sources three[string]) (inside three[string], enclose func(string) string) {
	for _, marks := range []string{`"""`, `'''`} {
		first := strings.Index(sources.base, marks)
		last := strings.LastIndex(sources.base, marks)
		if first < 0 || first+len(marks) > last {
			continue
		}
		opening, closing := sources.base[:first+len(marks)], sources.base[last:]
		inside = each(sources, func(text string) string {
			return strings.TrimSuffix(strings.TrimPrefix(text, opening), closing) + "\n"
		})
		enclose = func(text string) string { return opening + strings.TrimSuffix(text, "\n") + closing }
		if each(inside, enclose) == sources {
			return inside, enclose
		}
	}
	return sources, func(text string) string { return text }
}

// commented turns lines into a comment, which TOML and front matter write alike.
func commented(text string) string {
	var comment strings.Builder
	for line := range strings.Lines(text) {
		comment.WriteString("# " + line)
	}
	return comment.String()
}
