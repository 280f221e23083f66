package reshape

import (
	"strings"

	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

// writtenLink is the bytes of a link or an embed that a reader has found. An extent is empty if it has no such part.
type writtenLink struct {
	// whole is empty where the address is apart from the words, as in a definition or a tag.
	whole, words source.Extent
	// address holds the name and the fragment.
	address, name, fragment source.Extent
	// isAddress is set for the forms that take no spaces.
	isAddress bool
}

// link finds the bytes of a link. It accepts only those that spell what the reader made of them.
func (p *passage) link(l doc.Link) (writtenLink, bool) {
	text := p.File.Text
	for _, start := range p.starts(l.Source) {
		end := len(text)
		if p.isWhole {
			end = source.LineAround(text, start).End
		}
		for open := start; open < end; open++ {
			if text[open] != '[' {
				continue
			}
			if written, ok := p.withParts(p.linkAt(open), l); ok {
				p.cursor = max(p.cursor, open+len("[["))
				return written, true
			}
		}
	}
	return p.addressApart(l)
}

// linkAt bounds the link that would begin at a bracket.
func (p *passage) linkAt(open int) (w writtenLink) {
	text := p.File.Text
	w.whole.Start = open
	if strings.HasSuffix(text[:open], "!") {
		w.whole.Start--
	}
	if inside, _, isClosed := strings.Cut(text[open:], "]]"); isClosed && strings.HasPrefix(inside, "[[") && !strings.ContainsAny(inside[len("[["):], "[]") {
		start, end := open+len("[["), open+len(inside)
		target, words, _ := strings.Cut(text[start:end], "|")
		w.address = source.Extent{Start: start, End: start + len(strings.TrimSuffix(target, `\`))}
		w.words = source.Extent{Start: end - len(words), End: end}
		w.whole.End = end + len("]]")
		return w
	}
	shut := closing(text, open, '[', ']')
	if shut < 0 || !strings.HasPrefix(text[shut:], "](") {
		return writtenLink{}
	}
	end := closing(text, shut+1, '(', ')')
	if end < 0 {
		return writtenLink{}
	}
	w.words, w.address = source.Extent{Start: open + 1, End: shut}, source.Extent{Start: shut + len("]("), End: end}
	w.whole.End, w.isAddress = end+len(")"), true
	return w
}

// closing returns the offset of the bracket that closes one, within its paragraph, or -1.
func closing(text string, open int, opens, closes byte) int {
	depth := 0
	for i := open; i < len(text) && !strings.HasPrefix(text[i:], "\n\n"); i++ {
		switch text[i] {
		case '\\':
			i++
		case opens:
			depth++
		case closes:
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return -1
}

// withParts finds a link's name and fragment in an address.
func (p *passage) withParts(w writtenLink, l doc.Link) (writtenLink, bool) {
	if w.address.End == 0 {
		return w, false
	}
	name, _, _ := strings.Cut(w.address.Of(p.File.Text), "#")
	var hasName, hasFragment bool
	w.name, hasName = p.spelled(l.Chapter, source.Extent{Start: w.address.Start, End: w.address.Start + len(name)})
	w.fragment, hasFragment = p.spelled(l.Fragment, source.Extent{Start: w.address.Start + len(name), End: w.address.End})
	return w, hasName && hasFragment
}

// addressApart finds the address of a link that a definition or a tag gives.
func (p *passage) addressApart(l doc.Link) (writtenLink, bool) {
	text := p.File.Text
	for _, lead := range []string{"]: ", `href="`, "href='"} {
		for start := 0; strings.Contains(text[start:], lead); {
			start += strings.Index(text[start:], lead) + len(lead)
			address := source.Extent{Start: start, End: start + strings.IndexAny(text[start:], "\"'\n")}
			if w, ok := p.withParts(writtenLink{address: address, isAddress: true}, l); ok && strings.Trim(text[start:w.name.Start], "./< ") == "" {
				return w, true
			}
		}
	}
	return writtenLink{}, false
}

// relink writes a name and a fragment in place of those that a link was read with.
func (p *passage) relink(w writtenLink, old, now doc.Link) {
	spell := func(name string) string {
		if w.isAddress {
			return strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29").Replace(name)
		}
		return name
	}
	name := spell(now.Chapter)
	if now.Fragment != "" && old.Fragment == "" {
		name += "#" + spell(now.Fragment)
	} else if now.Fragment == "" && old.Fragment != "" {
		p.replace(source.Extent{Start: strings.LastIndexByte(p.File.Text[:w.fragment.Start], '#'), End: w.fragment.End}, "")
	} else if now.Fragment != old.Fragment {
		p.replace(w.fragment, spell(now.Fragment))
	}
	if name != spell(old.Chapter) {
		p.replace(w.name, name)
	}
}

// unlink leaves a link's words, or if it has none, those that it printed.
func (p *passage) unlink(w writtenLink, printed string) {
	switch {
	case w.whole.End == 0:
		p.replace(w.address, "#") // A link to that is no link.
	case strings.TrimSpace(w.words.Of(p.File.Text)) == "":
		p.replace(w.whole, asWords(printed, p.file))
	default:
		// The words may hold lookups, which have changes of their own.
		p.replace(source.Extent{Start: w.whole.Start + strings.IndexByte(w.whole.Of(p.File.Text), '['), End: w.words.Start}, "")
		p.replace(source.Extent{Start: w.words.End, End: w.whole.End}, "")
	}
}
