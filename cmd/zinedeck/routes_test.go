//go:build unix

package main

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/testtool"
)

// visitor asks a running server what the released page asked, and notes the shape of each answer.
// Its requests are spelt out as text, so that they cannot follow a change to the server's own types.
type visitor struct {
	t              *testing.T
	origin, secret string
	noted          []string
}

func visit(t *testing.T, home, command string) *visitor {
	server := startRunning(t, zinedeckIn(t, home, command, "--port", "0", "--json"))
	origin, fragment, _ := strings.Cut(server.next().URL, "/#secret=")
	return &visitor{t: t, origin: strings.TrimSuffix(origin, "/"), secret: fragment}
}

// ask returns the answer, or of a stream its first event. The label names the request in the record.
func (v *visitor) ask(label, method, route, body string) []byte {
	v.t.Helper()
	request, err := http.NewRequestWithContext(v.t.Context(), method, v.origin+route, strings.NewReader(body))
	must(v.t, err)
	request.Header.Set("Origin", v.origin)
	request.Header.Set("X-Zinedeck-Secret", v.secret)
	response, err := http.DefaultClient.Do(request)
	must(v.t, err)
	defer response.Body.Close() //nolint:errcheck // Nothing was written.

	kind := response.Header.Get("Content-Type")
	v.noted = append(v.noted, fmt.Sprint(label, ": ", response.StatusCode, " ", kind))
	var answer []byte
	if kind == "text/event-stream" {
		answer = firstEvent(v.t, response.Body)
	} else {
		answer, err = io.ReadAll(response.Body)
		must(v.t, err)
	}
	if json.Valid(answer) {
		v.noted = append(v.noted, jsonFields(v.t, label+": ", answer)...)
	}
	return answer
}

func firstEvent(t *testing.T, stream io.Reader) []byte {
	for lines := bufio.NewReader(stream); ; {
		line, err := lines.ReadString('\n')
		must(t, err)
		if data, isEvent := strings.CutPrefix(line, "data: "); isEvent {
			return []byte(data)
		}
	}
}

func (v *visitor) get(route string) []byte { return v.ask("GET "+route, http.MethodGet, route, "") }

func (v *visitor) act(action, label, body string) []byte {
	return v.ask(strings.TrimSpace("POST "+action+" "+label), http.MethodPost, "/edit/"+action, body)
}

// look asks for all that the preview serves.
func (v *visitor) look() {
	for _, route := range []string{
		"/", "/about", "/states?view=cards", "/states?view=sheets&paper=a4", "/states?view=none", "/search?for=dragon", "/choices",
		"/changes?view=pages", "/outputs?target=zine", "/outputs?target=press&vendor=lulu", "/outputs?target=reprint",
		"/download?target=zine&path=zine.pdf", "/download?target=cards",
	} {
		v.get(route)
	}
	var state struct {
		Groups []struct {
			Faces []struct{ ID, Picture string }
		}
	}
	must(v.t, json.Unmarshal(v.get("/states?view=pages"), &state))
	cover := state.Groups[0].Faces[0]
	v.ask("GET /picture", http.MethodGet, "/picture?view=pages&name="+url.QueryEscape(cover.Picture), "")
	v.ask("GET /passages", http.MethodGet, "/passages?view=pages&face="+url.QueryEscape(cover.ID), "")
}

// fill opens a place, and returns the request that saves it with one word changed.
func (v *visitor) fill(label, place, old, now string) string {
	var opened struct {
		Base string
		Form struct{ Rows json.RawMessage }
	}
	must(v.t, json.Unmarshal(v.act("open", label, place), &opened))
	base, err := json.Marshal(opened.Base)
	must(v.t, err)
	rows := strings.Replace(string(opened.Form.Rows), old, now, 1)
	return fmt.Sprintf(`{"place": %s, "base": %s, "rows": %s, "unlock": true, "utf8": false}`, place, base, rows)
}

func TestThePreviewsRoutesStay(t *testing.T) {
	t.Parallel()
	v := visit(t, testtool.Format2Game.Copy(t), "preview")
	v.look()
	v.act("save", "", "{}")
	released(t, testtool.Format2Game, "preview-routes.txt", v.noted)
}

func TestTheEditorsRoutesStay(t *testing.T) {
	t.Parallel()
	home := testtool.Format2Game.Copy(t)
	text := func(name string) string { return filesIn(t, filepath.Join(home, "content"))[name] }
	v := visit(t, home, "edit")
	v.act("files", "", "{}")
	for _, edit := range []struct {
		label, file  string
		line, column int
		scope        string
		old, now     string
	}{
		{"paragraph", "chapters/welcome.md", 10, 1, "part", "silly", "daft"},
		{"chapter", "chapters/welcome.md", 0, 0, "file", "anywhere", "wherever"},
		{"row", "tables/clients.md", 9, 10, "part", "hiccups", "hay fever"},
		{"locked grid", "tables/urgency.md", 0, 0, "table", "11", "12"},
		{"setting", "zine.toml", 5, 11, "part", "Playtest 2", "Playtest 9"},
	} {
		place := fmt.Sprintf(`{"file": "content/%s", "line": %d, "column": %d, "scope": %q}`, edit.file, edit.line, edit.column, edit.scope)
		want := strings.Replace(text(edit.file), edit.old, edit.now, 1)
		filled := v.fill(edit.label, place, edit.old, edit.now)
		v.act("try", edit.label, filled)
		v.act("save", edit.label, filled)
		if got := text(edit.file); strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(want), " ") {
			t.Errorf("after saving a %s, the file is:\n%s", edit.label, got)
		}
	}
	v.look()

	mine := v.fill("paragraph", `{"file": "content/chapters/welcome.md", "line": 10, "column": 1, "scope": "part"}`, "daft", "mine")
	putFile(t, filepath.Join(home, "content/chapters/welcome.md"), strings.Replace(text("chapters/welcome.md"), "daft", "theirs", 1))
	v.act("save", "in conflict", mine)

	drawing := base64.StdEncoding.EncodeToString([]byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>`))
	for _, action := range []struct{ name, body string }{
		{"cancel", "{}"}, {"history", "{}"}, {"undo", "{}"}, {"redo", "{}"}, {"templates", "{}"},
		{"lock", `{"file": "content/tables/clients.md"}`},
		{"printed", "{}"},
		{"pages", `{"section": 1, "sections": 13, "pages": 3}`},
		{"chapter", `{"section": 1, "sections": 13, "pages": 1, "title": "Extra", "file": "", "inPlace": false}`},
		{"picture", `{"file": "content/chapters/extra.md", "line": 1, "name": "dot.svg", "description": "A dot", "place": "left", "data": ` + strconv.Quote(drawing) + `}`},
		{"quit", "{}"},
	} {
		v.act(action.name, "", action.body)
	}

	beginner := visit(t, t.TempDir(), "edit")
	beginner.act("start", "", `{"template": "dice", "title": "Mine"}`)
	released(t, testtool.Format2Game, "editor-routes.txt", append(v.noted, beginner.noted...))
}
