package carddesign

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"sync"

	"zinedeck/layout/card"
	"zinedeck/layout/tomlfile"
)

// setFile finds the parts of a set's file, from its text alone.
type setFile struct{ doc *tomlfile.Document }

var (
	partKinds = sync.OnceValue(card.PartKinds)
	kindKeys  = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(partKinds())) })
)

// part is the path of one in the file, such as "front[2].row[0]".
type part string

func (p part) key(name string) string { return string(p) + "." + name }

// kindOf is the key that says what a part is, or "" if it has none.
func (s setFile) kindOf(p part) string {
	for _, kind := range kindKeys() {
		if s.doc.Has(p.key(kind)) {
			return kind
		}
	}
	return ""
}

func isGroup(kind string) bool { return kind == "row" || kind == "stack" || kind == "panel" }

// value is that of the key that says what a part is.
func (s setFile) value(p part) string { return s.doc.Text(p.key(s.kindOf(p))) }

func (s setFile) partsIn(list string) (parts []part) {
	for i := range s.doc.Len(list) {
		parts = append(parts, part(tomlfile.Item(list, i)))
	}
	return parts
}

// listsOf returns the paths of the lists of parts in and on a part.
func (s setFile) listsOf(p part) (lists []string) {
	if kind := s.kindOf(p); isGroup(kind) {
		lists = append(lists, p.key(kind))
	}
	if s.doc.Len(p.key("over")) > 0 {
		lists = append(lists, p.key("over"))
	}
	return lists
}

// allIn returns the parts of some lists at any depth, each before those inside it.
func (s setFile) allIn(lists ...string) (all []part) {
	for _, list := range lists {
		for _, p := range s.partsIn(list) {
			all = append(append(all, p), s.allIn(s.listsOf(p)...)...)
		}
	}
	return all
}

// faces returns the paths of the set's front and back, and then those of its extra cards.
func (s setFile) faces() []string {
	faces := []string{"front", "back"}
	for _, extra := range s.partsIn("extra") {
		faces = append(faces, extra.key("front"), extra.key("back"))
	}
	return faces
}

// around returns the part that holds another, if any does, and the name of the list that it is in.
func around(p part) (holder part, list string) {
	whole, _, _ := tomlfile.CutItem(string(p))
	path, list := tomlfile.CutKey(whole)
	if list == "front" || list == "back" {
		return "", list
	}
	return part(path), list
}

func (s setFile) extraName(index int) string {
	return cmp.Or(s.doc.Text(tomlfile.Item("extra", index)+".name"), "Extra "+strconv.Itoa(index+1))
}

// printedPaths returns the settings of a part that put words or a picture on the card.
func (s setFile) printedPaths(p part) (paths []string) {
	for _, key := range []string{"text", "picture", "write", "frame", "boxes", "label"} {
		if s.doc.Has(p.key(key)) {
			paths = append(paths, p.key(key))
		}
	}
	for _, pair := range s.partsIn(p.key("list")) {
		for _, cell := range s.partsIn(string(pair)) {
			paths = append(paths, string(cell))
		}
	}
	return paths
}

// isDeck reports whether the set has a card for each playing card or roll.
func (s setFile) isDeck() bool { return s.doc.Has("cards") || s.doc.Has("deck") }

// isPlayingCards reports whether it names no deck but the usual one.
func (s setFile) isPlayingCards() bool { return s.doc.Has("cards") && !s.doc.Has("deck") }
