package press

import (
	"fmt"

	"zinedeck/layout/diag"
	"zinedeck/layout/impose"
)

// describePages tells how a file of single pages is made.
func (j *Job) describePages(t *ticket, piece Piece) {
	v := j.Vendor
	t.line("Page order", piece.Arrangement)
	t.line("Sides", [...]string{1: "single-sided", 2: "double-sided, head to head"}[piece.Sides])
	edges, marks := "on every edge", "none"
	if piece.Kind == Zine && !v.Zine.SpineBleed {
		edges = "on every edge but the spine"
	}
	if v.CropMarks {
		marks = "crop marks and a slug line, outside the bleed" + foldMarksNote(piece)
	}
	t.line("Bleed", inBothUnits(v.Bleed)+" "+edges)
	t.line("Marks", marks)
	if v.Standard == SRGB {
		t.line("Colour", "RGB, for the printer to convert")
		t.line("Profile", "sRGB (not embedded)")
	} else {
		t.line("Colour", fmt.Sprintf("CMYK, at most %g%% ink, no spot colours", v.InkLimit))
		overprint := "none is set; black text may be overprinted if your press needs it"
		if v.OverprintBlack {
			overprint = "set for black text, except where that would pass the ink limit; please keep it as set"
		}
		t.line("Overprint", overprint)
		t.line("Profile", j.Profile.Name+" (embedded)")
	}
	switch {
	case !j.IsOneInk(piece, 1):
	case piece.Kind != Flat:
		t.line("Inside", "black ink alone; only the outside of the cover has colour")
	case len(piece.Pages) > 1:
		t.line("Inside", "black ink alone; only the file's first page has colour")
	}
}

// foldMarksNote is what to add to the words on a piece's marks.
func foldMarksNote(piece Piece) string {
	if piece.IsTriFold() {
		return "; dashed marks are folds, not cuts"
	}
	return ""
}

// describeSheets tells how the files for spot inks are to be run.
func (j *Job) describeSheets(t *ticket, piece Piece) {
	sheets, names := j.Gang(piece), j.Spots.Names()
	t.line("Sheets", fmt.Sprintf("%d of %s, %s", sheets.Count(), impose.PaperName(j.Sheet()), sheets.Setting()))
	layout := fmt.Sprintf("already imposed, %d-up; print at 100%%", sheets.PerSheet)
	switch {
	case sheets.Copies > 1:
		layout += fmt.Sprintf("; each sheet gives %d copies", sheets.Copies)
	case piece.Kind == Flat && sheets.PerSheet > 1:
		layout += "; collate, cut, and lay each pile under the one before, so that the pages run on"
	case piece.Kind == Zine && sheets.PerSheet > 1:
		layout += "; collate, cut, and lay the other piles on the cover's so that the pages run on"
	}
	t.line("Layout", layout)
	for _, channel := range j.Spots.inks.Channels() {
		spot := j.Spots.inks[channel]
		t.line("Ink", fmt.Sprintf("%s (like %s): %s", spot.Name, spot.Color, piece.FileFor(spot.Name)))
	}
	t.line("Plates", "greyscale, not screened; black is solid ink")
	if len(names) > 1 {
		t.line("Order", diag.Join(names, "then"))
	}
	if j.IsOneInk(piece, 1) && len(names) > 1 && len(piece.Pages) > 1 {
		t.line("Inside", j.Spots.inks[j.Spots.inside].Name+" alone; the other inks are needed only for the front of sheet 1")
	}
	marks := "none, and no bleed: the piece fills the sheet"
	if sheets.HasMarks {
		marks = "crop marks, outside the bleed"
	}
	if sheets.HasMarks && len(names) > 1 {
		marks = "crop and registration marks in every ink, outside the bleed"
	}
	if sheets.HasMarks {
		marks += foldMarksNote(piece)
	}
	t.line("Marks", marks)
	t.line("Proof", piece.FileFor(ProofName)+"; its colours are a rough guide")
}
