// Package preview shows a project's frames in a browser, and follows them as they change.
//
// The page, which is assets/preview, listens to a stream of states. A state names each
// face's picture by a hash of its look, so the browser fetches only those that changed,
// and a picture is drawn only when it is fetched.
package preview

import (
	"context"
	"crypto/rand"
	"slices"
	"sync"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/watch"
	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/parallel"
	"zinedeck/layout/svgpage"
)

// Preview is one project on show. It is an http.Handler, and is safe for concurrent use.
type Preview struct {
	at      project.Location
	cache   project.Cache
	explain func(error) diag.Diagnostic

	guard sync.Mutex
	now   moment
}

// moment is what is on show between two saves.
type moment struct {
	// latest is the project as it stands, and kept its last good pages; they are often one.
	latest, kept *edition
	// fault is set if the last layout panicked, which leaves latest out of date.
	fault diag.List
	// over is closed when another moment has taken this one's place.
	over chan struct{}
}

// studio draws the pages of one font library.
type studio struct {
	fonts  *font.Library
	writer svgpage.Writer
	// salt goes into each picture's name, since a page's hash knows a font by its name alone.
	salt string
}

// New returns a preview with nothing to show until Refresh. Explain words a panic for the designer.
func New(at project.Location, explain func(error) diag.Diagnostic) *Preview {
	blank := newEdition(&build.Layout{Project: &project.Project{Folder: &project.Folder{Location: at}}}, &studio{})
	return &Preview{at: at, explain: explain, now: moment{latest: blank, kept: blank, over: make(chan struct{})}}
}

// Refresh lays the project out as it now stands, tells every browser, and returns its problems.
// Calls must not overlap.
func (p *Preview) Refresh() diag.List {
	next := p.current()
	next.fault, next.over = nil, make(chan struct{})
	var l *build.Layout
	if caught := parallel.Catch(func() { l = build.Lay(p.at, project.Everything, &p.cache) }); caught != nil {
		next.fault = diag.List{p.explain(caught)}
	} else {
		drawnBy := next.latest.studio
		if drawnBy.fonts != l.Fonts {
			drawnBy = &studio{fonts: l.Fonts, salt: rand.Text()}
		}
		next.latest = newEdition(l, drawnBy)
		// Until the project has once been good, flawed pages are better than none.
		if next.latest.isGood() || !next.kept.isGood() && next.latest.hasFaces() {
			next.kept = next.latest
		}
	}
	p.guard.Lock()
	defer p.guard.Unlock()
	close(p.now.over)
	p.now = next
	return next.problems()
}

// Follow refreshes after each change, and tells what changed and what was found, until ctx ends.
func (p *Preview) Follow(ctx context.Context, watcher *watch.Watcher, tell func(files []string, problems diag.List)) {
	for {
		files, err := watcher.Next(ctx)
		if err != nil {
			return
		}
		if problems, err := parallel.Until(ctx, p.Refresh); err == nil {
			tell(files, problems)
		}
	}
}

func (p *Preview) current() moment {
	p.guard.Lock()
	defer p.guard.Unlock()
	return p.now
}

func (m moment) problems() diag.List {
	if m.fault != nil {
		return m.fault
	}
	return m.latest.Problems
}

// shown is the edition for a browser, which may ask for the latest in spite of its errors.
func (m moment) shown(draft bool) *edition {
	if draft && m.latest.hasFaces() {
		return m.latest
	}
	return m.kept
}

// spoils reports whether a problem means that the pages are not what the designer wrote.
// Pages that are only too full, or against a rule, are the very ones that need to be seen.
func spoils(problem diag.Diagnostic) bool {
	return problem.Severity == diag.Error && !slices.Contains([]diag.Code{
		overBudget, cardOverflow, "too-few-pages", "too-many-pages", "no-room", "missing-character",
		"locked-row-changed", "locked-table-missing", "voice",
	}, problem.Code)
}

// The messages of other packages that are marked on faces. Codes are public, and never renamed.
const (
	overBudget   = "over-budget"
	cardOverflow = "card-overflow"
)
