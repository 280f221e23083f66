package font

import (
	"sync"

	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// Face shapes text in one style, taking from fallback fonts what its own font lacks.
// It is safe for concurrent use.
type Face struct {
	style    Style
	chain    []*link
	tokens   *source
	features []harfbuzz.Feature
	language language.Language
	// quick returns nil if the face has no quick shaper.
	quick func() *quickShaper

	words       wordCache
	isMonospace func() bool
}

// link is one font in a face's chain, loaded when first asked for.
type link struct {
	source *source
	weight int
	once   sync.Once
	loaded *Font
}

func (l *link) font() *Font {
	l.once.Do(func() { l.loaded = l.source.instance(l.weight) })
	return l.loaded
}

func newFace(style Style, chain []*link, tokens *source) *Face {
	f := &Face{style: style, chain: chain, tokens: tokens, language: language.NewLanguage(style.Language)}
	f.quick = sync.OnceValue(func() *quickShaper { return newQuickShaper(f) })
	f.isMonospace = sync.OnceValue(func() bool {
		advance := func(letter string) int32 { return f.Shape(letter).Runs[0].Glyphs[0].Advance }
		return advance("i") == advance("m")
	})
	set := func(tag string, value uint32) {
		f.features = append(f.features, harfbuzz.Feature{
			Tag: ot.MustNewTag(tag), Value: value, Start: harfbuzz.FeatureGlobalStart, End: harfbuzz.FeatureGlobalEnd,
		})
	}
	set("lnum", 1)
	if style.SmallCaps {
		set("smcp", 1)
	}
	if style.Tabular {
		set("tnum", 1)
	}
	// Some fonts would join a lower-case "fi" before making small capitals.
	if style.NoLigatures || style.SmallCaps {
		set("liga", 0)
		set("clig", 0)
	}
	return f
}

// Primary is the face's own font, whose measures set a line.
func (f *Face) Primary() *Font { return f.chain[primaryLink].font() }

// IsMonospace reports whether its narrowest letter is as wide as its widest. A font's own flag is often unset, if it has any wide signs.
func (f *Face) IsMonospace() bool { return f.isMonospace() }

// Lacks reports what the style asks for and the family does not have.
func (f *Face) Lacks() (bold, italic, smallCaps bool) {
	own := f.Primary()
	return f.style.Weight >= 600 && own.Weight < 600, f.style.Italic && !own.Italic, f.style.SmallCaps && !own.hasFeature("smcp")
}

// Shape returns the glyphs of a word, or of any short text. The result is shared: do not change it.
func (f *Face) Shape(text string) *Word {
	return f.words.get(text, f.shapeAnew)
}

func (f *Face) shapeAnew(text string) *Word {
	if word := f.quick().shape(text); word != nil {
		return word
	}
	return f.shapeFully(text)
}
