package frame

import (
	"fmt"
	"strings"

	"zinedeck/layout/geom"
)

// Dump writes the page as text, a line for each item, with positions in points.
// A picture takes one line however many paths it has. Golden tests compare dumps.
func (p *Page) Dump() string {
	var out strings.Builder
	box := func(r geom.Rect) string {
		return fmt.Sprintf("%s,%s %s×%s", r.X.Number(geom.Pt), r.Y.Number(geom.Pt), r.W.Number(geom.Pt), r.H.Number(geom.Pt))
	}
	fmt.Fprintf(&out, "page %s %s\n", p.Label, box(p.Size.Rect()))
	var art geom.Rect
	endArt := func() {
		if art != (geom.Rect{}) {
			fmt.Fprintf(&out, "  art   %s\n", box(art))
			art = geom.Rect{}
		}
	}
	for placed := range Walk(p.Items) {
		if placed.Purpose == Artwork {
			art = art.Union(placed.Bounds())
			continue
		}
		endArt()
		switch item := placed.Item.(type) {
		case *Text:
			at, role := placed.Transform.Apply(item.Origin), "-"
			if placed.Tag != nil {
				role = placed.Tag.Role.String()
			}
			fmt.Fprintf(&out, "  text  %s,%s %s %s %s %q\n", at.X.Number(geom.Pt), at.Y.Number(geom.Pt), role, item.Font.Name, item.Size, item.Text)
		case *Path:
			fmt.Fprintf(&out, "  path  %s\n", box(placed.Bounds()))
		case *Image:
			fmt.Fprintf(&out, "  image %s\n", box(placed.Bounds()))
		case *Link:
			fmt.Fprintf(&out, "  link  %s %s\n", box(placed.Bounds()), item.URL+item.Anchor)
		case *Field:
			fmt.Fprintf(&out, "  field %s %q\n", box(placed.Bounds()), item.Label)
		}
	}
	endArt()
	return out.String()
}
