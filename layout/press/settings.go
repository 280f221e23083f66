// Package press turns finished frames into what a print shop needs: inks in
// place of screen colours, no transparency, marks, and pages in the vendor's order.
package press

// Settings is the [press] table of zine.toml. The zero value is the defaults.
type Settings struct {
	// Vendor is the preset to use when --vendor is not given.
	Vendor string `toml:"vendor"`
	// Profile is the printer's CMYK profile, as a path in the project.
	Profile string `toml:"profile"`
	// Order holds for every piece, unless Zine or Cards says otherwise.
	Order
	Zine Order `toml:"zine"`
	// Cards goes by the card set's name.
	Cards map[string]Order `toml:"cards"`
}

// Order is what the job ticket asks for.
type Order struct {
	Stock      string `toml:"stock"`
	CoverStock string `toml:"cover-stock"`
	Quantity   int    `toml:"quantity"`
	Notes      string `toml:"notes"`
}
