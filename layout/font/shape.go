package font

import (
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// shape runs the full shaper over clusters of one script, which spell text.
func (f *Font) shape(face *Face, text string, clusters []cluster) (Run, error) {
	if len(clusters[0].drawn) == 0 {
		return face.chain[signsLink].font().blanks(text, clusters), nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	run := Run{Font: f, Text: text}
	err := guard(func() error {
		if f.shaper == nil {
			// Its scale is the em, so that nothing is rounded.
			f.shaper, f.buffer = harfbuzz.NewFont(f.face), harfbuzz.NewBuffer()
			repairDigests(f.shaper)
		}
		buffer := f.buffer
		buffer.Clear()
		buffer.Flags = harfbuzz.RemoveDefaultIgnorables
		buffer.Props = harfbuzz.SegmentProperties{Direction: harfbuzz.LeftToRight, Script: clusters[0].script, Language: face.languageOf(clusters[0].script)}
		for _, c := range clusters {
			for _, r := range c.drawn {
				if lookalike(r) == '-' {
					r = '-'
				}
				buffer.AddRune(r, c.start-clusters[0].start)
			}
		}
		buffer.Shape(f.shaper, face.features)
		return run.collect(buffer)
	})
	return run, err
}

// languageOf chooses a script's letter forms. Some fonts have Bulgarian ones unless
// told that the text is Russian, whose forms most other languages share.
func (f *Face) languageOf(script language.Script) language.Language {
	if own := f.language.Primary(); script == language.Cyrillic && own != "bg" && own != "sr" && own != "mk" {
		return "ru"
	}
	return f.language
}

// collect takes the shaper's glyphs, and gives the text of each cluster to its first.
func (r *Run) collect(buffer *harfbuzz.Buffer) error {
	r.Glyphs = make([]Glyph, len(buffer.Info))
	end := len(r.Text)
	for i := len(buffer.Info) - 1; i >= 0; i-- {
		info, position := &buffer.Info[i], &buffer.Pos[i]
		glyph := Glyph{ID: uint16(info.Glyph), Advance: position.XAdvance, DX: int16(position.XOffset), DY: int16(position.YOffset)}
		if i == 0 || buffer.Info[i-1].Cluster != info.Cluster {
			glyph.Bytes = uint16(end - info.Cluster)
			end -= int(glyph.Bytes)
		}
		if glyph.ID == 0 {
			return errDamaged
		}
		r.Glyphs[i] = glyph
		r.Advance += glyph.Advance
	}
	if end != 0 {
		return errDamaged
	}
	return nil
}

// blanks keeps text that shows nothing, on spaces that take no room.
func (f *Font) blanks(text string, clusters []cluster) Run {
	run := Run{Font: f, Text: text, Glyphs: make([]Glyph, len(clusters))}
	end := clusters[0].start + len(text)
	for i := len(clusters) - 1; i >= 0; i-- {
		run.Glyphs[i] = Glyph{ID: f.space, Bytes: uint16(end - clusters[i].start)}
		end = clusters[i].start
	}
	return run
}
