// Package browsertest uses "zinedeck preview" and "zinedeck edit" in real browsers. It has tests alone.
// They run one at a time, and each is one sitting, because a browser is slow to start.
package browsertest

import (
	"context"
	"encoding/json"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"zinedeck/cmd/zinedeck/internal/cli"
)

const (
	settings   = "title = \"Sample\"\nedition = \"First\"\n[budget]\nmin = 1\n"
	colours    = "| Suit | Colour |\n|---|---|\n| ♥ | Crimson |\n| ♦ | Amber |\n| ♣ | Moss |\n| ♠ | Slate |\n"
	budget     = "| Section | Pages |\n|---|---|\n| [[first]] | 1 |\n| [[second]] | 1 |\n| [[third]] | 1 |\n| [[fourth]] | 1 |\n"
	secondText = "# Second\n\nAn opening line.\n\nA closing line.\n"
)

func sample() map[string]string {
	return map[string]string{
		"zine.toml":          settings,
		"page-budget.md":     budget,
		"chapters/first.md":  "# First\n\nSome words.\n",
		"chapters/second.md": secondText,
		"chapters/third.md":  "# Third\n\n![[colours]]\n",
		"chapters/fourth.md": "# Fourth\n\nThe end.\n",
		"tables/colours.md":  colours,
		"cards/paints.toml":  "rows = \"colours\"\n[[front]]\ntext = \"Paint\"\n[[front]]\ntext = \"{colours}\"\n[[back]]\nground = \"secondary\"\n",
	}
}

// site is a project that a command is serving.
type site struct {
	testing.TB
	command, dir, url string
	stop              func()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newSite(t testing.TB, command string, files map[string]string) *site {
	// No test may see what another has cached, or write in the user's own cache.
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	s := &site{TB: t, command: command, dir: t.TempDir(), url: "http://127.0.0.1:0"}
	for name, text := range files {
		s.save(name, text)
	}
	s.start()
	return s
}

// start runs the command, on the port that it had before if it has run.
func (s *site) start() {
	last, err := url.Parse(s.url)
	must(s, err)
	ctx, cancel := context.WithCancel(context.Background())
	said, stdout := io.Pipe()
	var running sync.WaitGroup
	running.Go(func() {
		cli.Run(ctx, []string{s.command, "-C", s.dir, "--json", "--port", last.Port()}, stdout, io.Discard)
		_ = stdout.Close()
	})
	s.stop = func() {
		cancel()
		running.Wait()
	}
	s.Cleanup(s.stop)
	var started struct{ URL string }
	err = json.NewDecoder(said).Decode(&started)
	running.Go(func() { _, _ = io.Copy(io.Discard, said) })
	if s.url = started.URL; err != nil || s.url == "" {
		s.Fatalf("%s did not start: %v", s.command, err)
	}
}

// save replaces a file by renaming, so that a slow test is never seen halfway.
func (s *site) save(name, text string) {
	path := filepath.Join(s.dir, name)
	must(s, os.MkdirAll(filepath.Dir(path), 0o777))
	must(s, os.WriteFile(path+".tmp", []byte(text), 0o666))
	must(s, os.Rename(path+".tmp", path))
}

func (s *site) file(name string) string {
	s.Helper()
	data, err := os.ReadFile(filepath.Join(s.dir, name))
	must(s, err)
	return string(data)
}

func (s *site) has(name, want string) {
	s.Helper()
	if got := s.file(name); got != want {
		s.Fatalf("%s is %q, want %q", name, got, want)
	}
}

// comesToHave waits for a file to have some text.
func (s *site) comesToHave(name, want string) {
	s.Helper()
	eventually(func() bool { return s.file(name) == want })
	s.has(name, want)
}
