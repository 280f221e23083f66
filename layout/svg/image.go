package svg

import (
	"cmp"
	"encoding/base64"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// bitmap is the picture inside an <image>. Its item is nil if it could not be read.
type bitmap struct {
	item frame.Item
	size geom.Size
}

func (f *file) drawImage(items []frame.Item, n *node, at *context) []frame.Item {
	if at.hidden {
		return items
	}
	picture, known := f.images[n]
	if !known {
		if f.images == nil {
			f.images = map[*node]bitmap{}
		}
		picture = f.readBitmap(n)
		f.images[n] = picture
	}
	if picture.item == nil {
		return items
	}
	port, shape := f.box(n, at.viewport, "0", "0"), picture.size.W.In(picture.size.H)
	isOpen := func(side string) bool { return n.attr(side) == "" || n.attr(side) == "auto" }
	if isOpen("width") {
		port.W = cmp.Or(port.H.Scale(shape), unit.Scale(picture.size.W.In(geom.Px)))
	}
	if isOpen("height") {
		port.H = port.W.Scale(1 / shape)
	}
	toCanvas := fitView(n, picture.size.Rect(), port).Then(at.transform)
	if port.W <= 0 || port.H <= 0 || toCanvas.Magnification() == 0 {
		return items
	}
	if !isSane(toCanvas) {
		f.tooFar(n)
		return items
	}
	placed := []frame.Item{&frame.Group{Transform: toCanvas, Items: []frame.Item{picture.item}}}
	return append(items, f.cropped(placed, n, port, at.transform)...)
}

func (f *file) readBitmap(n *node) bitmap {
	address := strings.TrimSpace(n.attr("href"))
	kind, encoded, _ := strings.Cut(address, ",")
	switch {
	case address == "":
		return bitmap{}
	case !strings.HasPrefix(kind, "data:"):
		f.outside(n, address)
		return bitmap{}
	case strings.Contains(kind, "svg"):
		f.unsupported(n, "paste the inner drawing in as shapes, "+asPNG, "this <image> holds another SVG file, which zinedeck cannot draw")
		return bitmap{}
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.Map(func(r rune) rune {
		if r <= ' ' || r == '=' {
			return -1
		}
		return r
	}, encoded))
	if err != nil {
		f.broken(n, "the picture inside this <image> is damaged")
		return bitmap{}
	}
	item, size, problems := f.bitmaps(data)
	for _, problem := range problems {
		f.report(problem.Code, n, strings.Join(problem.Hints, "; "), "inside this <image>: %s", problem.Message)
	}
	return bitmap{item, size}
}
