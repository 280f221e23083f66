package font

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	otfont "github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// quickShaper sets plain Latin words in a bundled font.
// It applies single substitutions, ligatures and pair kerning from go-text's tables, and gives up
// on a word that any other rule might touch. Tests hold its results equal to the full shaper's.
//
// Without it, building cmd/bench's zine takes 52% more instructions (334 million against 219, by callgrind)
// and its cards 15% more; BenchmarkShapers compares the two shapers alone.
type quickShaper struct {
	font          *Font
	substitutions []otfont.GSUBLookup
	positionings  []otfont.GPOSLookup

	mu sync.Mutex
	// glyphs is indexed by glyph, and kerns keyed by two of them. Both fill as words come.
	glyphs []quickGlyph
	kerns  map[uint32]int32
	// nominal holds the glyphs of ASCII characters; 0 is not yet known.
	nominal [utf8.RuneSelf]uint16
}

type quickGlyph struct {
	// starts has a bit for each substitution that may start at the glyph.
	starts  uint32
	advance int16
	known   bool
	// plain is false for a glyph that needs more than pair kerning to place.
	plain bool
}

// longestQuickWord is in bytes.
const longestQuickWord = 64

// mostSubstitutions is how many bits quickGlyph.starts has.
const mostSubstitutions = 32

// newQuickShaper returns nil for a face that it does not serve.
func newQuickShaper(face *Face) *quickShaper {
	f := face.Primary()
	system, known := languageSystem(string(face.language))
	if !known || f.source.path != "" {
		return nil
	}
	// What the full shaper turns on for Latin, of the features that the bundled fonts have.
	enabled := map[ot.Tag]bool{}
	for tag := range strings.FieldsSeq("ccmp locl rlig liga clig calt kern mark mkmk") {
		enabled[ot.MustNewTag(tag)] = true
	}
	for _, feature := range face.features {
		enabled[feature.Tag] = feature.Value != 0
	}
	q := &quickShaper{font: f, glyphs: make([]quickGlyph, be.Uint16(f.file.table("maxp")[4:])), kerns: map[uint32]int32{}}
	for _, index := range enabledLookups(&f.parsed.GSUB.Layout, system, enabled) {
		q.substitutions = append(q.substitutions, f.parsed.GSUB.Lookups[index])
	}
	for _, index := range enabledLookups(&f.parsed.GPOS.Layout, system, enabled) {
		q.positionings = append(q.positionings, f.parsed.GPOS.Lookups[index])
	}
	if len(q.substitutions) > mostSubstitutions {
		return nil
	}
	return q
}

// languageSystem gives OpenType's tag for some common languages, with or without a region.
func languageSystem(language string) (tag ot.Tag, known bool) {
	base, region, _ := strings.Cut(language, "-")
	name, known := map[string]string{
		"": "dflt", "en": "ENG ", "de": "DEU ", "fr": "FRA ", "es": "ESP ", "it": "ITA ", "pt": "PTG ", "nl": "NLD ", "pl": "PLK ",
	}[base]
	if !known || len(region) > 2 {
		return 0, false
	}
	return ot.MustNewTag(name), true
}

// enabledLookups lists a table's lookups for Latin text, in the order in which they apply.
func enabledLookups(layout *otfont.Layout, system ot.Tag, enabled map[ot.Tag]bool) (lookups []uint16) {
	index := layout.FindScript(ot.MustNewTag("latn"))
	if index < 0 {
		if index = layout.FindScript(ot.MustNewTag("DFLT")); index < 0 {
			return nil
		}
	}
	script := layout.Scripts[index]
	for _, index := range script.GetLangSys(uint16(script.FindLanguage(system))).FeatureIndices {
		if feature := layout.Features[index]; enabled[feature.Tag] {
			lookups = append(lookups, feature.LookupListIndices...)
		}
	}
	slices.Sort(lookups)
	return slices.Compact(lookups)
}

// shape returns nil for a word that needs the full shaper.
func (q *quickShaper) shape(text string) *Word {
	if q == nil || text == "" || len(text) > longestQuickWord {
		return nil
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	glyphs := make([]Glyph, 0, len(text))
	var starts uint32
	for _, r := range text {
		id := q.glyphOf(r)
		if id == 0 || !q.about(id).plain {
			return nil
		}
		glyphs = append(glyphs, Glyph{ID: id, Bytes: uint16(utf8.RuneLen(r))})
		starts |= q.glyphs[id].starts
	}
	for n := 0; starts>>n != 0; n++ {
		for i := 0; starts>>n&1 != 0 && i < len(glyphs); i++ {
			if q.glyphs[glyphs[i].ID].starts>>n&1 == 0 {
				continue
			}
			glyphs = substitute(q.substitutions[n], glyphs, i)
			if glyphs == nil || !q.about(glyphs[i].ID).plain {
				return nil
			}
			starts |= q.glyphs[glyphs[i].ID].starts
		}
	}
	var total int32
	for i := range glyphs {
		glyphs[i].Advance = int32(q.glyphs[glyphs[i].ID].advance)
		if i+1 < len(glyphs) {
			glyphs[i].Advance += q.kern(glyphs[i].ID, glyphs[i+1].ID)
		}
		total += glyphs[i].Advance
	}
	// One allocation holds the word and its run.
	both := &struct {
		Word
		run [1]Run
	}{run: [1]Run{{Font: q.font, Text: text, Glyphs: slices.Clip(glyphs), Advance: total}}}
	both.Runs = both.run[:]
	return &both.Word
}

// glyphOf returns 0 unless r is a Latin letter, a digit, a space or common punctuation, and in the font.
func (q *quickShaper) glyphOf(r rune) uint16 {
	isASCII := r >= ' ' && r <= '~'
	if isASCII && q.nominal[r] != 0 {
		return q.nominal[r]
	}
	const noBreakSpace, softHyphen = '\u00a0', '\u00ad'
	isLatin := r >= noBreakSpace && r <= 'ɏ' && r != softHyphen
	isPunctuation := r >= '–' && r <= '…'
	if !isASCII && !isLatin && !isPunctuation {
		return 0
	}
	id, _ := q.font.parsed.NominalGlyph(r)
	if isASCII {
		q.nominal[r] = uint16(id)
	}
	return uint16(id)
}

// skipsLetters masks the lookup flags that make a rule pass over base glyphs or ligatures.
const skipsLetters = 0x0006

// about returns what is known of a glyph, which it looks up the first time.
func (q *quickShaper) about(id uint16) *quickGlyph {
	g := &q.glyphs[id]
	if g.known {
		return g
	}
	gdef := &q.font.parsed.GDEF
	*g = quickGlyph{known: true, advance: int16(q.font.Advance(id)), plain: gdef.GlyphClassDef == nil || gdef.GlyphProps(id)&tables.GPMark == 0}
	for n, lookup := range q.substitutions {
		if slices.ContainsFunc(lookup.Subtables, func(s tables.GSUBLookup) bool { return covers(s.Cov(), id) }) {
			g.starts |= 1 << n
		}
	}
	for _, lookup := range q.positionings {
		for _, subtable := range lookup.Subtables {
			if covers(subtable.Cov(), id) && (lookup.Flag&skipsLetters != 0 || !isPlainKerning(subtable)) {
				g.plain = false
			}
		}
	}
	return g
}

func (q *quickShaper) kern(left, right uint16) int32 {
	key := uint32(left)<<16 | uint32(right)
	total, known := q.kerns[key]
	if !known {
		for _, lookup := range q.positionings {
			total += pairKerning(lookup, left, right)
		}
		q.kerns[key] = total
	}
	return total
}
