// Package watch tells when a project's files have changed.
//
// What counts is a difference between two listings of the folder. The system's events only
// say when to list it again, so it does not matter how an editor saves, and a folder
// that sends no events, as on a network drive, is followed too, a little later.
package watch

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"zinedeck/cmd/zinedeck/internal/project"
)

const (
	// lull is the quiet that ends one save's burst of events.
	lull = 8 * time.Millisecond
	// longLull is waited for if a file is gone or empty, as it is halfway through some saves.
	longLull = 150 * time.Millisecond
	// longestBurst keeps a file that is written without pause from holding up the others.
	longestBurst = time.Second
	// relistEvery is how often the folder is listed when no event comes.
	relistEvery = time.Second
	// restPerListing has a vast folder listed less often: the wait is at least so many times as long as a listing takes.
	restPerListing = 50
)

// Watcher follows one project. Its methods are for one goroutine.
type Watcher struct {
	at     project.Location
	events *events
	// heard holds a token while there are events that no listing has followed.
	heard    chan struct{}
	interval time.Duration
	known    listing
	ignored  map[string]bool

	guard sync.Mutex
	// written holds the paths that events have named since the last change.
	written map[string]bool
}

// New starts watching. Call it before the first build, so that no save falls between the two.
func New(at project.Location) *Watcher {
	w := &Watcher{at: at, heard: make(chan struct{}, 1), interval: relistEvery, ignored: map[string]bool{}, written: map[string]bool{}}
	w.events = newEvents(at.Dir, w.hear)
	w.known = w.list()
	return w
}

// Close stops watching.
func (w *Watcher) Close() { w.events.close() }

// Ignore names files that the caller wrote itself, by their absolute paths.
func (w *Watcher) Ignore(paths []string) {
	for _, path := range paths {
		w.ignored[path] = true
		delete(w.known, path)
	}
}

// Next waits for a change since New or the last Next, and returns the files that were saved,
// made or removed, sorted and named as spans name them. The error is that of ctx.
func (w *Watcher) Next(ctx context.Context) ([]string, error) {
	wait := w.interval
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-w.heard:
			w.awaitQuiet(ctx, lull)
		case <-time.After(wait):
		}
		start := time.Now()
		now := w.list()
		wait = max(w.interval, restPerListing*time.Since(start))
		if now.lost(w.known) {
			w.awaitQuiet(ctx, longLull)
			now = w.list()
		}
		w.guard.Lock()
		changed := now.changes(w.known, w.written)
		clear(w.written)
		w.guard.Unlock()
		w.known = now
		if len(changed) > 0 {
			return w.spanNames(changed), ctx.Err()
		}
	}
}

func (w *Watcher) spanNames(paths []string) []string {
	for i, path := range paths {
		if name, err := filepath.Rel(w.at.Home, path); err == nil {
			paths[i] = filepath.ToSlash(name)
		}
	}
	return paths
}

// awaitQuiet returns once no event has come for a while. When no file is lost any more, a lull is enough.
func (w *Watcher) awaitQuiet(ctx context.Context, quiet time.Duration) {
	limit := time.After(longestBurst)
	for {
		select {
		case <-w.heard:
			if quiet > lull && !w.list().lost(w.known) {
				quiet = lull
			}
		case <-time.After(quiet):
			return
		case <-limit:
			return
		case <-ctx.Done():
			return
		}
	}
}

// event is the system's word that something has changed. It has no path if some events were lost.
type event struct {
	path string
	// isWrite is set if the file was made or written to.
	isWrite bool
}

// hear is called by the goroutine that takes the system's events.
func (w *Watcher) hear(e event) {
	inProject := strings.TrimPrefix(e.path, w.at.Dir)
	if slices.ContainsFunc(strings.Split(inProject, string(filepath.Separator)), project.Ignored) {
		return
	}
	if e.isWrite {
		w.guard.Lock()
		w.written[e.path] = true
		w.guard.Unlock()
	}
	select {
	case w.heard <- struct{}{}:
	default:
	}
}
