package project

import (
	"hash/maphash"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
)

// fontKind takes web fonts too, so that the font library can say what to do about them.
var fontKind = kind{dir: fontsDir, extensions: []string{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}}

func (p *Project) loadFonts() (*font.Library, diag.List) {
	names, problems := p.files(fontKind)
	files := make([][]byte, len(names))
	var hash maphash.Hash
	hash.SetSeed(seed)
	for i, name := range names {
		var faults diag.List
		files[i], faults = p.Read(name, diag.Span{})
		problems.Add(faults...)
		maphash.WriteComparable(&hash, name)
		maphash.WriteComparable(&hash, maphash.Bytes(seed, files[i]))
	}
	c := p.cache
	c.guard.Lock()
	defer c.guard.Unlock()
	if c.fonts.library == nil || c.fonts.sum != hash.Sum64() {
		c.fonts = loadedFonts{library: font.NewLibrary(), sum: hash.Sum64()}
		for i, name := range names {
			if files[i] != nil {
				c.fonts.problems.Add(c.fonts.library.Add(p.Path(name), files[i])...)
			}
		}
	}
	return c.fonts.library, append(problems, c.fonts.problems...)
}

// Families names the bundled font families, and those of the project, which may be nil.
func Families(p *Project) ([]string, diag.List) {
	if p == nil {
		return font.NewLibrary().Families(), nil
	}
	library, problems := p.loadFonts()
	return library.Families(), problems
}
