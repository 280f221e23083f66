package typeset

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/linebreak"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/theme"
)

// zineParagraphs shapes every paragraph of the zine in content/, justified and ready to hyphenate.
func zineParagraphs(b *testing.B) (paragraphs []*Paragraph) {
	b.Helper()
	s := newSetter(b, "en")
	style := s.Theme.Styles.Body
	style.Align = theme.Justify
	files, err := filepath.Glob("../../content/chapters/*.md")
	if err != nil || len(files) == 0 {
		b.Fatalf("no chapters: %v", err)
	}
	for _, name := range files {
		text, err := os.ReadFile(name)
		if err != nil {
			b.Fatal(err)
		}
		chapter, _ := markdown.ParseChapter(&source.File{Path: name, Text: string(text)}, markdown.Options{Language: "en"})
		for block := range doc.Walk(chapter.Blocks) {
			if paragraph, ok := block.(*doc.Paragraph); ok {
				shaped, _ := s.Paragraph(paragraph.Text, style, nil)
				paragraphs = append(paragraphs, shaped.hyphenated())
			}
		}
	}
	return paragraphs
}

// BenchmarkSpacing reports how far the spaces of justified lines stray from their natural width, in percent.
func BenchmarkSpacing(b *testing.B) {
	const halfLetterMeasure = 315 * geom.Pt
	paragraphs := zineParagraphs(b)
	for _, breaker := range []struct {
		name  string
		split func([]linebreak.Item, linebreak.Measure) []linebreak.Line
	}{{"knuth-plass", linebreak.Break}, {"first-fit", linebreak.FirstFit}} {
		b.Run(breaker.name, func(b *testing.B) {
			var squares, worst, lines, hyphens float64
			for b.Loop() {
				squares, worst, lines, hyphens = 0, 0, 0, 0
				for _, p := range paragraphs {
					for _, line := range breaker.split(p.items, p.measure(halfLetterMeasure)) {
						if p.items[line.End].Kind == linebreak.Forced {
							continue
						}
						var spaces geom.Length
						for _, item := range p.items[line.Start:line.End] {
							if item.Kind == linebreak.Glue {
								spaces += item.Width
							}
						}
						stray := 100 * (halfLetterMeasure - line.Width).In(spaces)
						squares, worst, lines = squares+stray*stray, max(worst, stray), lines+1
						if p.items[line.End].Hyphen {
							hyphens++
						}
					}
				}
			}
			b.ReportMetric(math.Sqrt(squares/lines), "rms-%")
			b.ReportMetric(worst, "loosest-%")
			b.ReportMetric(hyphens, "hyphens")
		})
	}
}
