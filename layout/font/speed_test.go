package font

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func prose(t testing.TB) []string {
	t.Helper()
	text, err := os.ReadFile("../../assets/fonts/OFL.txt")
	if err != nil {
		t.Fatal(err)
	}
	return slices.Compact(slices.Sorted(strings.FieldsSeq(string(text))))
}

// BenchmarkFirstWord measures what using one more font adds to a build.
func BenchmarkFirstWord(b *testing.B) {
	for _, family := range NewLibrary().Families() {
		b.Run(family, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				NewLibrary().Face(Style{Family: family}).Shape("Order")
			}
		})
	}
}

// BenchmarkNewWords shapes some 400 words that are not in the cache.
func BenchmarkNewWords(b *testing.B) {
	library, words := NewLibrary(), prose(b)
	for _, family := range library.Families() {
		b.Run(family, func(b *testing.B) {
			b.ReportAllocs()
			face := library.Face(Style{Family: family})
			for b.Loop() {
				clear(face.words.roots[:])
				for _, word := range words {
					face.Shape(word)
				}
			}
		})
	}
}

// BenchmarkShapers shows what the quick shaper earns. Each run is like a build: a new library, and some 400 words in it.
func BenchmarkShapers(b *testing.B) {
	words := prose(b)
	run := func(name string, shape func(*Face, string) *Word) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				face := NewLibrary().Face(Style{Language: "en"})
				for _, word := range words {
					shape(face, word)
				}
			}
		})
	}
	run("quick", (*Face).shapeAnew)
	run("full", (*Face).shapeFully)
}
