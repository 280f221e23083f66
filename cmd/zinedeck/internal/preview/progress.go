package preview

import (
	"net/http"
	"sync"
)

// jobs has a line about each download that is being made, by a name that its page has chosen.
type jobs struct{ lines sync.Map }

// follow returns what shows a request's progress, and what to call when it is done.
func (j *jobs) follow(r *http.Request) (show func(line string), done func()) {
	name := r.FormValue("job")
	return func(line string) { j.lines.Store(name, line) }, func() { j.lines.Delete(name) }
}

// lineOf is "" for a job that has nothing to tell.
func (j *jobs) lineOf(r *http.Request) string {
	stored, _ := j.lines.Load(r.FormValue("job"))
	line, _ := stored.(string)
	return line
}
