package pdf

import (
	"cmp"
	"errors"

	"zinedeck/layout/geom"
)

// Press describes a file for a print shop.
type Press struct {
	Version XVersion
	// Profile is the CMYK ICC profile of the press. Condition names it, and Info describes it. NoX needs none.
	Profile         []byte
	Condition, Info string
	// Slug is how far the media reaches beyond the bleed on each side, to make room for marks.
	Slug geom.Length
	// NoSpineBleed cuts the bleed off the bound edge. The first page is a right-hand page.
	NoSpineBleed bool
}

// XVersion is the PDF/X standard that a press file declares.
type XVersion uint8

// The standards. Under either X-1a, RGB and transparency are errors.
const (
	// NoX sets the page boxes alone, for a vendor that wants sRGB.
	NoX XVersion = iota
	X1a2001
	X1a2003
)

const x1a2003Name = "PDF/X-1a:2003"

var errNotX = errors.New("PDF/X-1a does not allow it")

func (p *Press) isX() bool { return p != nil && p.Version != NoX }

func (p *Press) check() error {
	// An ICC profile names its colour space at this offset.
	const spaceAt = 16
	if p.isX() && (len(p.Profile) < spaceAt+4 || string(p.Profile[spaceAt:spaceAt+4]) != "CMYK") {
		return errors.New("PDF/X-1a needs a CMYK output profile")
	}
	return nil
}

// identification is the entries that PDF/X adds to the information dictionary.
func (p *Press) identification() code {
	switch {
	case !p.isX():
		return nil
	case p.Version == X1a2001:
		return code("/Trapped/False/GTS_PDFXVersion(PDF/X-1:2001)/GTS_PDFXConformance(PDF/X-1a:2001)")
	default:
		return code("/Trapped/False/GTS_PDFXVersion").text(x1a2003Name)
	}
}

// outputIntent adds the catalogue's entry for the press's profile, which is stored as it is: it hardly compresses.
func (w *writer) outputIntent(out code) code {
	if !w.Press.isX() {
		return out
	}
	condition := cmp.Or(w.Press.Condition, "Custom")
	return out.raw("/OutputIntents[<</Type/OutputIntent/S/GTS_PDFX/OutputConditionIdentifier").text(condition).
		raw("/Info").text(cmp.Or(w.Press.Info, condition)).
		raw("/DestOutputProfile ").ref(w.file.addStream(code("/N 4"), w.Press.Profile)).raw(">>]")
}
