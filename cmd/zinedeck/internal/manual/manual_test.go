package manual

import (
	"io/fs"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"zinedeck/assets"
)

const sample = "# Fish & <Chips>\n\nSee [dice](tables.md#dice), `{body}` and `<br>`.\n\n" +
	"```toml zine.toml\na = 1\n```\n\n## The `[pond]`\n\n![A carp](carp.png)\n\n" +
	"````markdown chapters/a.md\n## No heading\n```\n````\n\n```toml\nunnamed = 1\n```\n\n" +
	"## Weights\n\n| Fish | kg |\n|---|--:|\n| a \\| b | 2 |\n\n```toml zine.toml\nb = 2\n```\n"

func htmlOf(t *testing.T, page Page) string {
	t.Helper()
	text, err := page.HTML()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// attributesIn returns the values of a web page's attributes, by their names.
func attributesIn(t *testing.T, page Page) map[string][]string {
	t.Helper()
	tree, err := html.Parse(strings.NewReader(htmlOf(t, page)))
	if err != nil {
		t.Fatal(err)
	}
	values := map[string][]string{}
	for node := range tree.Descendants() {
		for _, attribute := range node.Attr {
			values[attribute.Key] = append(values[attribute.Key], attribute.Val)
		}
	}
	return values
}

func TestEveryPageIsInTheReadingOrderAndOpensWithItsTitle(t *testing.T) {
	var listed []string
	for _, page := range Pages() {
		listed = append(listed, folder+page.File())
		if !strings.HasPrefix(page.Text, "# ") {
			t.Errorf("%s does not start with a title", page.File())
		}
	}
	slices.Sort(listed)
	if files, err := fs.Glob(assets.Manual, folder+"*.md"); !slices.Equal(listed, files) {
		t.Errorf("readingOrder has\n%q, and the folder has\n%q: %v", listed, files, err)
	}
}

func TestExamplesKnowTheirFileAndPicture(t *testing.T) {
	page := Page{Text: sample}
	const chapter = "## No heading\n```\n"
	want := []Example{{"zine.toml", "a = 1\n", ""}, {"chapters/a.md", chapter, "carp.png"}, {"zine.toml", "b = 2\n", ""}}
	if got := page.Examples(); !slices.Equal(got, want) {
		t.Errorf("the examples are %q", got)
	}
	if got := page.Project(); !maps.Equal(got, map[string]string{"zine.toml": "a = 1\nb = 2\n", "chapters/a.md": chapter}) {
		t.Errorf("the project is %q", got)
	}
}

func TestAPageBecomesAWebPage(t *testing.T) {
	got := htmlOf(t, Page{Topic: "tables", Title: "Fish & <Chips>", Text: sample})
	for _, want := range []string{
		"<title>Fish &amp; &lt;Chips&gt; ·", `<a href="tables.md#dice">dice</a>`, "<code>{body}</code>", "<code>&lt;br&gt;</code>",
		`<h2 id="the-pond">`, `<img src="carp.png" alt="A carp">`, `<p class="file">chapters/a.md</p>`,
		"<td>a | b</td>", `<td align="right">2</td>`, `<a href="tables.md" aria-current="page">`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("it lacks %s", want)
		}
	}
}

func TestNoPageLosesWordsThatLookLikeHTML(t *testing.T) {
	for _, page := range Pages() {
		if strings.Contains(htmlOf(t, page), "raw HTML omitted") {
			t.Errorf("%s has a <tag> outside backticks, which Help would not show", page.File())
		}
	}
}

func TestEveryLinkPictureAndHitLeadsSomewhere(t *testing.T) {
	attributes := map[string]map[string][]string{}
	for _, page := range Pages() {
		attributes[page.File()] = attributesIn(t, page)
	}
	leadsSomewhere := func(from, address string) bool {
		link, err := url.Parse(address)
		if err != nil {
			return false
		}
		if link.Path == "" {
			link.Path = from
		}
		target, isPage := attributes[link.Path]
		_, isPicture := Picture(link.Path)
		isOfTheFrame := strings.Contains(frame, `"`+address+`"`)
		return link.IsAbs() || isPicture || isOfTheFrame || isPage && (link.Fragment == "" || slices.Contains(target["id"], link.Fragment))
	}
	for file, values := range attributes {
		for _, address := range slices.Concat(values["href"], values["src"]) {
			if !leadsSomewhere(file, address) {
				t.Errorf("%s: %s leads nowhere", file, address)
			}
		}
		if ids := slices.Sorted(slices.Values(values["id"])); len(slices.Compact(ids)) != len(values["id"]) {
			t.Errorf("%s uses an id twice", file)
		}
	}
	for _, s := range allSections() {
		if !leadsSomewhere("", s.link) {
			t.Errorf("a search can lead to %s, which is nowhere", s.link)
		}
	}
}

func TestEachMessageHasARowThatALinkCanReach(t *testing.T) {
	page, _ := Find(MessagesTopic)
	ids, rows := attributesIn(t, page)["id"], 0
	for line := range strings.Lines(page.Text) {
		if rest, isRow := strings.CutPrefix(line, "| `"); isRow {
			rows++
			if code, _, _ := strings.Cut(rest, "`"); !slices.Contains(ids, "code-"+code) {
				t.Errorf("the row of %s has no id", code)
			}
		}
	}
	if rows == 0 {
		t.Error("there are no rows")
	}
}

func TestSearchPutsTheLikeliestPlaceFirst(t *testing.T) {
	for query, want := range map[string]string{
		"Pull QUOTE":     "recipes.md#a-pull-quote",
		"quote pull":     "recipes.md#a-pull-quote",
		"ambiguous-name": "messages.md#code-ambiguous-name",
		"gannet":         "recipes.md#a-keyed-map",
	} {
		if hits := Search(query); len(hits) == 0 || hits[0].Link != want {
			t.Errorf("%q finds %v first, want %s", query, hits[:min(len(hits), 1)], want)
		}
	}
	if hits := Search("gannet"); !strings.Contains(hits[0].Excerpt, "Gannet Rock") || hits[0].Page != "Recipes" || hits[0].Heading != "A keyed map" {
		t.Errorf("the hit is %+v", hits[0])
	}
	for _, query := range []string{"", " \t", "gannet ambiguous-name", "\xff("} {
		if hits := Search(query); hits == nil || len(hits) > 0 {
			t.Errorf("%q finds %v, want an empty list", query, hits)
		}
	}
	if hits := Search("e"); len(hits) != mostHits {
		t.Errorf("a letter finds %d places", len(hits))
	}
}
