package build

import (
	"archive/zip"
	"fmt"
	"io"
	"path"
	"slices"
	"time"

	"github.com/klauspost/compress/flate"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/impose"
	"zinedeck/layout/paper"
	"zinedeck/layout/pdf"
)

func bundleTarget() *Target {
	return &Target{
		Name: "bundle", Summary: "print-and-play.zip, for players to download",
		Needs: project.Everything, Plan: planBundle,
	}
}

func planBundle(l *Layout, o Options) ([]File, diag.List) {
	if l.Book == nil && len(l.Sets) == 0 {
		return nil, nil
	}
	a4, _ := paper.Parse("a4") // It is a preset.
	papers := []paper.Size{impose.Letter(), a4}
	full, low := l.WithInk(false), l.WithInk(true)
	members, problems := planZine(full, o)
	var pieces []impose.Piece
	boxed, misfits := l.boxesThatFit(papers, o.Home)
	problems.Add(misfits...)
	problems.Add(l.oversizeSets(papers, o.Home)...)
	for _, size := range papers {
		for _, view := range []*Layout{full, low} {
			jobs, faults := view.playerJobs(size, o.Home, boxed)
			if problems.Add(faults...); faults.HasErrors() {
				continue
			}
			folder := path.Join(size.Name, impose.LowInkFolder)
			if view == full {
				folder, pieces = path.Join(size.Name, impose.FullInkFolder), full.addPieces(pieces, jobs)
			}
			var wide []File
			for i, j := range jobs {
				if other, isNeeded := view.withWideMargins(j); isNeeded {
					other.name, pieces[i].HasWideMargins = path.Join(folder, impose.WideMarginsFolder, j.name), true
					wide = append(wide, view.files(other)...)
				}
				j.name = path.Join(folder, j.name)
				members = append(members, view.files(j)...)
			}
			members = append(members, wide...)
		}
	}
	if problems.Add(l.sameNames(members)...); problems.HasErrors() {
		return nil, problems
	}
	guide, faults := impose.Guide(papers, pieces, l.Caption())
	members = slices.Insert(members, 0, l.sheetFile(job{name: "how-to-print", title: "how to print, fold and cut"}, "", "", []*frame.Page{guide}, pdf.Simplex))
	return []File{{
		Path: "print-and-play.zip", Note: diag.Count(len(members), "file") + ": Letter and A4, colour and low-ink",
		Write: func(to io.Writer) error { return archive(to, members, l.Info.Date) },
	}}, append(problems, faults...)
}

// addPieces adds one paper's sheets to what the guide tells. Every paper has the same jobs.
func (l *Layout) addPieces(pieces []impose.Piece, jobs []job) []impose.Piece {
	for i, j := range jobs {
		if i == len(pieces) {
			piece := impose.Piece{File: j.name + ".pdf", Cards: j.cards}
			if j.cards == nil {
				piece.Pages = l.Book.Document.Pages
			}
			pieces = append(pieces, piece)
		}
		pieces[i].Sheets = append(pieces[i].Sheets, j.sheets)
	}
	return pieces
}

// archive packs the members in order as it makes them, all with one date.
func archive(to io.Writer, members []File, date time.Time) error {
	// A zip file cannot hold a date outside these years.
	if date.Year() < 1980 || date.Year() > 2105 {
		date = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	writer := zip.NewWriter(to)
	// Most of a PDF is compressed already, and this compressor passes over such data quickly.
	writer.RegisterCompressor(zip.Deflate, func(entry io.Writer) (io.WriteCloser, error) { return flate.NewWriter(entry, 2) })
	for _, member := range members {
		header := &zip.FileHeader{Name: member.Path, Method: zip.Deflate, Modified: date}
		header.SetMode(0o644)
		entry, err := writer.CreateHeader(header)
		if err == nil {
			err = member.Write(entry)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", member.Path, err)
		}
	}
	return writer.Close()
}
