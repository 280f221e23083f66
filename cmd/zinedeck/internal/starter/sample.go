package starter

import (
	"os"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/svgpage"
)

// Sample draws the template's cover, and then its first card or else its next page, as SVG.
func (t Template) Sample() ([]string, error) {
	dir, err := os.MkdirTemp("", "zinedeck-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // The system clears what is left.
	if err := os.CopyFS(dir, t.files); err != nil {
		return nil, err
	}
	l := build.Lay(project.At(dir), project.Everything, nil)
	cover, inside := l.Book.Document.Pages[0], l.Book.Document.Pages[1]
	if len(l.Sets) > 0 {
		inside = l.Sets[0].Cards[0].Front
	}
	var writer svgpage.Writer
	return []string{string(writer.Page(cover)), string(writer.Page(inside))}, nil
}
