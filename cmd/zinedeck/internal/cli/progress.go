package cli

import (
	"sync"
	"time"
)

const (
	// patience is how long work may take before it is worth a line on a terminal.
	patience = 400 * time.Millisecond
	// logInterval is the time between lines in a pipe or a log, where each one stays.
	logInterval = 5 * time.Second
	// longestProgress, in characters, fits any terminal. A line that wrapped could not be rewritten.
	longestProgress = 72
	eraseLine       = "\r\x1b[K"
)

// progress tells of long work: on a terminal, in one line that is rewritten; elsewhere, in a
// new line now and then. It is safe for concurrent use.
type progress struct {
	to    *stream
	guard sync.Mutex
	// timer is running, or has fired, while work goes on.
	timer *time.Timer
	text  string
	// visible is set while the line is on a terminal.
	visible bool
}

// progressLine returns what shows a line about long work, until the next result or problem is printed.
func (c *console) progressLine() func(text string) {
	if c.isSilent() {
		return func(string) {}
	}
	if c.stderr.terminal {
		return c.progress.start(patience)
	}
	return c.progress.start(logInterval)
}

func (p *progress) start(wait time.Duration) func(text string) {
	p.guard.Lock()
	defer p.guard.Unlock()
	p.text = "Working"
	p.timer = time.AfterFunc(wait, func() {
		p.update(func() {
			p.visible = p.to.terminal
			if !p.visible {
				p.to.printf("%s…\n", p.text)
				p.timer.Reset(wait)
			}
		})
	})
	return func(text string) { p.update(func() { p.text = text }) }
}

func (p *progress) update(change func()) {
	p.guard.Lock()
	defer p.guard.Unlock()
	if p.timer == nil {
		return
	}
	change()
	if p.visible {
		p.to.printf(eraseLine+"%.*s…", longestProgress, p.text)
	}
}

func (p *progress) stop() {
	p.guard.Lock()
	defer p.guard.Unlock()
	if p.timer != nil {
		p.timer.Stop()
	}
	if p.visible {
		p.to.printf(eraseLine)
	}
	p.timer, p.visible = nil, false
}
