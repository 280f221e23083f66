package font

import (
	"slices"

	otfont "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// The simple kinds of OpenType lookup, as the quick shaper applies them to words with no marks.

func covers(coverage tables.Coverage, id uint16) bool {
	_, found := coverage.Index(id)
	return found
}

// substitute applies a lookup at glyph i. It returns nil if that needs the full shaper.
func substitute(lookup otfont.GSUBLookup, glyphs []Glyph, i int) []Glyph {
	if lookup.Flag&skipsLetters != 0 {
		return nil
	}
	for _, subtable := range lookup.Subtables {
		index, found := subtable.Cov().Index(glyphs[i].ID)
		if !found {
			continue
		}
		switch subtable := subtable.(type) {
		case tables.SingleSubs:
			switch data := subtable.Data.(type) {
			case tables.SingleSubstData1:
				glyphs[i].ID += uint16(data.DeltaGlyphID)
			case tables.SingleSubstData2:
				glyphs[i].ID = data.SubstituteGlyphIDs[index]
			}
			return glyphs
		case tables.LigatureSubs:
			if joined := ligate(subtable.LigatureSets[index], glyphs, i); joined != nil {
				return joined
			}
		case tables.ChainedContextualSubs:
			if rule, isSimple := subtable.Data.(tables.ChainedContextualSubs3); !isSimple || inContext(rule, glyphs, i) {
				return nil
			}
		default:
			return nil
		}
	}
	return glyphs
}

// ligate returns nil if no ligature of the set starts at glyph i.
func ligate(set tables.LigatureSet, glyphs []Glyph, i int) []Glyph {
	for _, ligature := range set.Ligatures {
		end := i + 1 + len(ligature.ComponentGlyphIDs)
		if end > len(glyphs) || !slices.EqualFunc(glyphs[i+1:end], ligature.ComponentGlyphIDs, func(g Glyph, id uint16) bool { return g.ID == id }) {
			continue
		}
		glyphs[i].ID = ligature.LigatureGlyph
		for _, part := range glyphs[i+1 : end] {
			glyphs[i].Bytes += part.Bytes
		}
		return slices.Delete(glyphs, i+1, end)
	}
	return nil
}

// inContext reports whether a rule matches with its input starting at glyph i.
func inContext(rule tables.ChainedContextualSubs3, glyphs []Glyph, i int) bool {
	match := func(coverages []tables.Coverage, from, step int) bool {
		for n, coverage := range coverages {
			if at := from + n*step; at < 0 || at >= len(glyphs) || !covers(coverage, glyphs[at].ID) {
				return false
			}
		}
		return true
	}
	return match(rule.LookaheadCoverages, i+len(rule.InputCoverages), 1) &&
		match(rule.BacktrackCoverages, i-1, -1) && match(rule.InputCoverages, i, 1)
}

// isPlainKerning reports whether a subtable only changes the advance of the first glyph of a pair.
func isPlainKerning(subtable tables.GPOSLookup) bool {
	pairs, _ := subtable.(tables.PairPos)
	switch data := pairs.Data.(type) {
	case tables.PairPosData1:
		return data.ValueFormat1&^tables.XAdvance == 0 && data.ValueFormat2 == 0
	case tables.PairPosData2:
		return data.ValueFormat1&^tables.XAdvance == 0 && data.ValueFormat2 == 0
	}
	return false
}

// pairKerning is the kerning from the first subtable of a lookup that has the pair.
func pairKerning(lookup otfont.GPOSLookup, left, right uint16) int32 {
	for _, subtable := range lookup.Subtables {
		pairs, _ := subtable.(tables.PairPos)
		switch data := pairs.Data.(type) {
		case tables.PairPosData1:
			if index, found := data.Cov().Index(left); found {
				if record, found := data.PairSets[index].FindGlyph(right); found {
					return int32(record.ValueRecord1.XAdvance)
				}
			}
		case tables.PairPosData2:
			if !covers(data.Cov(), left) {
				continue
			}
			if rightClass, found := data.ClassDef2.Class(right); found {
				leftClass, _ := data.ClassDef1.Class(left)
				return int32(data.Record(leftClass, rightClass).ValueRecord1.XAdvance)
			}
		}
	}
	return 0
}
