package build

import (
	"io"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/pdf"
)

func zineTarget() *Target {
	return &Target{
		Name: "zine", Summary: "zine.pdf, to read on a screen: bookmarks, links and tags",
		Default: true, Needs: project.Zine, Plan: planZine,
	}
}

func planZine(l *Layout, _ Options) ([]File, diag.List) {
	if l.Book == nil {
		return nil, nil
	}
	document := &l.Book.Document
	note := diag.Count(len(document.Pages), "page")
	if padding := l.Book.Bound - l.Book.Written; padding > 0 {
		note += ", with " + diag.Count(padding, "page") + " of padding"
	}
	pictures := l.pictures("zine.pdf", l.qualities().forScreen())
	return []File{{
		Path: "zine.pdf", Note: note,
		Write: func(to io.Writer) error {
			return pdf.Stream(to, document, pdf.Options{Tagged: true, Facing: l.Book.Binding == binding.Saddle, Pictures: pictures})
		},
	}}, nil
}
