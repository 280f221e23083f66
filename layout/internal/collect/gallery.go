package collect

import (
	"cmp"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/resolve"
)

// codeNoAlt is a picture with no words for a screen reader.
const codeNoAlt diag.Code = "no-alt-text"

// gallery finds pictures and cards in a zine, and remembers them. A fork may set a picture again later, when zine is nil.
type gallery struct {
	zine     *resolve.Zine
	found    map[pictureKey]art
	problems *diag.List
}

type pictureKey struct {
	name string
	at   diag.Span
}

func (g *gallery) find(ref *doc.Picture) art {
	key := pictureKey{ref.Name, ref.Source}
	if g.zine != nil {
		g.found[key] = art{card: g.zine.Card(ref), picture: g.zine.Picture(ref)}
	}
	return g.found[key]
}

// findArt takes a picture unless it is missing, and reports it if it has nothing to stand as its alt text.
func (g *gallery) findArt(ref *doc.Picture, caption doc.Text) (art, bool) {
	found := g.find(ref)
	if face := found.card; face != nil {
		return art{card: face, Size: ref.Turn.Bounds(face.Size), turn: ref.Turn, at: ref.Source}, true
	}
	loaded := found.picture
	if loaded == nil {
		return art{}, false
	}
	alt := cmp.Or(ref.Alt, loaded.Title, caption.String())
	if alt == "" {
		// A pasted picture's name is its kind, and then all of its bytes.
		alt = ref.Name
		if strings.HasPrefix(alt, "data:") {
			alt, _, _ = strings.Cut(alt, ";")
		}
		g.problems.Add(diag.Warningf(codeNoAlt, ref.Source, "the picture %q has no alt text for screen readers", alt).
			HintEither("add a bar and a few words after its name, as in ![["+alt+"|what it shows]]", "click the picture, and say what it shows"))
	}
	return art{picture: loaded, Size: ref.Turn.Bounds(loaded.Size), turn: ref.Turn, alt: alt, at: ref.Source}, true
}
