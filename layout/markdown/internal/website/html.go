package website

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// readTag sets what it can of one tag.
func (m *Marks) readTag(raw string, offset int, line Line) {
	if strings.HasPrefix(raw, "<!--") {
		return
	}
	e := readElement(raw)
	if e == nil || m.isPlaceholder(e) || !isElement(e.name) && !m.options.Enabled {
		m.printTag(raw, e, offset, line)
		return
	}
	if e.name == "br" {
		line.AddBreak(offset)
		return
	}
	if blockElements.has(e.name) {
		if line.AddBoundary(&Boundary{tag: e}, offset) {
			return
		}
		m.partWithinLine(e, offset, line)
	}
	if !e.closing {
		m.checkElement(e, offset)
		m.openInline(e, offset, line)
		return
	}
	closed := line.CloseSpan(e.name)
	if !closed && !m.sawTag && !m.options.Enabled { // or else its opening tag had the warning
		m.checkElement(e, offset)
	}
}

// printTag prints as typed what only looks like a tag. Its element is nil if it is not even that.
func (m *Marks) printTag(raw string, e *element, offset int, line Line) {
	// At the start of a line, an element's bare name is more likely a tag that lacks its end than a blank to fill in.
	mayLackEnd := e != nil && line.AtLineStart() && isElement(e.name) && len(e.bare) == 0
	line.AddWords(raw, offset, true)
	if e == nil || !e.closing && (mayLackEnd || !m.options.Enabled) {
		m.file.Report(diag.Warningf(codeHTML, m.file.At(offset), "%.40q looks like HTML, and is printed as typed", raw).
			HintEither(`write \< if that is what you want`, "if that is what you want, delete its < and type that again"))
	}
}

// partWithinLine keeps apart the words on either side of a block's tag, where no block can start.
func (m *Marks) partWithinLine(e *element, offset int, line Line) {
	switch e.name {
	case "col", "colgroup":
	case "td", "th":
		line.AddWords(" ", offset, true)
	default:
		line.EndLine(offset)
		if e.name == "li" && !e.closing && m.options.Enabled {
			line.AddWords("• ", offset, true)
		}
	}
}

// harmless are the elements with no style of ours that lose nothing worth a warning.
var harmless = namesOf("a abbr big br dd div dl dt font img li o:p ol p picture small source span ul wbr")

// checkElement warns of a tag whose look is not kept.
func (m *Marks) checkElement(e *element, offset int) {
	m.sawTag = true
	style, instead := elementStyle(e.name)
	at := m.file.At(offset)
	isAnchor := e.name == "a" && e.values["href"] == "" && !e.closing
	switch {
	case isAnchor:
	case !m.options.Enabled:
		m.file.Report(diag.Warningf(codeHTML, at, "<%s> is HTML: its text is kept, but it may not look as it does on the web", e.name).Hintf("%s", instead))
	case style == 0 && !harmless.has(e.name):
		m.file.Report(diag.Warningf(codeHTML, at, "%s is for a website: it is left out, and any text within it is kept", parsing.Quoted(e.raw)).Hintf("%s", instead))
	}
}

// openInline acts on the opening tag of a picture, a link or a style.
func (m *Marks) openInline(e *element, offset int, line Line) {
	if e.name == "img" {
		m.readImage(e, offset, line)
		return
	}
	at := m.file.At(offset)
	m.takeAttributes(e.attributes, at)
	span := Span{Name: e.name}
	span.Style, _ = elementStyle(e.name)
	if m.options.Colors {
		span.Color = cssColor(e.values["color"])
	}
	if m.options.Enabled && e.values["font-variant"] == "small-caps" {
		span.Style |= doc.SmallCaps
	}
	if e.name == "a" {
		line.CloseSpan("a")
		m.file.AwaitAnchor(e.values["name"])
		span.Link = line.NewLink(WithoutLiquid(e.values["href"]), at)
	}
	hasLook := span != Span{Name: e.name}
	if !e.empty && (hasLook || e.name == "span" && needsPairing(line.OpenSpans())) {
		line.OpenSpan(span, offset)
	}
}

// needsPairing reports whether a plain <span> must be opened, lest its closing tag end a styled one round it.
// Such spans may take only half of the nesting that is allowed.
func needsPairing(open []string) bool {
	return slices.Contains(open, "span") && len(open) < parsing.MaxNesting/2
}

// inheritedColors are CSS's words for the colour of the text around.
var inheritedColors = namesOf("inherit initial unset currentcolor")

// cssColor writes "rgb(…)" as a theme would. It returns "" for what only a style sheet could tell.
func cssColor(value string) string {
	value = strings.TrimSpace(strings.TrimSuffix(strings.ToLower(value), "!important"))
	var red, green, blue uint8
	if _, err := fmt.Sscanf(strings.ReplaceAll(value, " ", ""), "rgb(%d,%d,%d)", &red, &green, &blue); err == nil {
		return fmt.Sprintf("#%02x%02x%02x", red, green, blue)
	}
	if strings.HasPrefix(value, "var(") || inheritedColors.has(value) {
		return ""
	}
	return value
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
