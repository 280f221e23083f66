package tomlfile

import (
	"encoding"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"zinedeck/layout/diag"
)

// decoder copies the tree into Go values.
type decoder struct {
	root     reflect.Type
	keys     Keys
	problems diag.List
}

// decode reports whether v was of a kind that target can take.
func (d *decoder) decode(v *value, target reflect.Value, path string) bool {
	d.keys.spans[path] = v.at
	if v.lines != nil {
		d.keys.lines[path] = v.lines
	}
	single := v.isSingle()
	reader, readsText := target.Addr().Interface().(encoding.TextUnmarshaler)
	switch kind := target.Kind(); {
	case kind == reflect.Pointer:
		fresh := reflect.New(target.Type().Elem())
		if !target.IsNil() {
			fresh.Elem().Set(target.Elem())
		}
		if !d.decode(v, fresh.Elem(), path) {
			return false
		}
		target.Set(fresh)
	case readsText && single:
		return d.text(v, target, reader)
	case kind == reflect.Slice:
		d.list(v, target, path)
	case kind == reflect.Array && len(v.items) == target.Len():
		for i, item := range v.items {
			d.decode(item, target.Index(i), indexed(path, i))
		}
	case kind == reflect.Map && v.kind == unstable.Table:
		d.mapping(v, target, path)
	case kind == reflect.Struct && v.kind == unstable.Table && len(fieldsOf(target.Type())) > 0:
		d.structure(v, target, path)
	case single && setSingle(v, target):
	default:
		d.mismatch(v, target.Type(), readsText, path)
		return false
	}
	return true
}

// text leaves target as it was if the text is refused.
func (d *decoder) text(v *value, target reflect.Value, reader encoding.TextUnmarshaler) bool {
	before := reflect.New(target.Type()).Elem()
	before.Set(target)
	err := reader.UnmarshalText([]byte(v.text))
	if err != nil {
		target.Set(before)
		d.problems.Add(diag.Errorf(diag.BadSetting, v.at, "%v", err))
	}
	return err == nil
}

func (d *decoder) list(v *value, target reflect.Value, path string) {
	items := v.items
	if v.kind != unstable.Array {
		items = []*value{v}
	}
	list := reflect.MakeSlice(target.Type(), len(items), len(items))
	for i, item := range items {
		d.decode(item, list.Index(i), indexed(path, i))
	}
	target.Set(list)
}

func (d *decoder) mapping(v *value, target reflect.Value, path string) {
	merged := reflect.MakeMap(target.Type())
	for key, element := range target.Seq2() {
		merged.SetMapIndex(key, element)
	}
	for _, name := range v.names {
		if belongsAtTop(name, d.root) {
			d.keys.strays[v.fields[name].at] = dotted(path, name)
		}
		key := reflect.ValueOf(name).Convert(target.Type().Key())
		element := reflect.New(target.Type().Elem()).Elem()
		if before := merged.MapIndex(key); before.IsValid() {
			element.Set(before)
		}
		if d.decode(v.fields[name], element, dotted(path, name)) {
			merged.SetMapIndex(key, element)
		}
	}
	target.Set(merged)
}

func (d *decoder) structure(v *value, target reflect.Value, path string) {
	fields := fieldsOf(target.Type())
	for _, name := range v.names {
		if field, known := fields[name]; known {
			d.decode(v.fields[name], target.FieldByIndex(field.Index), dotted(path, name))
		} else if path != "" || name != "format" {
			d.problems.Add(unknown(name, v.fields[name], path, fields, d.root))
		}
	}
}

// setSingle is lenient where the meaning is plain: "20" is a number, and 2 is a label.
func setSingle(v *value, target reflect.Value) bool {
	number, isNumber := parseNumber(v.text)
	isWhole := isNumber && number == math.Trunc(number) && math.Abs(number) <= math.MaxInt32
	truth, isTruth := parseBool(v.text)
	switch {
	case target.Kind() == reflect.String:
		target.SetString(v.text)
	case target.Kind() == reflect.Bool && isTruth:
		target.SetBool(truth)
	case target.CanFloat() && isNumber:
		target.SetFloat(number)
	case target.CanInt() && isWhole && !target.OverflowInt(int64(number)):
		target.SetInt(int64(number))
	case target.CanUint() && isWhole && number >= 0 && !target.OverflowUint(uint64(number)):
		target.SetUint(uint64(number))
	default:
		return false
	}
	return true
}

func parseNumber(text string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(text), "_", ""), 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

func parseBool(text string) (truth, known bool) {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

func (d *decoder) mismatch(v *value, wanted reflect.Type, readsText bool, path string) {
	name := withoutIndexes(path)
	zero := reflect.Zero(wanted)
	var expected string
	switch kind := wanted.Kind(); {
	case readsText, kind == reflect.String:
		expected = `one value in "quotes"`
	case kind == reflect.Bool:
		expected = "true or false"
	case zero.CanFloat():
		expected = "a number"
	case zero.CanInt(), zero.CanUint():
		expected = "a whole number of ordinary size"
	case kind == reflect.Array:
		expected = "a list of " + diag.Count(wanted.Len(), "value") + " in square brackets"
	default:
		expected = "settings of its own, on the lines under a heading [" + name + "]"
	}
	given := strconv.Quote(v.text)
	switch v.kind {
	case unstable.Table:
		given = "a group of settings"
	case unstable.Array:
		given = "a list of " + strconv.Itoa(len(v.items))
	}
	d.problems.Add(diag.Errorf(diag.BadSetting, v.at, "%s takes %s, not %s", name, expected, given))
}

func indexed(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

func dotted(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}

// withoutIndexes turns "front[2].text" into "front.text", as a designer would write it.
func withoutIndexes(path string) string {
	before, rest, found := strings.Cut(path, "[")
	if !found {
		return path
	}
	_, after, _ := strings.Cut(rest, "]")
	return before + withoutIndexes(after)
}
