package tomlfile

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2/unstable"

	"zinedeck/layout/diag"
)

// fieldSet is a struct's settings by name.
type fieldSet map[string]reflect.StructField

// fieldSets caches a fieldSet for each reflect.Type: a card file has dozens of tables of one type.
var fieldSets sync.Map

func fieldsOf(structure reflect.Type) fieldSet {
	if cached, found := fieldSets.Load(structure); found {
		return cached.(fieldSet)
	}
	fields := fieldSet{}
	for field := range structure.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if name != "" && name != "-" && field.IsExported() {
			fields[name] = field
		}
		if name != "" || !field.Anonymous || field.Type.Kind() != reflect.Struct {
			continue
		}
		for innerName, inner := range fieldsOf(field.Type) {
			if _, shadowed := fields[innerName]; !shadowed {
				inner.Index = slices.Concat(field.Index, inner.Index)
				fields[innerName] = inner
			}
		}
	}
	fieldSets.Store(structure, fields)
	return fields
}

func (s fieldSet) names() []string { return slices.Sorted(maps.Keys(s)) }

// unknown reports a name that the table at path does not have.
func unknown(name string, v *value, path string, fields fieldSet, root reflect.Type) diag.Diagnostic {
	what, where := "setting", ""
	if v.headed || v.kind == unstable.Table {
		what = "heading"
	}
	if path != "" {
		where = " under [" + withoutIndexes(path) + "]"
	}
	problem := diag.Errorf(codeUnknown, v.keyAt, "there is no %s %q%s", what, name, where)
	nearest, home := diag.DidYouMean(name, fields.names()), homeOf(name, root)
	if nearest == "" && home == "" {
		return problem.Hintf("the choices are %s", diag.Join(fields.names(), "and"))
	}
	return problem.Hintf("%s", home).Hintf("%s", nearest)
}

const atTheTop = "move it to the top of the file, above the first [heading]"

func belongsAtTop(name string, root reflect.Type) bool {
	if root.Kind() != reflect.Struct {
		return false
	}
	_, found := fieldsOf(root)[name]
	return found || name == "format"
}

// homeOf says where a setting belongs. A line added at the foot of a file
// falls under its last heading, which surprises everyone once.
func homeOf(name string, root reflect.Type) string {
	if root.Kind() != reflect.Struct {
		return ""
	}
	if belongsAtTop(name, root) {
		return atTheTop
	}
	top := fieldsOf(root)
	var homes []string
	for _, heading := range top.names() {
		inner, written := top[heading].Type, "["+heading+"]"
		if inner.Kind() == reflect.Slice {
			written = "[" + written + "]"
		}
		for inner.Kind() == reflect.Slice || inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		if inner.Kind() != reflect.Struct {
			continue
		}
		if _, found := fieldsOf(inner)[name]; found {
			homes = append(homes, written)
		}
	}
	if len(homes) == 0 {
		return ""
	}
	return "it belongs under the heading " + diag.Join(homes, "or")
}
