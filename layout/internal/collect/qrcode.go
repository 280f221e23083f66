package collect

import (
	"strings"

	"rsc.io/qr"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

const (
	// quietModules is the clear border that the QR standard asks for.
	quietModules = 4
	// A phone reads modules of half a millimetre with ease, and fails below about a third.
	usualModule, leastModule = geom.MM * 6 / 10, geom.MM / 3
)

func qrCode(pen *house.Pen, block *doc.QRCode, a house.Area) {
	code, err := qr.Encode(block.Address, qr.M)
	var module, modules geom.Length
	if err == nil {
		modules = geom.Length(code.Size + 2*quietModules)
		module = min(usualModule, min(a.Width, pen.TextBlock.H/2)/modules)
	}
	if module < leastModule {
		pen.Problems.Add(diag.Errorf(house.CodeNoRoom, block.Source, "this QR code would be too fine to scan").
			Hintf("use a shorter address, or give it a wider column"))
		return
	}
	side := module * modules
	box := geom.Rect{X: a.X + (a.Width-side)/2, W: side, H: side}
	tag := a.Tag.Child(frame.RoleDivision)
	link := tag.Child(frame.RoleParagraph)
	url := qrLink(block.Address)
	if url != "" {
		link = link.Child(frame.RoleLink)
	}
	symbol := frame.Move(box.X, 0, frame.Rectangle(box.Size().Rect()).Filled(frame.White()), darkModules(code, module).Filled(frame.Black()))
	symbol.Purpose = frame.Barcode
	symbol.Tag = &frame.Tag{Role: frame.RoleFigure, Parent: link, Alt: "QR: " + block.Address}
	caption := setCaption(pen, block.Caption, tag, a)
	whole := strip.Merge(side+strip.Height(caption), func(geom.Length) []frame.Item {
		items := []frame.Item{symbol}
		if url != "" {
			items = append(items, &frame.Link{Meta: frame.Meta{Tag: link}, Rect: box, URL: url, Description: block.Address})
		}
		return append(items, frame.Move(0, side, strip.Stack(caption, 0).Items...))
	}, caption)
	whole.Source = block.Source
	whole.Backdrop = a.Backdrop
	pen.Galley.Gap(a.HalfLine())
	pen.Galley.Add(whole)
	pen.Galley.Gap(a.HalfLine())
}

// darkModules outlines the code as one shape, so that no seams show between its squares.
func darkModules(code *qr.Code, module geom.Length) (shape frame.Shape) {
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				shape.Rectangle(geom.Rect{
					X: geom.Length(start+quietModules) * module, Y: geom.Length(y+quietModules) * module,
					W: geom.Length(x-start) * module, H: module,
				})
			}
		}
	}
	return shape
}

// qrLink returns where a click on a QR code leads, or "" if the code holds no web or mail address.
func qrLink(address string) string {
	if host, _, _ := strings.Cut(address, "/"); strings.Contains(strings.Trim(host, "."), ".") && !strings.Contains(host, ":") {
		address = "https://" + address
	}
	if !doc.IsLive(address) {
		return ""
	}
	return address
}
