// Package preview shows a project's frames in a browser, and follows them as they change.
//
// The page, which is assets/preview, listens to a stream of states. A state names each
// face's picture by a hash of its look, so the browser fetches only those that changed,
// and a picture is drawn only when it is fetched.
package preview

import (
	"context"
	"slices"
	"sync"
	"time"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/watch"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// Preview is one project on show. It is an http.Handler, and is safe for concurrent use.
type Preview struct {
	at        project.Location
	cache     project.Cache
	explain   func(error) diag.Diagnostic
	baselines baselines
	downloads jobs

	// laying is held for each layout, so that they are shown in order. It guards unsaved.
	laying  sync.Mutex
	unsaved Unsaved

	guard sync.Mutex
	now   showing
}

// Unsaved gives the text files that are to stand in for a folder's own, by name.
type Unsaved func(*project.Folder) map[string][]byte

// showing is what is on show between two changes.
type showing struct {
	// saved is the files on disk, and savedGood the last of those that was good.
	saved, savedGood *snapshot
	// latest is saved with any unsaved text, and kept the last of those that was good. Often all four are one.
	latest, kept *snapshot
	// fault is set if the last layout panicked, which leaves latest out of date.
	fault diag.List
	// over is closed when another showing has taken this one's place.
	over chan struct{}
}

// New returns a preview with nothing to show until Refresh. Explain words a panic for the designer.
func New(at project.Location, explain func(error) diag.Diagnostic) *Preview {
	blank := &snapshot{Layout: &build.Layout{Project: &project.Project{Folder: &project.Folder{Location: at}}}, renderer: newRenderer(nil)}
	return &Preview{at: at, explain: explain, now: showing{saved: blank, savedGood: blank, latest: blank, kept: blank, over: make(chan struct{})}}
}

// Refresh lays the project out as it now stands, tells every browser, and returns its problems.
func (p *Preview) Refresh() diag.List { return p.update(p.laySaved) }

// ShowUnsaved lays text over the project's files, from now on; nil takes it away.
func (p *Preview) ShowUnsaved(unsaved Unsaved) {
	p.update(func(*showing) { p.unsaved = unsaved })
}

// pause is how long a typist has been still when the checks that were put off are made.
const pause = 500 * time.Millisecond

// catchUp lays out again in full, unless something else has been shown since a hasty snapshot.
func (p *Preview) catchUp(hasty *snapshot) {
	p.laying.Lock()
	defer p.laying.Unlock()
	if p.current().latest == hasty {
		p.show(func(next *showing) { p.layUnsaved(next, false) })
	}
}

// ShowSaved is Refresh, once the unsaved text has been saved.
func (p *Preview) ShowSaved() {
	p.update(func(next *showing) {
		p.unsaved = nil
		p.laySaved(next)
	})
}

// Saved returns the layout of the files on disk.
func (p *Preview) Saved() *build.Layout { return p.current().saved.Layout }

func (p *Preview) update(change func(next *showing)) diag.List {
	p.laying.Lock()
	defer p.laying.Unlock()
	return p.show(func(next *showing) {
		change(next)
		p.layUnsaved(next, true)
	})
}

// show needs laying to be held.
func (p *Preview) show(change func(next *showing)) diag.List {
	next := p.current()
	next.fault, next.over = nil, make(chan struct{})
	if caught := parallel.Catch(func() { change(&next) }); caught != nil {
		next.fault = diag.List{p.explain(caught)}
	}
	p.guard.Lock()
	defer p.guard.Unlock()
	close(p.now.over)
	p.now = next
	return next.problems()
}

func (p *Preview) laySaved(next *showing) {
	l := build.Lay(p.at, project.Everything, &p.cache)
	// Lines are followed into later snapshots, by when the files may have changed.
	for _, t := range l.Tables {
		l.Source(t.Source.File)
	}
	next.saved = next.saved.followedBy(l)
	next.savedGood = toKeep(next.savedGood, next.saved)
}

func (p *Preview) layUnsaved(next *showing, inHaste bool) {
	if p.unsaved == nil {
		next.latest, next.kept = next.saved, next.savedGood
		return
	}
	saved := next.saved
	files := p.unsaved(saved.Folder)
	l, isPutOff := build.LayTyped(saved.With(files), &p.cache, inHaste)
	// Saving will lock the rows again.
	l.Problems = slices.DeleteFunc(l.Problems, func(d diag.Diagnostic) bool { return d.Code == lockedRowChanged && files[l.Name(d.Span.File)] != nil })
	next.latest = saved.followedBy(l)
	next.kept = toKeep(next.kept, next.latest)
	if isPutOff {
		hasty := next.latest
		time.AfterFunc(pause, func() { p.catchUp(hasty) })
	}
}

// followedBy makes the next snapshot, which draws with the same renderer while the fonts are the same.
func (s *snapshot) followedBy(l *build.Layout) *snapshot {
	next := &snapshot{Layout: l, renderer: s.renderer}
	if s.renderer.fonts != l.Fonts {
		next.renderer = newRenderer(l.Fonts)
	}
	return next
}

// toKeep chooses the pages to fall back on. Until the project has once been good, flawed pages are better than none.
func toKeep(kept, next *snapshot) *snapshot {
	if next.isGood() || !kept.isGood() && next.hasFaces() {
		return next
	}
	return kept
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

func (p *Preview) current() showing {
	p.guard.Lock()
	defer p.guard.Unlock()
	return p.now
}

func (now showing) problems() diag.List {
	if now.fault != nil {
		return now.fault
	}
	return now.latest.Problems
}

// shown is the snapshot for a browser, which may ask for the latest in spite of its errors.
func (now showing) shown(draft bool) *snapshot {
	if draft && now.latest.hasFaces() {
		return now.latest
	}
	return now.kept
}

// misleads reports whether a problem means that the pages are not what the designer wrote.
// Pages that are only too full, or against a rule, are the very ones that need to be seen.
func misleads(problem diag.Diagnostic) bool {
	return problem.Severity == diag.Error && !slices.Contains([]diag.Code{
		overBudget, cardOverflow, "too-few-pages", "too-many-pages", "no-room", "missing-character",
		lockedRowChanged, "locked-table-missing", "voice",
	}, problem.Code)
}

// The messages of other packages that the page shows in ways of their own. Codes are public, and never renamed.
const (
	overBudget       = "over-budget"
	cardOverflow     = "card-overflow"
	lockedRowChanged = "locked-row-changed"
	omittedChapter   = "omitted-chapter"
)
