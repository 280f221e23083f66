package project

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/reuse"
)

var fontKind = kind{dir: fontsDir, extensions: []string{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}}

// fontsKey joins the paths of the font files.
type fontsKey string

type loadedFonts struct {
	library *font.Library
	// unread are the problems of reading the files, and problems those of the fonts in them.
	unread, problems diag.List
	files            []version
}

func readFonts(f *Folder, names []string) loadedFonts {
	fonts := loadedFonts{library: font.NewLibrary()}
	for _, name := range names {
		data, faults := f.Read(name, diag.Span{})
		fonts.unread.Add(faults...)
		fonts.files = append(fonts.files, f.versionOf(name, data))
		if data != nil {
			fonts.problems.Add(fonts.library.Add(f.Path(name), data)...)
		}
	}
	return fonts
}

func loadFonts(f *Folder, s *setup) (*font.Library, diag.List) {
	names, problems := fontKind.filesIn(f)
	holds := func(old loadedFonts) bool { return f.areCurrent(old.files) }
	fonts := reuse.GetIf(f.Kept, fontsKey(strings.Join(names, "\n")), holds, func() loadedFonts { return readFonts(f, names) })
	problems.Add(fonts.unread...)
	for _, problem := range fonts.problems {
		if !s.asksFor(problem.Span.File) {
			problem.Severity = diag.Warning
		}
		problems.Add(problem)
	}
	return fonts.library, problems
}

// asksFor reports whether the settings name the family that a font file is named for. If text needs
// a file by any other name, the family or the letters that are then missing are an error of their own.
func (s *setup) asksFor(fontFile string) bool {
	squeeze := strings.NewReplacer(" ", "", "-", "", "_", "")
	for _, family := range s.Settings.Fonts {
		if strings.HasPrefix(fold(squeeze.Replace(Stem(fontFile))), fold(squeeze.Replace(family))) {
			return true
		}
	}
	return false
}

// Families names the bundled font families, and those of the project, which may be nil.
func Families(p *Project) ([]string, diag.List) {
	if p == nil {
		return font.NewLibrary().Families(), nil
	}
	library, problems := loadFonts(p.Folder, &p.setup)
	return library.Families(), problems
}
