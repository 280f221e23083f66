package markdown

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

// FrontMatter is where a file's properties are written. Its extents are empty if there are none.
type FrontMatter struct {
	// Whole runs from the start of the file past the closing fence. Inside is the lines between the fences.
	Whole, Inside source.Extent

	file *source.File
	// sign parts a name from its value.
	sign    string
	entries []entry
}

// Properties returns them in order.
func (m FrontMatter) Properties() (properties []Property) {
	for _, e := range m.entries {
		properties = append(properties, e.Property)
	}
	return properties
}

// entry is a property, with the lines from its name up to the next name.
type entry struct {
	Property
	firstLine, nextLine int
	isSingle            bool
}

// WrittenValue is the bytes of a property's value, with any quotation marks, and without a comment after it.
type WrittenValue struct {
	source.Extent
	Property Property
	// IsSingle is false for a list or a group, which has no text but its bytes.
	IsSingle bool

	written string
	// touchesName is set if no space parts the value from its name, as when it is blank.
	touchesName bool
}

// ValueAt returns the value of the property that is written on a line. It fails on a line that the reader made nothing of.
func (m FrontMatter) ValueAt(line int) (WrittenValue, bool) {
	i := slices.IndexFunc(m.entries, func(e entry) bool { return e.firstLine <= line && line < e.nextLine })
	if i < 0 {
		return WrittenValue{}, false
	}
	e, text := m.entries[i], m.file.Text
	last := e.nextLine - 1
	for last > e.firstLine && isBlankOrComment(m.file.Line(last)) {
		last--
	}
	name, _, isNamed := strings.Cut(m.file.Line(e.firstLine), m.sign)
	if !isNamed || line > last {
		return WrittenValue{}, false
	}
	afterName := m.file.Offset(e.firstLine, 1) + len(name) + len(m.sign)
	written, isFound := shortestFor(e, text[afterName:lineEnd(text, m.file.Offset(last, 1))])
	value := WrittenValue{Property: e.Property, IsSingle: e.isSingle, written: strings.TrimLeft(written, " \t\n")}
	value.End = afterName + len(written)
	value.Start = value.End - len(value.written)
	value.touchesName = value.Start == afterName
	return value, isFound
}

func isBlankOrComment(line string) bool {
	return isBlank(line) || strings.HasPrefix(strings.TrimSpace(line), "#")
}

// shortestFor drops any comment from what follows a property's name. YAML does not say where a value ends,
// so this asks the reader which " #" is the first that makes no difference.
func shortestFor(e entry, written string) (string, bool) {
	const mostTries = 20
	lastLine := strings.LastIndexByte(written, '\n') + 1
	var ends []int
	for end := lastLine; end < len(written) && len(ends) < mostTries; end++ {
		if strings.HasPrefix(written[end:], " #") {
			ends = append(ends, end)
		}
	}
	for _, end := range append(ends, len(written)) {
		shorter := strings.TrimRight(written[:end], " \t")
		if again, ok := readValue(shorter); ok && slices.Equal(again.Values, e.Values) {
			return shorter, true
		}
	}
	return "", false
}

// readValue reads what follows a property's name.
func readValue(written string) (entry, bool) {
	r := frontMatterReader{problems: new(diag.List), comments: new(comments)}
	r.readProperties("name: "+written+"\n", diag.Span{Line: 1})
	if len(r.written.entries) != 1 {
		return entry{}, false
	}
	return r.written.entries[0], true
}

func readsAs(written, words string) bool {
	again, ok := readValue(source.Cleaned(written))
	return ok && again.isSingle && again.Value() == valueWords(source.Cleaned(words))
}

// valueWords is how a property reads its text: trimmed, with one plain space for each run of any spaces.
func valueWords(words string) string { return strings.Join(strings.Fields(words), " ") }

// quotes returns the marks round the value, which may be none.
func (v WrittenValue) quotes() (opening, closing string) {
	for _, pair := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		inside, opens := strings.CutPrefix(v.written, pair[0])
		if opens && strings.HasSuffix(inside, pair[1]) && v.written != v.Property.Value() {
			return pair[0], pair[1]
		}
	}
	return "", ""
}

// Words bounds the bytes within any quotation marks. It fails if those are not the value's very words, as when it has escapes.
func (v WrittenValue) Words() (source.Extent, bool) {
	opening, closing := v.quotes()
	inside := v.written[len(opening) : len(v.written)-len(closing)]
	isPlain := !strings.Contains(inside, "\n") && valueWords(inside) == v.Property.Value()
	return source.Extent{Start: v.Start + len(opening), End: v.End - len(closing)}, isPlain
}

// Write returns the bytes that make a single value read as some words, in the old quotation marks if those will do.
// A value is one line, so a line end becomes a space.
func (v WrittenValue) Write(words string) string {
	words = withLineEndsAs(" ", strings.TrimSpace(words))
	if strings.ContainsFunc(words, unicode.IsControl) { // They are never printed, and some would make the file unreadable.
		words = source.Cleaned(words)
	}
	opening, closing := v.quotes()
	written := opening + words + closing
	// Other programs would take a bare "#c8372d" for a comment.
	if strings.HasPrefix(written, "#") || !readsAs(written, words) || !readsAs(written+" # a comment", words) {
		written = strconv.Quote(source.Cleaned(words))
	}
	if v.touchesName {
		return " " + written
	}
	return written
}
