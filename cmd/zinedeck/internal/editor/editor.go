// Package editor is the preview with writing. It answers the page's requests to change the
// project, each of which becomes a list of changes to files that is made whole or not at all.
package editor

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"zinedeck/cmd/zinedeck/internal/preview"
	"zinedeck/cmd/zinedeck/internal/project"
)

// secretHeader carries the secret. A picture or a stream cannot send a header, so a GET may use secretField.
const secretHeader, secretField = "X-Zinedeck-Secret", "secret"

// Editor is one project open for editing. It is an http.Handler, and is safe for concurrent use.
type Editor struct {
	workspace
	secret  string
	actions map[string]http.HandlerFunc
	// acting is held for each action, so that none sees another's files half changed. It guards the journal.
	acting sync.Mutex
}

// New returns an editor with a new secret, and clears away what killed saves have left. The project need not exist
// yet. Quit is called if the page asks to stop.
func New(at project.Location, live *preview.Preview, quit func()) *Editor {
	(&project.Folder{Location: at}).Tidy()
	e := &Editor{workspace: workspace{at, live}, secret: rand.Text()}
	e.actions = e.routes()
	e.actions["quit"] = func(w http.ResponseWriter, _ *http.Request) {
		// Quitting closes the connection, so the answer must have gone whole. With no length it would lack its last chunk.
		w.Header().Set("Content-Length", strconv.Itoa(len("{}\n")))
		preview.SendJSON(w, nothing{})
		_ = http.NewResponseController(w).Flush() // A page that has left needs no answer.
		quit()
	}
	return e
}

// Address returns the page's address, given the server's. The secret is in the part that browsers send to no one.
func (e *Editor) Address(server string) string { return server + "#" + secretField + "=" + e.secret }

// ServeHTTP gives the page's own files and the manual to anyone, and nothing of the project without the secret.
func (e *Editor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, isAction := strings.CutPrefix(r.URL.Path, "/edit/")
	isRead, secret := r.Method == http.MethodGet, r.Header.Get(secretHeader)
	if isRead && secret == "" {
		secret = r.URL.Query().Get(secretField)
	}
	switch {
	case isRead && r.URL.Path == "/" && !e.hasProject():
		preview.SendAsset(w, "/welcome.html")
	case isRead && (preview.SendAsset(w, r.URL.Path) || preview.SendManual(w, r)):
	case subtle.ConstantTimeCompare([]byte(secret), []byte(e.secret)) != 1:
		refuse(w, &refusal{Reason: wrongSecret, Message: "This page is from an earlier start of zinedeck. Use the tab or the address that it gave this time."})
	case isRead && r.URL.Path == "/about":
		preview.SendJSON(w, preview.About{Editing: e.at.Dir})
	case !isAction:
		e.live.ServeHTTP(w, r)
	case e.actions[name] == nil:
		http.NotFound(w, r)
	case r.Method != http.MethodPost:
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "An action is a POST.", http.StatusMethodNotAllowed)
	case r.Header.Get("Origin") != "http://"+r.Host:
		refuse(w, &refusal{Reason: forbidden, Message: "Only zinedeck’s own page may change the project."})
	default:
		e.actions[name](w, r)
	}
}

func (ws workspace) hasProject() bool {
	_, found := project.In(ws.at.Dir)
	return found
}
