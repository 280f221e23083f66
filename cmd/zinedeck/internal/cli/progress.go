package cli

import (
	"sync"
	"time"
)

// patience is how long work may take before it is worth a line.
const patience = 400 * time.Millisecond

// progress is one line on a terminal, rewritten as work goes on. It is safe for concurrent use.
type progress struct {
	to    *stream
	guard sync.Mutex
	// timer is running, or has fired, while work goes on.
	timer   *time.Timer
	text    string
	visible bool
}

// progressLine returns what shows a line about long work, until the next result or problem is printed.
func (s *session) progressLine() func(text string) {
	if s.quiet || s.json || !s.stderr.terminal {
		return func(string) {}
	}
	p := &s.progress
	p.guard.Lock()
	defer p.guard.Unlock()
	p.text = "Working"
	p.timer = time.AfterFunc(patience, func() { p.update(func() { p.visible = true }) })
	return func(text string) { p.update(func() { p.text = text }) }
}

func (p *progress) update(change func()) {
	p.guard.Lock()
	defer p.guard.Unlock()
	if p.timer == nil {
		return
	}
	if change(); p.visible {
		// A line that wrapped could not be rewritten.
		p.to.printf("\r\x1b[K%.72s…", p.text)
	}
}

func (p *progress) stop() {
	p.guard.Lock()
	defer p.guard.Unlock()
	if p.timer != nil {
		p.timer.Stop()
	}
	if p.visible {
		p.to.printf("\r\x1b[K")
	}
	p.timer, p.visible = nil, false
}
