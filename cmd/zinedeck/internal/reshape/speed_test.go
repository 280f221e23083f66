package reshape

import (
	"bytes"
	"path/filepath"
	"testing"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/testtool"
)

// BenchmarkTyping is what a key adds to the preview's work, in a chapter's title and at its end.
func BenchmarkTyping(b *testing.B) {
	folder, _ := project.Open(project.At(filepath.Join(testtool.Format2Game.Copy(b), "content")))
	p, _ := project.Load(folder, project.Everything, nil)
	name := p.Name(p.Sections[2].Chapter.File)
	before, err := p.Raw(name)
	must(b, err)
	for place, after := range map[string][]byte{
		"title": bytes.Replace(before, []byte("# "), []byte("# x"), 1),
		"end":   append(bytes.Clone(before), 'x'),
	} {
		b.Run(place, func(b *testing.B) {
			for b.Loop() {
				On(folder).Edit(p, Edit{Change: project.Change{Name: name, Before: before, After: after}})
			}
		})
	}
}
