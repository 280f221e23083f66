package press

import (
	"bytes"

	"zinedeck/layout/geom"
	"zinedeck/layout/paper"
	"zinedeck/layout/tomlfile"
)

// Vendor is what one print shop asks for.
type Vendor struct {
	// Name is the preset's file name without its extension.
	Name  string `toml:"-"`
	Title string `toml:"title"`
	// Source says where the figures come from: OwnPage lists those read there, and SecondHand the rest.
	Source     string `toml:"source"`
	OwnPage    string `toml:"own-page"`
	SecondHand string `toml:"second-hand"`
	// Note goes on the job ticket.
	Note string `toml:"note"`

	Standard Standard `toml:"standard"`
	// Profile names the built-in profile to use if zine.toml names none.
	Profile string `toml:"profile"`
	// OverprintBlack prints black text over the colour beneath it, where the ink limit allows.
	OverprintBlack bool        `toml:"overprint-black"`
	Bleed          geom.Length `toml:"bleed"`
	// CropMarks brings a slug line too.
	CropMarks bool `toml:"crop-marks"`
	// InkLimit is the most ink in one place, in percent.
	InkLimit float64 `toml:"ink-limit"`
	// A picture is soft below PPI, and refused below LeastPPI.
	PPI               float64     `toml:"ppi"`
	LeastPPI          float64     `toml:"least-ppi"`
	LeastLine         geom.Length `toml:"least-line"`
	LeastType         geom.Length `toml:"least-type"`
	LeastReversedType geom.Length `toml:"least-reversed-type"`
	// Type smaller than LeastMixedType should be in one ink. In spot inks it is made so.
	LeastMixedType geom.Length `toml:"least-mixed-type"`

	Machine Machine   `toml:"machine"`
	Zine    ZineTerms `toml:"zine"`
	Cards   CardTerms `toml:"cards"`
}

// Machine describes a risograph or a copier, for the standard SpotInks.
type Machine struct {
	// Sheets lists its papers. The first that is measured as the designer's own is, in inches or not, is used.
	Sheets []paper.Size `toml:"sheets"`
	// Margin is the strip along each edge that it cannot print.
	Margin geom.Length `toml:"margin"`
	// Coverage is the heaviest tint for a large area, in percent.
	Coverage float64 `toml:"coverage"`
	// BlackOnly passes over the inks in zine.toml.
	BlackOnly bool `toml:"black-only"`
}

// Terms holds for a zine and for cards alike.
type Terms struct {
	Made bool `toml:"made"`
	// Text nearer to the trim than Safe may be cut off. Quiet is the wider margin that the vendor advises.
	Safe  geom.Length `toml:"safe"`
	Quiet geom.Length `toml:"quiet"`
	// Sizes lists the trim sizes on offer; with none, any size will do. They may be either way up, unless SizesAsGiven is set.
	Sizes        []paper.Size `toml:"sizes"`
	SizesAsGiven bool         `toml:"sizes-as-given"`
}

// ZineTerms is how a vendor takes a zine.
type ZineTerms struct {
	Terms
	// BodyQuiet is the margin advised for body text, on pages large enough to spare it.
	BodyQuiet    geom.Length `toml:"body-quiet"`
	Binding      string      `toml:"binding"`
	Cover        CoverStyle  `toml:"cover"`
	SpineBleed   bool        `toml:"spine-bleed"`
	PageMultiple int         `toml:"page-multiple"`
	LeastPages   int         `toml:"least-pages"`
	// Flat says that the vendor also prints loose sheets and tri-folds, to which nothing about binding applies.
	Flat bool `toml:"flat"`
	// MostPages is 0 if there is no limit.
	MostPages int `toml:"most-pages"`
}

// CardTerms is how a vendor takes a card set.
type CardTerms struct {
	Terms
	Order CardOrder `toml:"order"`
	// AlwaysBacks asks for blank backs in a set that has none.
	AlwaysBacks bool `toml:"always-backs"`
}

// Standard is the kind of PDF that a vendor wants.
type Standard string

// The standards.
const (
	X1a2003 Standard = "x-1a:2003"
	X1a2001 Standard = "x-1a:2001"
	// SRGB is a plain PDF with page boxes, whose colours the vendor converts.
	SRGB Standard = "srgb"
	// X4 keeps transparency.
	X4 Standard = "x-4"
	// SpotInks is a grey file for each ink, imposed on the machine's sheets.
	SpotInks Standard = "spot-inks"
)

// String returns the standard's name in the trade.
func (s Standard) String() string {
	switch s {
	case SRGB:
		return "PDF in sRGB"
	case SpotInks:
		return "a grey PDF for each ink"
	}
	return "PDF/X" + string(s[1:])
}

// IsCMYK reports whether the standard's files are in the process inks.
func (s Standard) IsCMYK() bool { return s != SRGB && s != SpotInks }

// CoverStyle is where a zine's covers go.
type CoverStyle string

// The cover styles.
const (
	// CoverIncluded keeps them as the first and last pages.
	CoverIncluded CoverStyle = "included"
	// CoverSpread puts them side by side in a file of their own.
	CoverSpread CoverStyle = "spread"
	// CoverTemplate leaves the cover to the vendor's own template, so every page is an inside page.
	CoverTemplate CoverStyle = "template"
)

// CardOrder is the order of a card file's pages.
type CardOrder string

// The card orders.
const (
	FrontBack       CardOrder = "front-back"
	BackFront       CardOrder = "back-front"
	FrontsThenBacks CardOrder = "fronts-then-backs"
)

// UnmarshalText reads a standard from a vendor's file.
func (s *Standard) UnmarshalText(text []byte) error {
	return tomlfile.Choose(s, bytes.TrimPrefix(bytes.ToLower(text), []byte("pdf/")), X1a2003, X1a2001, X4, SRGB, SpotInks)
}

// UnmarshalText reads a cover style from a vendor's file.
func (c *CoverStyle) UnmarshalText(text []byte) error {
	return tomlfile.Choose(c, text, CoverIncluded, CoverSpread, CoverTemplate)
}

// UnmarshalText reads a card order from a vendor's file.
func (o *CardOrder) UnmarshalText(text []byte) error {
	return tomlfile.Choose(o, text, FrontBack, BackFront, FrontsThenBacks)
}
