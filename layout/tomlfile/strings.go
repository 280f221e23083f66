package tomlfile

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Strings returns the path of each string, with a list's items in their order. It leaves out one that no path leads to,
// which is so where a key has a point in it.
func (d *Document) Strings() []string {
	return slices.DeleteFunc(d.root.strings(""), func(path string) bool { return !d.Has(path) })
}

func (v *value) strings(path string) (paths []string) {
	if v.kind == unstable.String {
		return []string{path}
	}
	for i, item := range v.items {
		paths = append(paths, item.strings(Item(path, i))...)
	}
	for _, name := range v.names {
		paths = append(paths, v.fields[name].strings(strings.TrimPrefix(path+"."+name, "."))...)
	}
	return paths
}
