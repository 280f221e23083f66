package carddesign

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/tomlfile"
)

// The keys whose values are words even if they look like numbers, and those that are true or false.
var (
	wordKeys   = strings.Fields("title name text write frame label alt picture ground when each cards color fill border font")
	switchKeys = strings.Fields("italic crop clean dashed bleed upside-down box")
)

var plainNumber = lazy.Pattern(`^(0|[1-9]\d{0,8})(\.\d+)?$`)

// write changes a setting. A blank value takes it out, unless it says what its part is, or is an entry of a list.
func (d *Design) write(path, value string) {
	holder, key := tomlfile.CutKey(path)
	_, _, isEntry := tomlfile.CutItem(path)
	isWords := isEntry || slices.Contains(wordKeys, key)
	if !isWords {
		value = strings.TrimSpace(value)
	}
	switch {
	case value == "" && !isEntry && partKinds()[key] == nil:
		d.keepError(d.doc.Remove(path))
	case slices.Contains(switchKeys, key):
		d.keepError(d.doc.Set(path, strconv.FormatBool(value == "true")))
	case !isWords && plainNumber().MatchString(value):
		d.keepError(d.doc.Set(path, value))
	default:
		d.keepError(d.doc.SetText(path, value))
	}
	if key == "size" && holder != "" {
		d.keepLeastSizeBelow(part(holder))
	}
}

// keepLeastSizeBelow takes out a min-size that a part's size has gone under, which would be an error.
func (d *Design) keepLeastSizeBelow(p part) {
	size, sizeErr := strconv.ParseFloat(d.doc.Text(p.key("size")), 64)
	least, leastErr := strconv.ParseFloat(d.doc.Text(p.key("min-size")), 64)
	if sizeErr == nil && leastErr == nil && least > size {
		d.keepError(d.doc.Remove(p.key("min-size")))
	}
}

// add puts a part at the end of a list.
func (d *Design) add(list string, settings ...setting) {
	wasBlank := d.isBlank(list)
	d.keepError(d.doc.Append(list, settings...))
	if wasBlank {
		d.keepError(d.doc.Remove(tomlfile.Item(list, 0)))
	}
}

// insert puts a part before the one with an index.
func (d *Design) insert(list string, index int, settings ...setting) {
	d.add(list, settings...)
	for i := d.doc.Len(list) - 2; i >= index; i-- {
		d.keepError(d.doc.Swap(list, i))
	}
}

// remove takes out a part, with all that is in and on it. A front must have a part, so its last one leaves a space.
func (d *Design) remove(p part) {
	list, _, _ := tomlfile.CutItem(string(p))
	if strings.HasSuffix(list, "front") && d.doc.Len(list) == 1 {
		d.keepError(d.doc.Append(list, text("space", "fill")))
	}
	d.keepError(d.doc.Remove(string(p)))
}

// empty takes out what a part shows. If others lie on top of it, its place stays for them.
func (d *Design) empty(p part) {
	if d.doc.Len(p.key("over")) == 0 {
		d.remove(p)
		return
	}
	kind := d.kindOf(p)
	for _, key := range append(slices.Clone(partKinds()[kind]), kind) {
		if !slices.Contains(partKinds()["text"], key) {
			d.keepError(d.doc.Remove(p.key(key)))
		}
	}
	d.keepError(d.doc.SetText(p.key("text"), ""))
}
