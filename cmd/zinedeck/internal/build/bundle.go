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

// bundle is the download for players, in one kind of ink.
type bundle struct {
	homePrinter
	// papers each get a folder.
	papers []paper.Size
}

func planBundle(l *Layout, o Options) ([]File, diag.List) {
	if l.Book == nil && len(l.Sets) == 0 {
		return nil, nil
	}
	a4, _ := paper.Parse("a4") // It is a preset.
	papers := []paper.Size{impose.Letter(), a4}
	withInk := func(low bool) bundle { return bundle{homePrinter{l.WithInk(low), o.Home}, papers} }
	full, low := withInk(false), withInk(true)
	members, problems := planZine(full.Layout, o)
	var pieces []impose.Piece
	boxed, misfits := full.boxesThatFit()
	problems.Add(misfits...)
	problems.Add(full.oversizeSets()...)
	for _, size := range papers {
		for _, view := range []bundle{full, low} {
			jobs, faults := view.playerJobs(size, boxed)
			problems.Add(faults...)
			if faults.HasErrors() {
				continue
			}
			wide := view.wideJobs(jobs)
			folder := path.Join(size.Name, impose.LowInkFolder)
			if !view.isLowInk() {
				folder = path.Join(size.Name, impose.FullInkFolder)
				pieces = full.addPieces(pieces, jobs, wide)
			}
			members = append(members, view.filesIn(folder, jobs)...)
			members = append(members, view.filesIn(path.Join(folder, impose.WideMarginsFolder), wide)...)
		}
	}
	problems.Add(l.sameNames(members)...)
	if problems.HasErrors() {
		return nil, problems
	}
	guide, faults := full.guide(pieces)
	members = slices.Insert(members, 0, full.sheetFile(job{name: "how-to-print", title: "how to print, fold and cut"}, "", "", []*frame.Page{guide}, pdf.Simplex))
	return []File{{
		Path: "print-and-play.zip", Note: diag.Count(len(members), "file") + ": Letter and A4, colour and low-ink",
		Write: func(to io.Writer) error { return archive(to, members, l.Info.Date) },
	}}, append(problems, faults...)
}

// wideJobs has each job again with wide margins, or in its place one with no sheets if it needs none.
func (b bundle) wideJobs(jobs []job) []job {
	wide := make([]job, len(jobs))
	for i, j := range jobs {
		if other, isNeeded := b.withWideMargins(j); isNeeded {
			wide[i] = other
		}
	}
	return wide
}

func (b bundle) filesIn(folder string, jobs []job) (files []File) {
	for _, j := range jobs {
		j.name = path.Join(folder, j.name)
		files = append(files, b.files(j)...)
	}
	return files
}

// archive packs the members in order as it makes them, all with one date.
func archive(to io.Writer, members []File, date time.Time) error {
	// A zip file cannot hold a date outside these years.
	const firstYear, lastYear = 1980, 2105
	if date.Year() < firstYear || date.Year() > lastYear {
		date = time.Date(firstYear, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	writer := zip.NewWriter(to)
	// Most of a PDF is compressed already, and this compressor passes over such data quickly.
	const quickLevel = 2
	writer.RegisterCompressor(zip.Deflate, func(entry io.Writer) (io.WriteCloser, error) { return flate.NewWriter(entry, quickLevel) })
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
