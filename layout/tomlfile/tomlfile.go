// Package tomlfile reads settings files into structs, and reports every fault
// in a designer's words, at its line.
package tomlfile

import (
	"reflect"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

const (
	// codeSyntax is a line that is not TOML.
	codeSyntax diag.Code = "toml-syntax"
	// codeUnknown is a setting that does not exist, or not under that heading.
	codeUnknown diag.Code = "unknown-setting"
	// codeRepeated is a setting or heading that is given twice.
	codeRepeated diag.Code = "repeated-setting"
)

// Decode sets the fields of *into that the file mentions, and leaves the rest.
//
// Fields are named by `toml:"name"` tags; embedded structs are flattened. An
// encoding.TextUnmarshaler reads any single value. One value may stand for a
// list of one. A list replaces what was there, whereas maps and pointers are
// copied and then added to, so defaults may be shared. Every file may give
// "format", whether or not T has such a field.
func Decode[T any](f *source.File, into *T) (Keys, diag.List) { return DecodeUpTo(1, f, into) }

// DecodeUpTo is Decode for a kind of file that has formats from 1 to newest.
func DecodeUpTo[T any](newest int, f *source.File, into *T) (Keys, diag.List) {
	file := read(f)
	root := file.root
	target := reflect.ValueOf(into).Elem()
	keys := Keys{file: f.Path, spans: map[string]diag.Span{}, lines: map[string][]diag.Span{}, strays: map[diag.Span]string{}}
	d := decoder{root: target.Type(), keys: keys, problems: file.problems}
	if given := root.fields["format"]; given != nil {
		number, err := strconv.Atoi(given.text)
		if err == nil && number > newest {
			return d.keys, diag.List{diag.Errorf(diag.NewerFormat, given.at,
				"this file is in format %d, and this zinedeck reads nothing newer than format %d", number, newest).
				Hintf("install a newer zinedeck")}
		}
		d.keys.format = number
		if err != nil || number < 1 {
			d.keys.format = 0
			d.problems.Add(diag.Errorf(diag.BadSetting, given.at, "format is the version of this kind of file, not a size or a style").
				Hintf("write format = %d", newest))
			root.remove("format")
		}
	}
	d.decode(root, target, "")
	return d.keys, d.problems
}
