package tomlfile

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

// mostSyntaxErrors is where we conclude that a file is not TOML at all.
const mostSyntaxErrors = 20

// value is a table, a list or a single value of the file.
type value struct {
	// kind is Table, Array, or the kind of a single value.
	kind      unstable.Kind
	at, keyAt diag.Span
	text      string
	// lines has the place of each line of a string that is not all on one.
	lines  []diag.Span
	items  []*value
	fields map[string]*value
	// names are the keys of fields, in the file's order.
	names []string
	// headed is set once a [heading] has named this table or list.
	headed bool
	// written is the bytes of the value, brackets included, and setting those of its key and the value. A headed table is
	// written from its heading to its last setting. One that is only implied, by a dot in a key or a heading, has neither.
	written, setting source.Extent
}

func newTable(at diag.Span) *value {
	return &value{kind: unstable.Table, at: at, keyAt: at, fields: map[string]*value{}}
}

func (v *value) add(name string, field *value) *value {
	v.fields[name] = field
	v.names = append(v.names, name)
	return field
}

func (v *value) remove(name string) {
	delete(v.fields, name)
	v.names = slices.DeleteFunc(v.names, func(other string) bool { return other == name })
}

// reader builds the tree. Offsets are bytes from the start of the file.
type reader struct {
	text          string
	root, current *value
	problems      diag.List
	// base is where the parser last started.
	base    int
	locator *source.Locator
	// cursor is the last place located.
	cursor diag.Span
	// literals are the single values so far.
	literals []Literal
	// mentions are the parts of the keys so far, those of headings included.
	mentions []mention
}

// mention is one place at which a table's field is named.
type mention struct {
	source.Extent
	table *value
	name  string
}

// read reads what it can: after a line that is not TOML it goes on with the next setting.
func read(f *source.File) *reader {
	start := diag.Span{File: f.Path, Line: 1, Column: 1}
	r := &reader{text: f.Text, root: newTable(start), locator: f.Locator(), cursor: start}
	r.current = r.root
	data := withoutFence(f.Text)
	var parser unstable.Parser
	for range mostSyntaxErrors {
		parser.Reset(data[r.base:])
		for parser.NextExpression() {
			r.expression(parser.Expression())
		}
		var fault *unstable.ParserError
		if !errors.As(parser.Error(), &fault) {
			break
		}
		// The highlight is a slice of data, so its capacity gives its place.
		offset := min(max(cap(data)-cap(fault.Highlight), r.base), len(data))
		if offset == len(data) {
			offset = max(len(strings.TrimRight(r.text, " \t\n")), r.base)
		}
		lineStart := strings.LastIndexByte(r.text[:offset], '\n') + 1
		line, _, _ := strings.Cut(r.text[lineStart:], "\n")
		if r.problems == nil || !continuesConflict(line) {
			r.problems.Add(explain(fault.Message, line, offset-lineStart, r.span(offset)))
		}
		if strings.HasPrefix(strings.TrimSpace(line), "[") {
			// What follows a broken heading belongs to no table that we know.
			r.current = newTable(r.cursor)
		}
		r.base = r.nextSetting(lineStart + len(line))
	}
	return r
}

// continuesConflict reports whether a line is the middle or the end of a merge's marks, whose start has been reported.
func continuesConflict(line string) bool {
	return strings.HasPrefix(line, "=======") || strings.HasPrefix(line, ">>>>>>>")
}

// withoutFence makes comments of the "```toml" and "```" that were copied along with a file.
func withoutFence(text string) []byte {
	data, last := []byte(text), strings.LastIndex(text, "\n```")
	if strings.HasPrefix(text, "```") && last >= 0 && strings.TrimSpace(text[last:]) == "```" {
		data[0], data[last+1] = '#', '#'
	}
	return data
}

// nextSetting finds the first line after offset that starts a setting or a heading.
func (r *reader) nextSetting(offset int) int {
	for line := range strings.Lines(r.text[offset:]) {
		if startsSetting(line) {
			break
		}
		offset += len(line)
	}
	return offset
}

func startsSetting(line string) bool {
	line = strings.TrimSpace(line)
	name, _, found := strings.Cut(line, "=")
	if strings.HasPrefix(line, "[") {
		name, _, found = strings.Cut(strings.TrimLeft(line, "["), "]")
	}
	return found && isBareKey(strings.TrimSpace(name))
}

func isBareKey(name string) bool {
	return name != "" && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789_-.") == ""
}

func (r *reader) span(offset int) diag.Span {
	r.cursor = r.locator.At(offset)
	return r.cursor
}

func (r *reader) spanOf(n *unstable.Node) diag.Span { return r.span(r.extentOf(n).Start) }

