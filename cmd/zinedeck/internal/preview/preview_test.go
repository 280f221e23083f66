package preview

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
)

var tooLong = secondText + strings.Repeat("\nOne more line to push the page over.\n", 45)

func TestOnlyWhatChangedGetsANewPicture(t *testing.T) {
	s := newSite(t, sample())
	pages, cards, sheets := s.listen("view=pages"), s.listen("view=cards"), s.listen("view=sheets")
	oldPages, oldCards, oldSheets := pages(), cards(), sheets()
	equal(t, "problems", oldPages.codes(), "")
	equal(t, "pages", labels(oldPages.faces()), "1 2 3 4")
	equal(t, "cards", labels(oldCards.faces()), "♥ ♦ ♣ ♠ Back of 4 cards")
	equal(t, "sheets", labels(oldSheets.faces()), "Sheet 1, front Sheet 1, back Sheet 1")

	s.save("tables/colours.md", strings.Replace(colours, "Amber", "Ochre", 1))
	changed := pages().since(oldPages)
	equal(t, "pages changed", labels(changed), "3")
	equal(t, "cards changed", labels(cards().since(oldCards)), "♦")
	equal(t, "sheets changed", labels(sheets().since(oldSheets)), "Sheet 1, back Sheet 1")
	if picture := s.get("/picture?view=pages&name=" + changed[0].Picture); !strings.HasPrefix(picture, "<svg") {
		t.Errorf("the picture is %.100s", picture)
	}
}

func TestANewEditionIsShownThoughItIsNoReasonToReprint(t *testing.T) {
	s := newSite(t, sample())
	next := s.listen("view=pages")
	before := next()
	s.save("zine.toml", strings.Replace(settings, "First", "Later", 1))
	equal(t, "pages with the stamp", len(next().since(before)), 1)
}

func TestLinesMoveWhileThePictureStays(t *testing.T) {
	s := newSite(t, sample())
	next := s.listen("view=pages")
	lineOfClosing := func() int {
		var found []passage
		must(t, json.Unmarshal([]byte(s.get("/passages?view=pages&face=zine/2")), &found))
		i := slices.IndexFunc(found, func(p passage) bool { return p.Text == "A closing line." && p.File == "chapters/second.md" })
		if i < 0 {
			t.Fatalf("the line is not among %v", found)
		}
		return found[i].Line
	}
	before := next()
	equal(t, "line", lineOfClosing(), 5)
	s.save("chapters/second.md", "\n\n"+secondText)
	equal(t, "pages changed", labels(next().since(before)), "")
	equal(t, "line", lineOfClosing(), 7)
}

func TestErrorsHoldTheLastGoodPagesUntilMended(t *testing.T) {
	s := newSite(t, sample())
	next, draft := s.listen("view=pages"), s.listen("view=pages&draft=1")
	good := next()
	draft()

	s.save("chapters/second.md", secondText+"\nNew words.\n\n![[nowhere]]\n")
	broken := next()
	equal(t, "problems", broken.codes(), "missing-file")
	equal(t, "quote", broken.Problems[0].Quote, "![[nowhere]]")
	equal(t, "held", broken.Held && broken.Draft, true)
	equal(t, "pages changed", labels(broken.since(good)), "")
	equal(t, "pages changed as they stand", labels(draft().since(good)), "2")
	s.get("/picture?view=pages&name=" + good.faces()[1].Picture)

	s.save("chapters/second.md", secondText+"\nNew words.\n")
	mended := next()
	equal(t, "problems", mended.codes(), "")
	equal(t, "held", mended.Held, false)
	equal(t, "pages changed", labels(mended.since(good)), "2")
}

func TestAProjectThatIsBrokenFromTheStartRecovers(t *testing.T) {
	for _, broken := range []string{"title = \"unclosed\n", "format = 99\n", "title = \"x\"\ntheme = \"nonesuch\"\n"} {
		files := sample()
		files["zine.toml"] = broken
		s := newSite(t, files)
		var streams []func() state
		for _, view := range []string{"pages", "cards", "sheets"} {
			next := s.listen("view=" + view)
			if first := next(); first.Errors == 0 || first.Held {
				t.Fatalf("%q gives %+v", broken, first)
			}
			streams = append(streams, next)
		}
		s.save("zine.toml", settings)
		for _, next := range streams {
			if mended := next(); mended.Errors > 0 || len(mended.faces()) == 0 {
				t.Fatalf("after %q: %+v", broken, mended)
			}
		}
	}
}

