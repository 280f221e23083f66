package font

// Hollow returns the outlined twin of a glyph that draws ♥ or ♦. It takes the same room and stands
// for the same text. Any other glyph, or one whose font has no such twin, comes back unchanged.
func (f *Font) Hollow(glyph Glyph, suit rune) Glyph {
	twin := '♡'
	if suit == '♦' {
		twin = '♢'
	}
	if suit != '♥' && suit != '♦' || !f.draws(twin) {
		return glyph
	}
	id, _ := f.parsed.NominalGlyph(twin)
	glyph.DX += int16((f.Advance(glyph.ID) - f.Advance(uint16(id))) / 2)
	glyph.ID = uint16(id)
	return glyph
}
