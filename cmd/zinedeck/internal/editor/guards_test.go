package editor

import (
	"bytes"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/disk/disktest"
	"zinedeck/cmd/zinedeck/internal/draft"
)

func TestOnlyItsOwnPageMayAct(t *testing.T) {
	s, other := newServer(t, sample()), newServer(t, sample())
	body := encoded(t, s.typeIn("chapters/story.md", 3, "Changed."))
	header := func(name, value string) func(*http.Request) {
		return func(r *http.Request) { r.Header.Set(name, value) }
	}
	unchanged := s.watchFiles()
	for what, alter := range map[string]func(*http.Request){
		"no secret":              header(secretHeader, ""),
		"part of the secret":     header(secretHeader, s.secret[1:]),
		"another start's secret": header(secretHeader, other.secret),
		"the secret in the address": func(r *http.Request) {
			r.Header.Del(secretHeader)
			r.URL.RawQuery = secretField + "=" + s.secret
		},
		"no origin":             func(r *http.Request) { r.Header.Del("Origin") },
		"a hidden origin":       header("Origin", "null"),
		"another site's origin": header("Origin", "https://site.example"),
		"another port's origin": header("Origin", other.url),
		"a cross-site fetch":    header("Sec-Fetch-Site", "cross-site"),
		"another host's name": func(r *http.Request) {
			r.Host = "site.example"
			r.Header.Set("Origin", "http://site.example")
		},
	} {
		for _, action := range slices.Sorted(maps.Keys(s.actions)) {
			status, _ := s.send(http.MethodPost, "/edit/"+action, body, alter)
			equal(t, action+" with "+what, status, http.StatusForbidden)
		}
	}
	status, _ := s.send(http.MethodGet, "/edit/save", body, nil)
	equal(t, "GET", status, http.StatusMethodNotAllowed)
	unchanged()
	status, _ = s.send(http.MethodPost, "/edit/save", body, nil)
	equal(t, "the page's own request", status, http.StatusOK)
}

func TestNothingOfTheProjectIsShownWithoutTheSecret(t *testing.T) {
	s := newServer(t, sample())
	bare := func(r *http.Request) { r.Header.Del(secretHeader) }
	for _, path := range []string{"/about?", "/passages?view=pages&face=zine/1", "/search?for=line", "/choices?", "/outputs?target=zine", "/download?target=zine", "/changes?view=pages"} {
		status, _ := s.send(http.MethodGet, path, nil, bare)
		equal(t, path, status, http.StatusForbidden)
		status, _ = s.send(http.MethodGet, path+"&secret="+s.secret, nil, bare)
		equal(t, path+" with the secret", status, http.StatusOK)
	}
	status, page := s.send(http.MethodGet, "/", nil, bare)
	equal(t, "the page", status, http.StatusOK)
	equal(t, "the page holds the secret", bytes.Contains(page, []byte(s.secret)), false)
}

func TestRequestsAreBounded(t *testing.T) {
	s := newServer(t, sample())
	refused(s, tooLarge, "chapter", chapterRequest{Title: strings.Repeat("a", smallRequest)})
	refused(s, tooLarge, "save", s.typeIn("chapters/story.md", 3, strings.Repeat("a", textRequest)))
	refused(s, tooLarge, "save", s.typeIn("chapters/story.md", 3, strings.Repeat("a", 5<<20)))
	refused(s, malformed, "save", "no object")
}

func TestOnlyTheProjectsOwnKindsOfFileAreTouched(t *testing.T) {
	files := sample()
	others := []string{"run.sh", "notes.md", ".git/config", "out/chapters/a.md", "chapters/.hidden.md", "chapters/a.js", "tables.lock", "inner/zine.toml", "chapters/inner/zine.toml", "chapters/inner/a.md"}
	for _, name := range others {
		files["game/"+name] = "# text\n"
	}
	s := newServer(t, files)
	if disktest.HasLinks(t) {
		must(t, os.Symlink("../../outside.md", s.path("chapters/link.md")))
		must(t, os.Symlink("../..", s.path("chapters/up")))
	}
	s.live.Refresh()
	for _, name := range append(others, "../outside.md", "chapters/../../outside.md", s.path("../outside.md"), `chapters\..\run.sh`, "chapters/link.md", "chapters/up/outside.md", "chapters/new.md", "") {
		at := draft.Place{File: name, Scope: draft.File}
		refused(s, forbidden, "open", at)
		refused(s, forbidden, "save", typed{Place: at, Base: "# text\n", Rows: []draft.Row{{Cells: []string{"x"}}}})
		refused(s, forbidden, "picture", newPicture{File: name, Name: "dot.svg", Data: []byte(dot), Place: "fill"})
		refused(s, forbidden, "lock", fileRequest{name})
	}
	refused(s, forbidden, "picture", newPicture{File: "chapters/story.md", Name: "dot.html", Data: []byte(dot), Place: "fill"})
	refused(s, impossible, "picture", newPicture{File: "chapters/story.md", Name: "dot.png", Data: []byte("words"), Place: "fill"})

	do[history](s, "picture", newPicture{File: "chapters/story.md", Name: "../../My Dot.SVG", Data: []byte(dot), Place: "fill"})
	equal(t, "the picture", s.file("art/my-dot.svg"), dot)
	equal(t, "the chapter", do[history](s, "chapter", chapterRequest{sectionRequest{Section: 0, Sections: 3, Pages: 1}, "../../.a/b", "", false}).File, "chapters/a-b.md")
}

func TestALinkedFolderLeadsNoPictureOutside(t *testing.T) {
	disktest.NeedLinks(t)
	s := newServer(t, sample())
	must(t, os.Symlink("..", s.path("art")))
	refused(s, impossible, "picture", newPicture{File: "chapters/story.md", Name: "dot.svg", Data: []byte(dot), Place: "fill"})
}

func TestALinkOrAReadOnlyFileIsLeftAlone(t *testing.T) {
	s := newServer(t, sample())
	must(t, os.Chmod(s.path("chapters/tables.md"), 0o444))
	wants := map[string]string{"chapters/tables.md": "read-only"}
	if disktest.HasLinks(t) {
		must(t, os.Symlink("story.md", s.path("chapters/link.md")))
		wants["chapters/link.md"] = "is a link"
	}
	s.live.Refresh()
	for file, want := range wants {
		if r := refused(s, impossible, "save", s.typeIn(file, 1, "# New")); !strings.Contains(r.Message, want) {
			t.Errorf("%s: %s", file, r.Message)
		}
	}
}
