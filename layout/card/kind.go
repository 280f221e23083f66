package card

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// kind is a kind of element: the key that makes one, and the other keys that it heeds.
type kind struct {
	key, heeds string
	parse      func(p *parser, el *element, spec *elementSpec, at scope) part
}

// The groups of keys that several kinds heed.
const (
	textKeys = " style font size min-size max-lines weight italic caps tracking leading align color"
	sizeKeys = " width height padding upside-down turn when each repeat over at shift"
	lineKeys = " thickness dashed"
	boxKeys  = sizeKeys + lineKeys + " fill border radius bleed"
)

func kinds() []kind {
	return []kind{
		{"text", textKeys + boxKeys + " valign", (*parser).text},
		{"list", textKeys + boxKeys + " label-style gap valign", (*parser).list},
		{"picture", boxKeys + " alt crop clean align color", (*parser).picture},
		{"write", textKeys + sizeKeys + lineKeys + " label-style lines alt", (*parser).write},
		{"boxes", textKeys + sizeKeys + lineKeys + " label label-style gap radius alt one-of", (*parser).boxes},
		{"frame", textKeys + boxKeys + " label-style alt", (*parser).frame},
		{"rule", sizeKeys + " color dashed bleed align", (*parser).rule},
		{"checker", sizeKeys + " color fill bleed align", (*parser).checker},
		{"space", " when", (*parser).space},
		{"ground", " when alt", (*parser).ground},
		{"row", textKeys + boxKeys + " gap valign", (*parser).row},
		{"stack", textKeys + boxKeys + " gap valign", (*parser).stack},
		{"panel", textKeys + boxKeys + " gap valign", (*parser).panel},
	}
}

// PartKinds has, for each key that says what a part is, the other keys that such a part may have.
func PartKinds() map[string][]string {
	all := map[string][]string{}
	for _, k := range kinds() {
		all[k.key] = strings.Fields(k.heeds)
	}
	return all
}

const noKind = "this part of the card does not say what it is"

// kindOf finds the one key that says what an element is, and refuses settings that would do nothing.
func (p *parser) kindOf(at scope) (kind, bool) {
	all := kinds()
	found := slices.DeleteFunc(kinds(), func(k kind) bool { return !p.keys.Has(at.key(k.key)) })
	switch {
	case len(found) == 0:
		var names []string
		for _, k := range all {
			names = append(names, k.key)
		}
		p.problems.Add(diag.Errorf(codeBadElement, p.keys.At(at.path), noKind).Hintf("give it one of %s", diag.Join(names, "or")))
		return kind{}, false
	case len(found) > 1:
		p.problems.Add(diag.Errorf(codeBadElement, p.keys.At(at.key(found[1].key)), "one part of a card cannot be both %s and %s", found[0].key, found[1].key).
			Hintf("start a new part with a line such as [[front]], or in a row with its own { }"))
		return kind{}, false
	}
	k := found[0]
	heeded := strings.Fields(k.heeds)
	for key := range strings.FieldsSeq(textKeys + boxKeys + " label label-style lines alt crop clean gap valign one-of") {
		if !slices.Contains(heeded, key) && p.keys.Has(at.key(key)) {
			p.problems.Add(diag.Errorf(codeBadElement, p.keys.At(at.key(key)), "%s does nothing beside %s", key, k.key).
				Hintf("%s takes %s", k.key, diag.Join(heeded, "and")))
		}
	}
	return k, true
}
