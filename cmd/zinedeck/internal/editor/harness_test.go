package editor

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/preview"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

const (
	story   = "# Story\n\nAn opening line.\n\nA closing line.\n"
	colours = "| Suit | Colour  |\n|------|---------|\n| ♥    | Crimson |\n| ♦    | Amber   |\n| ♣    | Moss    |\n| ♠    | Slate   |\n"
	budget  = "| Section | Pages |\n|---|---|\n| [[story]] | 1 |\n| Someday | 2 |\n| [[tables]] | 1 |\n"
	dot     = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>`
)

// sample has its project in game/, so that there is an outside to keep out of.
func sample() map[string]string {
	return map[string]string{
		"outside.md":              "Not the project's.\n",
		"game/zine.toml":          "title = \"Sample\"\n[budget]\nmin = 1\n",
		"game/page-budget.md":     budget,
		"game/chapters/story.md":  story,
		"game/chapters/tables.md": "# Tables\n\n![[colours]]\n",
		"game/tables/colours.md":  colours,
		"game/cards/paints.toml":  "rows = \"colours\"\n[[front]]\ntext = \"{colours}\"\n",
	}
}

// server is an editor that the test has started, on a folder of its own. No watcher follows the files.
type server struct {
	*testing.T
	*Editor
	top, url string
	quit     chan struct{}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %#v, want %#v", what, got, want)
	}
}

func newServer(t *testing.T, files map[string]string) *server {
	s := &server{T: t, top: t.TempDir()}
	for name, text := range files {
		s.write("../"+name, text)
	}
	return serveFolder(t, s.top)
}

// serveCopy starts an editor on a copy of a game.
func serveCopy(t *testing.T, game fs.FS) *server {
	top := t.TempDir()
	must(t, os.CopyFS(filepath.Join(top, "game"), game))
	return serveFolder(t, top)
}

// serveFolder starts an editor on the game in a folder, which another may be editing too.
func serveFolder(t *testing.T, top string) *server {
	s := &server{T: t, top: top, quit: make(chan struct{})}
	at := project.At(filepath.Join(s.top, "game"))
	live := preview.New(at, func(err error) diag.Diagnostic {
		t.Errorf("a panic: %v", err)
		return diag.Diagnostic{}
	})
	live.Refresh()
	s.Editor = New(at, live, func() { close(s.quit) })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	s.url = "http://" + listener.Addr().String()
	ctx, stop := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- preview.Serve(ctx, listener, s.Editor) }()
	t.Cleanup(func() {
		stop()
		must(t, <-served)
	})
	return s
}

func (s *server) path(name string) string { return filepath.Join(s.top, "game", name) }

func (s *server) write(name, text string) {
	must(s, os.MkdirAll(filepath.Dir(s.path(name)), 0o777))
	must(s, os.WriteFile(s.path(name), []byte(text), 0o666))
}

func (s *server) file(name string) string {
	s.Helper()
	data, err := os.ReadFile(s.path(name))
	must(s, err)
	return string(data)
}

// watchFiles returns what fails the test if any file, in the project or beside it, is no longer as it is now.
func (s *server) watchFiles() (checkUnchanged func()) {
	all := func() map[string]string {
		files := map[string]string{}
		must(s, filepath.WalkDir(s.top, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				data, _ := os.ReadFile(path)
				files[path] = entry.Type().String() + string(data)
			}
			return err
		}))
		return files
	}
	before := all()
	return func() {
		s.Helper()
		if after := all(); !maps.Equal(before, after) {
			s.Fatalf("the files changed from\n%q\nto\n%q", before, after)
		}
	}
}

// send makes a request as the page does, but for what alter changes.
func (s *server) send(method, path string, body []byte, alter func(*http.Request)) (int, []byte) {
	request, err := http.NewRequestWithContext(s.Context(), method, s.url+path, bytes.NewReader(body))
	must(s, err)
	request.Header.Set("Origin", s.url)
	request.Header.Set(secretHeader, s.secret)
	if alter != nil {
		alter(request)
	}
	response, err := http.DefaultClient.Do(request)
	must(s, err)
	defer response.Body.Close() //nolint:errcheck
	data, err := io.ReadAll(response.Body)
	must(s, err)
	return response.StatusCode, data
}

func (s *server) get(path string) string {
	s.Helper()
	status, body := s.send(http.MethodGet, path, nil, nil)
	equal(s, path, status, http.StatusOK)
	return string(body)
}

func encoded[T any](t testing.TB, value T) []byte {
	data, err := json.Marshal(value)
	must(t, err)
	return data
}

// do takes an action that must succeed.
func do[Answer, Request any](s *server, action string, request Request) (result Answer) {
	s.Helper()
	status, body := s.send(http.MethodPost, "/edit/"+action, encoded(s, request), nil)
	if status != http.StatusOK {
		s.Fatalf("%s: status %d: %s", action, status, body)
	}
	must(s, json.Unmarshal(body, &result))
	return result
}

// refused takes an action that must be refused for a reason, and change nothing.
func refused[Request any](s *server, why reason, action string, request Request) (r refusal) {
	s.Helper()
	checkUnchanged := s.watchFiles()
	defer checkUnchanged()
	_, body := s.send(http.MethodPost, "/edit/"+action, encoded(s, request), nil)
	if json.Unmarshal(body, &r) != nil || r.Reason != why {
		s.Fatalf("%s: got %s, want a refusal as %q", action, body, why)
	}
	return r
}

// typeIn opens the part at a line, and types in its last cell.
func (s *server) typeIn(file string, line int, words string) typed {
	s.Helper()
	o := do[opened](s, "open", draft.Place{File: file, Line: line, Column: 1, Scope: draft.Part})
	cells := o.Form.Rows[0].Cells
	cells[len(cells)-1] = words
	return typed{Place: o.Place, Base: o.Base, Rows: o.Form.Rows}
}

// codes lists those of the saved game's problems, with a space between each and the next.
func (s *server) codes() string {
	var all []string
	for _, problem := range s.live.Saved().Problems {
		if problem.Code != "placeholder" && problem.Code != "layer-ahead" { // Those are of the unwritten section.
			all = append(all, string(problem.Code))
		}
	}
	return strings.Join(all, " ")
}