// extentOf bounds a node in the file. The parser counts from where it last started.
func (r *reader) extentOf(n *unstable.Node) source.Extent {
	start := r.base + int(n.Raw.Offset)
	return source.Extent{Start: start, End: start + int(n.Raw.Length)}
}

func (r *reader) expression(n *unstable.Node) {
	if n.Kind == unstable.KeyValue {
		r.current.written.End = r.setting(r.current, n)
		return
	}
	parent, name, at := r.descend(r.root, n)
	known := parent.fields[name]
	r.current = newTable(at)
	r.current.headed = true
	switch {
	case known == nil && n.Kind == unstable.Table:
		parent.add(name, r.current)
	case known == nil:
		parent.add(name, &value{kind: unstable.Array, at: at, keyAt: at, headed: true, items: []*value{r.current}})
	case n.Kind == unstable.ArrayTable && known.kind == unstable.Array && known.headed:
		known.items = append(known.items, r.current)
	case n.Kind == unstable.Table && known.kind == unstable.Table && !known.headed:
		r.current, known.headed = known, true
	default:
		r.repeated(name, at, known)
	}
	key := n.Key()
	key.Next()
	r.current.written = source.LineAround(r.text, r.extentOf(key.Node()).Start)
}

// descend follows all but the last part of a dotted key, making tables as it goes.
func (r *reader) descend(table *value, n *unstable.Node) (parent *value, name string, at diag.Span) {
	for parts := n.Key(); parts.Next(); {
		name, at = string(parts.Node().Data), r.spanOf(parts.Node())
		r.mentions = append(r.mentions, mention{r.extentOf(parts.Node()), table, name})
		if parts.IsLast() {
			break
		}
		switch next := table.fields[name]; {
		case next == nil:
			table = table.add(name, newTable(at))
		case next.kind == unstable.Table:
			table = next
		case next.kind == unstable.Array && next.headed:
			table = next.items[len(next.items)-1]
		default:
			r.repeated(name, at, next)
			table = newTable(at)
		}
	}
	return table, name, at
}

// setting returns the offset at which it ends.
func (r *reader) setting(table *value, n *unstable.Node) int {
	whole := r.extentOf(n)
	parent, name, at := r.descend(table, n)
	if known := parent.fields[name]; known != nil {
		r.repeated(name, at, known)
		return whole.End
	}
	keyEnd := whole.Start
	for parts := n.Key(); parts.Next(); {
		keyEnd = r.extentOf(parts.Node()).End
	}
	field := parent.add(name, r.value(n.Value(), at, keyEnd))
	field.keyAt = at
	field.setting = whole
	return whole.End
}

// value converts a node, which is the first to be written after an offset. The parser gives a list no place, so its place is near.
func (r *reader) value(n *unstable.Node, near diag.Span, after int) *value {
	start := pastSeparators(r.text, after)
	done := start + len("[")
	var v *value
	switch n.Kind {
	case unstable.Array:
		v = &value{kind: unstable.Array, at: near}
		for items := n.Children(); items.Next(); {
			item := r.value(items.Node(), r.cursor, done)
			// A list within a list has no key to stand by, so it takes its first item's place.
			if item.kind == unstable.Array && len(item.items) > 0 {
				item.at = item.items[0].at
			}
			v.items = append(v.items, item)
			done = item.written.End
		}
	case unstable.InlineTable:
		v = newTable(r.spanOf(n))
		for fields := n.Children(); fields.Next(); {
			done = r.setting(v, fields.Node())
		}
	default:
		return r.single(n)
	}
	v.written = source.Extent{Start: start, End: pastSeparators(r.text, done) + len("]")}
	return v
}

// pastSeparators finds the next value or bracket from an offset. The parser tells where values are, but not brackets.
func pastSeparators(text string, offset int) int {
	for offset < len(text) && strings.IndexByte(" \t\r\n,=#", text[offset]) >= 0 {
		if text[offset] == '#' {
			offset = source.LineAround(text, offset).End
		} else {
			offset++
		}
	}
	return offset
}

func (r *reader) single(n *unstable.Node) *value {
	literal := Literal{Extent: r.extentOf(n), Text: string(n.Data), IsString: n.Kind == unstable.String}
	literal.written = literal.Of(r.text)
	r.literals = append(r.literals, literal)
	single := &value{kind: n.Kind, at: r.spanOf(n), text: literal.Text, written: literal.Extent}
	for _, offset := range literal.lineStarts() {
		single.lines = append(single.lines, r.locator.At(offset))
	}
	return single
}

func (r *reader) repeated(name string, at diag.Span, first *value) {
	advice := "keep one of them"
	if first.headed {
		advice = "move these settings under it, and delete this heading"
	}
	r.problems.Add(diag.Errorf(codeRepeated, at, "%q is given twice", name).Hintf("the first is on %s; %s", diag.Line(first.keyAt), advice))
}
