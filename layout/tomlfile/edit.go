package tomlfile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"zinedeck/layout/source"
)

// ErrUneditable is an edit that the file has no place for, or that its way of writing that place does not allow.
// The document is then as it was.
var ErrUneditable = errors.New("the file is written in a way that this edit cannot follow")

// Setting is a key with its value, as TOML has that.
type Setting struct{ Key, Written string }

func (s Setting) String() string { return asKey(s.Key) + " = " + s.Written }

func asKey(name string) string {
	if bareKey.MatchString(name) {
		return name
	}
	return Quote(name)
}

func asHeading(path string) string {
	keys := strings.Split(path, ".")
	for i, key := range keys {
		keys[i] = asKey(key)
	}
	return strings.Join(keys, ".")
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// splice is some bytes of the text, and what takes their place.
type splice struct {
	source.Extent
	with string
}

func insertion(offset int, text string) splice {
	return splice{source.Extent{Start: offset, End: offset}, text}
}

// apply makes splices that do not overlap, and reads the text again.
func (d *Document) apply(splices ...splice) error {
	slices.SortStableFunc(splices, func(a, b splice) int { return a.Start - b.Start })
	var text strings.Builder
	done := 0
	for _, s := range splices {
		text.WriteString(d.text[done:max(s.Start, done)] + s.with)
		done = max(s.End, done)
	}
	edited, isTOML := Open(text.String() + d.text[done:])
	if !isTOML {
		return ErrUneditable
	}
	*d = *edited
	return nil
}

// SetText makes a setting a string. One that is a string already keeps its kind of quotation marks.
func (d *Document) SetText(path, text string) error {
	v := d.find(path)
	if v == nil || v.kind != unstable.String {
		return d.Set(path, Quote(text))
	}
	literal := d.literals[slices.IndexFunc(d.literals, func(l Literal) bool { return l.Extent == v.written })]
	old, with := literal.Rewrite(text)
	return d.apply(splice{old, with})
}

// Rename gives a setting or a heading another name, wherever the file names it.
func (d *Document) Rename(path, name string) error {
	heading, old := CutKey(path)
	var splices []splice
	for _, m := range d.mentions {
		if m.table == d.find(heading) && m.name == old {
			splices = append(splices, splice{m.Extent, asKey(name)})
		}
	}
	return d.apply(splices...)
}

// Set changes or adds a setting. Written is the value as TOML has it. A heading that is in no list is added if need be.
func (d *Document) Set(path, written string) error {
	if v := d.find(path); v != nil {
		return d.replace(v, written)
	}
	heading, key := CutKey(path)
	return d.add(heading, Setting{key, written})
}

func (d *Document) replace(v *value, written string) error {
	if !v.isSingle() && !v.isBracketed() {
		return ErrUneditable
	}
	return d.apply(splice{v.written, written})
}

func (d *Document) add(heading string, s Setting) error {
	table, setting := d.find(heading), s.String()
	switch {
	case table == nil && !strings.Contains(heading, "["):
		return d.apply(d.lineAfter(len(d.text), "\n["+asHeading(heading)+"]\n"+setting))
	case table == nil, table.kind != unstable.Table:
		return ErrUneditable
	case table.isBracketed():
		end := table.lastSettingEnd()
		if end == 0 {
			return d.apply(insertion(table.written.Start+len("{"), " "+setting+" "))
		}
		return d.apply(insertion(end, ", "+setting))
	case table == d.root && table.written.End == 0:
		return d.apply(insertion(0, setting+"\n"))
	case table == d.root, table.headed:
		return d.apply(d.lineAfter(table.written.End, setting))
	case bareKey.MatchString(heading) && table.lastSettingEnd() > 0:
		return d.apply(d.lineAfter(table.lastSettingEnd(), heading+"."+setting))
	}
	return ErrUneditable
}

// lastSettingEnd is 0 for a table that has none.
func (v *value) lastSettingEnd() (end int) {
	for _, field := range v.fields {
		end = max(end, field.setting.End)
	}
	return end
}

// Remove takes out a setting or a list's item, if it is there. Comments that have lines of their own stay.
func (d *Document) Remove(path string) error {
	v := d.find(path)
	around, _, isItem := CutItem(path)
	if !isItem {
		around, _ = CutKey(path)
	}
	switch {
	case v == nil:
		return nil
	case v.headed:
		return d.apply(d.sectionRemovals(v)...)
	case isItem && d.find(around) == v:
		return d.Remove(around)
	case isItem:
		return d.apply(d.entryRemoval(v.written))
	case v.setting.End == 0:
		return ErrUneditable
	}
	return d.apply(d.entryRemoval(v.setting))
}

// sectionRemovals take out each heading at and below a value, its settings, and the blank line that set them apart.
func (d *Document) sectionRemovals(v *value) (splices []splice) {
	for _, section := range v.sections() {
		lines := d.wholeLines(section.written)
		if strings.HasSuffix(d.text[:lines.Start], "\n\n") && (lines.End == len(d.text) || d.text[lines.End] == '\n') {
			lines.Start--
		}
		splices = append(splices, splice{lines, d.commentLines(section.written)})
	}
	return splices
}

// entryRemoval takes out a setting or an item with one comma, or with its lines if it has those to itself.
func (d *Document) entryRemoval(entry source.Extent) splice {
	before, after := strings.TrimRight(d.text[:entry.Start], " \t"), strings.TrimLeft(d.text[entry.End:], " \t")
	switch {
	case d.hasOwnLines(entry):
		return splice{d.wholeLines(entry), d.commentLines(entry)}
	case strings.HasPrefix(after, ","):
		entry.End = len(d.text) - len(strings.TrimLeft(after[1:], " \t"))
	case strings.HasSuffix(before, ","):
		entry.Start = len(before) - len(",")
	}
	return splice{entry, ""}
}

// Append adds a table to the end of a list of them, and starts the list if there is none.
func (d *Document) Append(list string, settings ...Setting) error {
	written := make([]string, len(settings))
	for i, setting := range settings {
		written[i] = setting.String()
	}
	inline := "{ " + strings.Join(written, ", ") + " }"
	section := "\n[[" + indexes.ReplaceAllString(list, "") + "]]\n" + strings.Join(written, "\n")
	v := d.find(list)
	switch {
	case v == nil && bareKey.MatchString(list):
		return d.apply(d.lineAfter(len(d.text), section))
	case v == nil:
		return d.Set(list, "["+inline+"]")
	case v.kind != unstable.Array:
		return ErrUneditable
	case v.headed:
		return d.apply(d.lineAfter(v.allSections().End, section))
	case len(v.items) == 0:
		return d.apply(insertion(v.written.Start+len("["), inline))
	}
	last := v.items[len(v.items)-1].written
	if !d.hasOwnLines(last) {
		return d.apply(insertion(last.End, ", "+inline))
	}
	indent := d.text[d.wholeLines(last).Start:last.Start]
	if strings.HasPrefix(strings.TrimLeft(d.text[last.End:], " \t"), ",") {
		return d.apply(d.lineAfter(last.End, indent+inline+","))
	}
	return d.apply(insertion(last.End, ","), d.lineAfter(last.End, indent+inline))
}

var indexes = regexp.MustCompile(`\[\d+\]`)

// allSections reaches from the first heading at or below a value to the end of the last one's settings.
func (v *value) allSections() source.Extent {
	all := source.Extent{Start: v.sections()[0].written.Start}
	for _, section := range v.sections() {
		all.End = max(all.End, section.written.End)
	}
	return all
}

// Swap exchanges an item of a list with the next. Each takes along the comments right above it and beside it.
func (d *Document) Swap(list string, index int) error {
	a, b := d.find(Item(list, index)), d.find(Item(list, index+1))
	if a == nil || b == nil {
		return ErrUneditable
	}
	exchange := func(x, y source.Extent) []splice { return []splice{{x, y.Of(d.text)}, {y, x.Of(d.text)}} }
	first, second := a.written, b.written
	if a.headed {
		if !d.isInOnePiece(a) || !d.isInOnePiece(b) {
			return ErrUneditable
		}
		first, second = a.allSections(), b.allSections()
	} else if !d.hasOwnLines(first) || !d.hasOwnLines(second) {
		return d.apply(exchange(first, second)...)
	}
	return d.apply(slices.Concat(
		exchange(d.withCommentsAbove(first), d.withCommentsAbove(second)),
		exchange(d.remarkAfter(first.End), d.remarkAfter(second.End)))...)
}

// isInOnePiece reports whether no heading of another value lies among a value's own.
func (d *Document) isInOnePiece(v *value) bool {
	whole := v.allSections()
	isOutside := func(s *value) bool { return s.written.Start < whole.Start || s.written.Start >= whole.End }
	return len(slices.DeleteFunc(d.root.sections(), isOutside)) == len(v.sections())
}
