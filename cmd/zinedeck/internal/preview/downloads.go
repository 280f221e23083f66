package preview

import (
	"archive/zip"
	"cmp"
	"encoding"
	"fmt"
	"io"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/layout/diag"
	"zinedeck/layout/impose"
	"zinedeck/layout/parallel"
	"zinedeck/layout/reprint"
)

// reprintTarget is the name under which "zinedeck diff" is offered.
const reprintTarget = "reprint"

// choices is what can be downloaded, and how.
type choices struct {
	Targets []build.Entry `json:"targets"`
	Vendors []build.Entry `json:"vendors"`
	// Paper and Vendor are those of the project.
	Paper  string `json:"paper"`
	Vendor string `json:"vendor"`
}

func choicesOf(l *build.Layout) choices {
	c := choices{Paper: impose.PaperName(l.Settings.Print.Paper), Vendor: l.Settings.Press.Vendor}
	for _, target := range build.Targets() {
		c.Targets = append(c.Targets, build.Entry{Name: target.Name, Summary: target.Summary})
		for _, topic := range target.Topics {
			if topic.Name == "vendors" {
				c.Vendors, _ = topic.Entries(l.Project) // A faulty preset is reported if it is chosen.
			}
		}
	}
	return c
}

// optionsOf reads from a request what the flags of build would say. It fails if a choice is unknown.
func optionsOf(r *http.Request) (o build.Options, ok bool) {
	o.LowInk = r.FormValue("low-ink") != ""
	o.Draft = r.FormValue("in-spite") != ""
	o.Press.Vendor = r.FormValue("vendor")
	o.Images.PPI = new(build.DefaultPPI)
	for name, into := range map[string]encoding.TextUnmarshaler{"paper": &o.Home.Paper, "duplex": &o.Home.Duplex, "sides": &o.Home.Sides} {
		if value := r.FormValue(name); value != "" && into.UnmarshalText([]byte(value)) != nil {
			return o, false
		}
	}
	o.Home.Split = r.FormValue("split") != ""
	return o, true
}

// outputs is what one target would make of the saved files.
type outputs struct {
	Files []output `json:"files"`
	// Withheld are the files that their own problems stop.
	Withheld []string `json:"withheld"`
	// Problems are those of the target, such as its preflight, and Errors counts those of the project itself.
	Problems []shownProblem `json:"problems"`
	Errors   int            `json:"errors"`
	Remarks  []string       `json:"remarks"`
	// Printed is set for a reprint, once something has been marked as printed.
	Printed *printed `json:"printed"`

	files []build.File
}

type output struct {
	Path string `json:"path"`
	Note string `json:"note"`
}

type printed struct {
	Edition string          `json:"edition"`
	Changes []reprint.Topic `json:"changes"`
}

// plan returns nil if the request names no target, or makes a choice that is unknown.
func (s *snapshot) plan(r *http.Request, progress func(line string)) *outputs {
	l := s.Layout
	options, ok := optionsOf(r)
	options.Progress = progress
	targets, name := build.Targets(), r.FormValue("target")
	targets = slices.DeleteFunc(targets, func(t *build.Target) bool { return t.Name != name })
	if !ok || len(targets) == 0 && name != reprintTarget {
		return nil
	}
	o := &outputs{Files: []output{}, Errors: countErrors(l.Problems)}
	var problems diag.List
	// After an error, a set or table that could not be read would pass for one that was removed.
	if name == reprintTarget && o.Errors == 0 && l.Has(reprint.FileName) {
		var record *reprint.Record
		record, problems = l.Printed()
		if record != nil {
			changes := reprint.Compare(record, l.Record())
			o.Printed = &printed{record.Edition, changes.Tell()}
			targets = []*build.Target{build.ReprintTarget(changes)}
		}
	}
	planned := build.PlanAll(l, targets, options)
	for _, batch := range planned.Batches {
		o.files = append(o.files, batch.Files...)
		o.Withheld = append(o.Withheld, batch.Withheld...)
	}
	for _, file := range o.files {
		o.Files = append(o.Files, output{file.Path, file.Note})
		o.Remarks = append(o.Remarks, file.Remarks...)
	}
	slices.Sort(o.Remarks)
	// What is said of the output folder does not concern a download.
	o.Remarks = slices.DeleteFunc(slices.Compact(o.Remarks), func(remark string) bool { return strings.Contains(remark, " -o ") })
	problems.Add(slices.DeleteFunc(planned.Problems, func(d diag.Diagnostic) bool { return includes(l.Problems, d) })...)
	on := s.locator(pagesView)
	o.Problems = describe(problems, l.Project, on.showing, on.spotOf)
	return o
}

func (p *Preview) sendOutputs(w http.ResponseWriter, r *http.Request) {
	if o := p.current().saved.plan(r, nil); o != nil {
		SendJSON(w, o)
	} else {
		http.NotFound(w, r)
	}
}

// sendDownload sends the file that the request names, or with no name, all of its target's in a zip file.
func (p *Preview) sendDownload(w http.ResponseWriter, r *http.Request) {
	saved, wanted := p.current().saved, r.FormValue("path")
	progress, done := p.downloads.follow(r)
	defer done()
	files := slices.DeleteFunc(cmp.Or(saved.plan(r, progress), &outputs{}).files, func(f build.File) bool { return wanted != "" && f.Path != wanted })
	if len(files) == 0 {
		http.NotFound(w, r)
		return
	}
	file := files[0]
	if wanted == "" {
		file = build.File{Path: r.FormValue("target") + ".zip", Write: func(to io.Writer) error { return pack(to, files, progress) }}
	}
	kinds := map[string]string{".pdf": "application/pdf", ".zip": "application/zip", ".png": "image/png"}
	w.Header().Set("Content-Type", cmp.Or(kinds[path.Ext(file.Path)], "application/octet-stream"))
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": path.Base(file.Path)}))
	var err error
	if caught := parallel.Catch(func() { err = file.Write(w) }); caught != nil || err != nil {
		// Breaking the connection is the one way left to tell the browser that the file is not whole.
		panic(http.ErrAbortHandler)
	}
}

func pack(to io.Writer, files []build.File, progress func(line string)) error {
	archive := zip.NewWriter(to)
	for i, file := range files {
		progress(fmt.Sprintf("Making %s (%d of %d)", path.Base(file.Path), i+1, len(files)))
		member, err := archive.CreateHeader(&zip.FileHeader{Name: file.Path, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return err
		}
		if err := file.Write(member); err != nil {
			return err
		}
	}
	return archive.Close()
}
