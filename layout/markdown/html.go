package markdown

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// codeHTML is an HTML tag that has no meaning in print. The text around it is kept.
const codeHTML diag.Code = "html"

// html sets what it can of one tag.
func (f *flattener) html(raw string, offset int) {
	e, at := readElement(raw), f.at(offset)
	// At the start of a line, an element's bare name is more likely a tag that lacks its end.
	doubtful := f.lineStart && e != nil && isElement(e.name) && len(e.bare) == 0
	switch {
	case strings.HasPrefix(raw, "<!--"):
		return
	case e == nil || f.isPlaceholder(e) || !isElement(e.name) && !f.options.Website:
		if f.addWords(raw, offset, true); e == nil || !e.closing && (!f.options.Website || doubtful) {
			f.problems.Add(diag.Warningf(codeHTML, at, "this looks like HTML, and is printed as typed").Hintf(`write \< if that is what you want`))
		}
		return
	case e.name == "br":
		f.addBreak(offset)
		return
	case isAmong(blockElements, e.name) && f.takesBlocks():
		f.add(piece{element: e}, offset)
		return
	case e.name == "td" || e.name == "th":
		f.addWords(" ", offset, true)
	case isAmong(blockElements, e.name) && !strings.HasPrefix(e.name, "col"):
		if f.endLine(offset); e.name == "li" && !e.closing && f.options.Website {
			f.addWords("• ", offset, true)
		}
	}
	if !e.closing {
		f.checkElement(e, at)
		f.openElement(e, offset)
	} else if !f.closeScope(e.name) && !f.hasHTML && !f.options.Website { // or else its opening tag had the warning
		f.checkElement(e, at)
	}
}

// checkElement warns of a tag whose look is not kept.
func (f *flattener) checkElement(e *element, at diag.Span) {
	style, instead := elementStyle(e.name)
	f.hasHTML = true
	switch {
	case e.name == "a" && e.values["href"] == "" && !e.closing:
	case !f.options.Website:
		f.problems.Add(diag.Warningf(codeHTML, at, "<%s> is HTML: its text is kept, but it may not look as it does on the web", e.name).Hintf("%s", instead))
	case style == 0 && !isAmong(" a abbr big br dd div dl dt font img li o:p ol p picture small source span ul wbr ", e.name):
		f.problems.Add(diag.Warningf(codeHTML, at, "%s is for a website: it is left out, and any text within it is kept", parsing.Quoted(e.raw)).Hintf("%s", instead))
	}
}

func (f *flattener) openElement(e *element, offset int) {
	at := f.at(offset)
	if e.name == "img" {
		if !f.options.Website && strings.HasSuffix(e.values["width"], "%") {
			delete(e.values, "width")
		}
		figure := f.figure(unescapePath(withoutLiquid(e.values["src"])), e.values["alt"], at)
		if figure != nil {
			f.applyToFigure(figure, e.attributes)
		}
		f.picture(figure, offset)
		return
	}
	f.takeAttributes(e.attributes, at)
	s := scope{name: e.name, offset: offset}
	s.style, _ = elementStyle(e.name)
	if f.options.DesignMarks {
		s.color = cssColor(e.values["color"])
	}
	if f.options.Website && e.values["font-variant"] == "small-caps" {
		s.style |= doc.SmallCaps
	}
	if e.name == "a" {
		f.closeScope("a")
		f.anchors.await(e.values["name"])
		s.link = f.newLink(withoutLiquid(e.values["href"]), at)
	}
	// A plain <span> needs a scope only for its closing tag to pair with.
	pairs := e.name == "span" && slices.ContainsFunc(f.scopes, func(s scope) bool { return s.name == "span" }) && len(f.scopes) < parsing.MaxNesting/2
	if !e.empty && (s.style != 0 || s.color != "" || s.link != nil || pairs) {
		f.openScope(s)
	}
}

// cssColor writes "rgb(…)" as a theme would. It returns "" for what only a style sheet could tell.
func cssColor(value string) string {
	value = strings.TrimSpace(strings.TrimSuffix(strings.ToLower(value), "!important"))
	var red, green, blue uint8
	if _, err := fmt.Sscanf(strings.ReplaceAll(value, " ", ""), "rgb(%d,%d,%d)", &red, &green, &blue); err == nil {
		return fmt.Sprintf("#%02x%02x%02x", red, green, blue)
	}
	if strings.HasPrefix(value, "var(") || isAmong(" inherit initial unset currentcolor ", value) {
		return ""
	}
	return value
}

// endLine adds a line break, unless one is the last thing so far but for spaces.
func (f *flattener) endLine(offset int) {
	if f.out = trimEnd(f.out, false); len(f.out) > 0 && f.out[len(f.out)-1].Kind != doc.LineBreak {
		f.addBreak(offset)
	}
	for i := range f.scopes {
		f.scopes[i].first = min(f.scopes[i].first, len(f.out))
	}
}

// elementStyle returns the style that an element gives, and a hint on how to do without it.
func elementStyle(name string) (style doc.Style, instead string) {
	switch name {
	case "b", "strong":
		return doc.Bold, "write **words**"
	case "i", "em", "cite", "var":
		return doc.Italic, "write *words*"
	case "s", "del", "strike":
		return doc.Strike, "write ~~words~~"
	case "code", "kbd", "tt", "samp":
		return doc.Code, "write `words`"
	case "mark":
		return doc.Highlight, "write ==words=="
	case "u", "ins":
		return doc.Underline, "write [words]{.underline}"
	case "sup":
		return doc.Superscript, "write [words]{.sup}"
	case "sub":
		return doc.Subscript, "write [words]{.sub}"
	case "h1", "h2", "h3", "h4", "h5", "h6":
		return doc.Bold, "start the line with # or ## and a space"
	case "a":
		return 0, "write [words](address)"
	case "img":
		return 0, "write ![[picture.png|what it shows]]"
	}
	return 0, `remove the tag, or write \< to print it`
}
