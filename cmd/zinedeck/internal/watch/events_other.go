//go:build !windows

package watch

import (
	"github.com/fsnotify/fsnotify"

	"zinedeck/layout/parallel"
)

// events passes on what the system tells of a project, for which it must be asked about each folder.
type events struct {
	// system is nil if the system has no events to give.
	system *fsnotify.Watcher
}

func newEvents(_ string, hear func(event)) *events {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return &events{}
	}
	go parallel.Catch(func() { relay(system, hear) }) //nolint:errcheck // The clock still finds every change.
	return &events{system}
}

// cover asks for the events of a folder. Past the system's limit, the folder is still listed by the clock.
func (e *events) cover(folder string) {
	if e.system != nil {
		_ = e.system.Add(folder)
	}
}

func (e *events) close() {
	if e.system != nil {
		_ = e.system.Close() // Nothing was written.
	}
}

func relay(system *fsnotify.Watcher, hear func(event)) {
	for {
		select {
		case told, open := <-system.Events:
			if !open {
				return
			}
			hear(event{path: told.Name, isWrite: told.Has(fsnotify.Write | fsnotify.Create)})
		case _, open := <-system.Errors:
			if !open {
				return
			}
			hear(event{})
		}
	}
}
