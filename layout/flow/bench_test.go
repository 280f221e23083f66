package flow

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// BenchmarkForms lays out one chapter of tables and text in two columns, at two lengths, with and without the search over forms.
func BenchmarkForms(b *testing.B) {
	for _, sections := range []int{30, 300} {
		r := rand.New(rand.NewPCG(1, 5))
		var chapter strings.Builder
		for n := range sections {
			fmt.Fprintf(&chapter, "## Part %d\n\n%s", n, filler(50+r.IntN(200)))
			chapter.WriteString([]string{sentenceTable("row", 9+r.IntN(30)), diceTable("ash", 6+r.IntN(30)), wordyTable(3 + r.IntN(9))}[r.IntN(3)])
		}
		for _, format := range []int{2, 3} {
			b.Run(fmt.Sprintf("sections=%d/format=%d", sections, format), func(b *testing.B) {
				book := project{chapters: []string{chapter.String()}, settings: rulebook, format: format}
				for b.Loop() {
					b.ReportMetric(float64(book.layout(b).Written), "pages")
				}
			})
		}
	}
}