func TestOverflowIsShownAndMarked(t *testing.T) {
	s := newSite(t, sample())
	pages := s.listen("view=pages")
	pages()
	s.save("chapters/second.md", tooLong)
	over := pages()
	equal(t, "held", over.Held, false)
	equal(t, "first problem", over.Problems[0].Code, overBudget)
	equal(t, "its page", over.Problems[0].Face, "zine/3")
	equal(t, "page 2", over.faces()[1].Over, "")
	equal(t, "page 3 is marked", strings.HasPrefix(over.faces()[2].Over, "Over by "), true)
	equal(t, "the bar is over", over.Budget.Sections[1].Used > 1, true)

	cards := s.listen("view=cards")
	cards()
	s.save("tables/colours.md", strings.Replace(colours, "Amber", strings.Repeat("very ", 400)+"yellow", 1))
	full := cards()
	equal(t, "held", full.Held, false)
	equal(t, "cards marked", labels(slices.DeleteFunc(full.faces(), func(f *face) bool { return f.Over == "" })), "♦")
}

func TestTheRoomFollowsTheWords(t *testing.T) {
	s := newSite(t, sample())
	pages := s.listen("view=pages")
	path := "/room?file=" + url.QueryEscape(pages().Budget.Sections[1].File)
	before := getJSON[room](s, path)
	equal(t, "it has room", before.Words != nil && *before.Words > 100 && before.Over == nil, true)
	s.save("chapters/second.md", tooLong)
	pages()
	after := getJSON[room](s, path)
	equal(t, "it is over", after.Words == nil && after.Over != nil && *after.Over > 0, true)
	equal(t, "a file that is no chapter", getJSON[room](s, "/room?file=none.md"), room{})
}

func TestOnlyLoopbackNamesAreAnswered(t *testing.T) {
	s := newSite(t, sample())
	picture := "/picture?view=pages&name=" + s.listen("view=pages")().faces()[0].Picture
	for _, host := range []string{"site.example", "site.example:8552", "127.0.0.1.site.example", "localhost.site.example:80"} {
		for _, path := range []string{"/", "/states?view=pages", "/passages?view=pages&face=zine/1", picture} {
			status, _, _ := s.ask(http.MethodGet, path, host)
			equal(t, host+path, status, http.StatusForbidden)
		}
	}
	for _, host := range []string{"", "localhost:9000", "LOCALHOST", "127.0.0.1"} {
		status, header, _ := s.ask(http.MethodGet, "/", host)
		equal(t, host, status, http.StatusOK)
		equal(t, "policy", header.Get("Content-Security-Policy"), policy)
	}
}

func TestNoFileIsServed(t *testing.T) {
	s := newSite(t, sample())
	for _, path := range []string{
		"/zine.toml", "/chapters/first.md", "/chapters/", "/../preview.go", "/%2e%2e/manual/preview.md", "/.", "/picture?view=pages&name=zine.toml",
		"/picture", "/passages?view=pages&face=chapters/first.md", "/passages", "/states?view=chapters",
	} {
		status, _, _ := s.ask(http.MethodGet, path, "")
		equal(t, path, status, http.StatusNotFound)
	}
	status, _, _ := s.ask(http.MethodPost, "/", "")
	equal(t, "POST", status, http.StatusMethodNotAllowed)
}

func TestALongLineIsQuotedAroundItsColumn(t *testing.T) {
	line := strings.Repeat("é", 500) + "HERE" + strings.Repeat("é", 500)
	equal(t, "middle", quote(line, 501, longestQuote), "…"+strings.Repeat("é", 78)+"HERE"+strings.Repeat("é", 76)+"…")
	equal(t, "start", quote(line, 0, longestQuote), strings.Repeat("é", longestQuote-1)+"…")
	equal(t, "past the end", quote(" short ", 900, longestQuote), "short")
}
