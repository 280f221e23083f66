package build

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/binding"
	"zinedeck/layout/check"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/parallel"
	"zinedeck/layout/press"
)

const (
	// codeDraftTable is a draft table in a press build under --strict.
	codeDraftTable diag.Code = "draft-table"
	// codeVendorDeclines is a project of which the vendor can make nothing.
	codeVendorDeclines diag.Code = "vendor-declines"
)

// PressOptions are the flags of the press target.
type PressOptions struct {
	Vendor string
}

func pressTarget() *Target {
	return &Target{
		Name: "press", Summary: "press/: files for a print shop, with a job ticket",
		Default: true, Needs: project.Everything, Apart: true, Plan: planPress,
		Topics:  []Topic{{Name: "vendors", Summary: "print shops that --vendor knows", Entries: listVendors}},
		Variant: func(_ *Layout, o Options) string { return strings.ToLower(o.Press.Vendor) },
	}
}

// prepress makes a layout ready for a print shop.
type prepress struct {
	*Layout
	options Options
}

func planPress(l *Layout, o Options) ([]File, diag.List) {
	p := prepress{l, o}
	job, problems := p.job()
	problems.Add(l.Settings.Press.Check(l.Keys, l.CardSetNames())...)
	if o.Strict {
		problems.Add(p.draftTables()...)
	}
	if job == nil {
		return nil, problems
	}
	pieces, remarks := p.pieces(job.Vendor)
	if len(pieces) == 0 {
		if len(remarks) > 0 && !l.Problems.HasErrors() {
			none := diag.Errorf(codeVendorDeclines, diag.Span{}, "%s can make nothing of this project", job.Vendor.Title)
			none.Hints = remarks
			problems.Add(none)
		}
		return nil, problems
	}

	job.LowInk = o.LowInk
	dir := path.Join("press", strings.ToLower(o.Press.Vendor))
	made := make([][]File, len(pieces))
	faults := make([]diag.List, len(pieces))
	colors := p.inkedColors()
	// Preflight judges what the designer made and can mend, not the outlines that low ink puts in its place.
	designed, _ := prepress{l.WithInk(false), o}.pieces(job.Vendor)
	parallel.Each(len(pieces), func(i int) {
		made[i] = p.files(job, pieces[i], dir)
		faults[i] = slices.Concat(check.Preflight(designed[i], job, colors), job.Check(pieces[i]))
		for k := range made[i] {
			made[i][k].Problems = faults[i]
		}
	})
	files := slices.Concat(made...)
	problems.Add(l.sameNames(files)...)
	ticket := File{Path: path.Join(dir, "job-ticket.txt"), Note: "send it with the files", Remarks: slices.Concat(remarks, vendorRemarks(job))}
	var sent []press.Piece
	for i, piece := range pieces {
		if faults[i].HasErrors() || !o.Draft && l.Stops(faults[i], o) {
			for _, file := range made[i] {
				remarks = append(remarks, path.Base(file.Path)+" failed preflight; any file of that name is from an earlier build.")
			}
		} else {
			sent = append(sent, piece)
		}
	}
	if len(sent) == 0 {
		// The earlier ticket stays with the earlier files.
		ticket.Problems = files[0].Problems
	}
	ticket.Write = inMemory(func() ([]byte, error) { return job.Ticket(sent, remarks), nil })
	return append(files, ticket), problems
}

// vendorRemarks are for the designer, and are not on the ticket.
func vendorRemarks(job *press.Job) (remarks []string) {
	if job.Vendor.Standard == press.SpotInks && !job.Vendor.Machine.BlackOnly && len(job.Settings.Inks) == 0 {
		remarks = append(remarks, `These are in black alone. For more inks, write inks = { black = "#000000", pink = "#ff48b0" } under [press].`)
	}
	if job.Vendor.Note != "" {
		remarks = append(remarks, job.Vendor.Note)
	}
	return remarks
}

func (p prepress) draftTables() diag.List {
	var problems diag.List
	for _, t := range p.Tables {
		if t.Draft {
			strict := diag.Command("--strict", "a strict build", diag.NoAction)
			problems.Add(diag.Errorf(codeDraftTable, t.Source, "the table %q is still a draft, and %s sends no draft to press", t.Name, strict).
				Hintf("%s", diag.Command("accept it with: zinedeck lock "+t.Name, "accept it", diag.Lock)))
		}
	}
	return problems
}

// pieces returns what the vendor can make, and a sentence on each thing that it cannot.
func (p prepress) pieces(vendor *press.Vendor) (pieces []press.Piece, remarks []string) {
	var reasons []string
	declined := map[string][]string{}
	decline := func(what, reason string) {
		if declined[reason] == nil {
			reasons = append(reasons, reason)
		}
		declined[reason] = append(declined[reason], what)
	}
	// A tri-fold with too many panels has its error already, and no sheet to judge.
	if p.Book != nil && (p.Book.Binding != binding.TriFold || p.Book.Bound == binding.Panels) {
		book := p.book()
		if reason := vendor.Declines(book.Kind(), book.Pages[0].Size); reason != "" {
			decline("the zine", reason)
		} else {
			pieces = vendor.ZinePieces(book)
		}
		if book.Kind() == press.Zine && vendor.Zine.Cover == press.CoverSpread && len(pieces) == 1 {
			remarks = append(remarks, fmt.Sprintf(`No cover file: %s needs one, but the zine does not open with a "layout: cover" chapter.`, vendor.Title))
		}
	}
	for _, set := range p.Sets {
		if reason := vendor.Declines(press.Cards, set.Size); reason != "" {
			decline("cards-"+set.Name, reason)
		} else {
			pieces = append(pieces, vendor.CardPiece(set.CardSet))
		}
	}
	for _, reason := range reasons {
		remarks = append(remarks, fmt.Sprintf("No press file for %s: %s.", diag.Join(declined[reason], "or"), reason))
	}
	return pieces, remarks
}

func (p prepress) book() press.Book {
	isCover := func(section int) bool {
		chapter := p.Sections[section].Chapter
		return chapter != nil && chapter.Layout != doc.TextLayout
	}
	last := len(p.Sections) - 1
	return press.Book{
		Title: p.Info.Title, Source: p.Keys.At("budget"), Pages: p.Book.Document.Pages,
		FrontCover: isCover(0), BackCover: last > 0 && isCover(last), Binding: p.Book.Binding,
	}
}
