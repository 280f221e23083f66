package build

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/impose"
	"zinedeck/layout/paper"
	"zinedeck/layout/pdf"
)

// HomeOptions are the flags for a home printer. Zero values leave the project's settings alone.
type HomeOptions struct {
	Paper  paper.Size
	Duplex impose.Edge
	Sides  impose.Sides
	Split  bool
}

// homePrinter imposes a layout on sheets, and makes files of those.
type homePrinter struct {
	*Layout
	flags HomeOptions
}

// settingsFor returns the settings for the zine, or for a card set with choices of its own. Flags outrank both files.
func (h homePrinter) settingsFor(own impose.SheetSettings) impose.Settings {
	s := h.Settings.Print.With(own)
	s.Paper = cmp.Or(h.flags.Paper, s.Paper)
	s.Duplex = cmp.Or(h.flags.Duplex, s.Duplex)
	s.Sides = cmp.Or(h.flags.Sides, s.Sides)
	s.Split = s.Split || h.flags.Split
	return s
}

func (h homePrinter) zineSettings() impose.Settings { return h.settingsFor(impose.SheetSettings{}) }

// Caption is what sheets say about the project.
func (l *Layout) Caption() impose.Caption {
	return impose.Caption{
		Setter: l.Setter, Title: l.Settings.Title, Edition: l.Settings.Edition,
		TitleAt: l.Keys.At("title"), EditionAt: l.Keys.At("edition"),
	}
}

// job is sheets on their way to a file.
type job struct {
	// name is the file's path without ".pdf", and title what a viewer calls it.
	name, title string
	// cards is nil for the zine.
	cards    *frame.CardSet
	sheets   impose.Sheets
	settings impose.Settings
}

// files returns the file of all the sheets, and then those of the fronts and the backs if they are wanted.
func (h homePrinter) files(j job) []File {
	if len(j.sheets.Pages) == 0 {
		return nil
	}
	stock := diag.Count(j.sheets.Count(), "sheet")
	if j.sheets.Layout != impose.Single && j.sheets.Layout != impose.Avery5388 {
		stock += " of " + impose.PaperName(j.settings.Paper)
	}
	note := stock + ", " + j.sheets.Setting()
	if j.sheets.Scale != 1 {
		permille := math.Round(1000 * j.sheets.Scale)
		note += fmt.Sprintf(", scaled to %g%%", permille/10)
	}
	files := []File{h.sheetFile(j, "", note, j.sheets.Pages, duplexMode(j.sheets.Edge))}
	if j.settings.Split && j.sheets.Edge != "" {
		fronts, backs := j.sheets.Split(j.settings.Reverse)
		files = append(files,
			h.sheetFile(j, "fronts", stock+", to print first", fronts, pdf.Simplex),
			h.sheetFile(j, "backs", "the same sheets, turned over on the "+string(j.sheets.Edge)+" edge", backs, pdf.Simplex))
	}
	return files
}

// sheetFile makes a PDF of some of a job's pages. Part is "fronts" or "backs", or "" for all of them.
func (h homePrinter) sheetFile(j job, part, note string, pages []*frame.Page, duplex pdf.Duplex) File {
	document := &frame.Document{Info: h.Info, Pages: pages}
	document.Info.Title = strings.TrimSuffix(h.Info.Title+": "+j.title+", "+part, ", ")
	if part != "" {
		j.name += "-" + part
	}
	file := File{
		Path: j.name + ".pdf", Note: note,
		Write: func(to io.Writer) error {
			return pdf.Stream(to, document, pdf.Options{Duplex: duplex, NoScaling: true, Pictures: h.pictures(j.name+".pdf", h.qualities().forHome(j.sheets.Scale))})
		},
	}
	if j.cards != nil {
		file.Set = j.cards.Name
	}
	return file
}

func duplexMode(edge impose.Edge) pdf.Duplex {
	switch edge {
	case impose.LongEdge:
		return pdf.LongEdge
	case impose.ShortEdge:
		return pdf.ShortEdge
	}
	return pdf.Simplex
}
