package collect

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/resolve"
)

// gallery finds pictures and cards in a zine, and remembers them. A fork may set a picture again later, when zine is nil.
type gallery struct {
	zine  *resolve.Zine
	found map[pictureKey]art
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
