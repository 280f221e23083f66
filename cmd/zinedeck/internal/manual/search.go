package manual

import (
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	gfm "github.com/yuin/goldmark/v2/extension/ast"
)

const (
	mostHits = 30
	// An excerpt has excerptWords words, and starts leadingWords before the one that was sought.
	excerptWords, leadingWords = 18, 4
	// headingWeight is how many uses in the text a word in the heading is worth.
	headingWeight = 20
)

// Hit is a place in the manual that has the words sought.
type Hit struct {
	// Link is its address from any page: "tables.md#dice".
	Link    string `json:"link"`
	Page    string `json:"page"`
	Heading string `json:"heading"`
	Excerpt string `json:"excerpt"`
}

// section is the text from one place that a link can lead to, up to the next.
type section struct {
	link, page, heading, words string
}

var allSections = sync.OnceValue(func() (all []section) {
	for _, page := range Pages() {
		all = append(all, page.sections()...)
	}
	return all
})

// sections divides the page at its headings, and at the rows of messages.
func (p Page) sections() []section {
	source, tree := p.parse()
	var sections []section
	for node := range descendants(tree) {
		if id, has := node.Attribute("id"); has {
			heading := node
			if row, isRow := node.(*gfm.TableRow); isRow {
				heading = row.FirstChild()
			}
			sections = append(sections, section{link: p.File() + "#" + id.Value(source), page: p.Title, heading: wordsOf(heading, source)})
		}
		switch node.(type) {
		case *ast.Paragraph, *ast.CodeBlock, *gfm.TableRow:
			if len(sections) > 0 {
				sections[len(sections)-1].words += wordsOf(node, source) + " "
			}
		}
	}
	return sections
}

// Search returns the places that have all of some words, in any case, with the likeliest first.
func Search(query string) []Hit {
	wanted := strings.Fields(strings.ToLower(query))
	var found []section
	scores := map[string]int{}
	for _, s := range allSections() {
		if score := s.score(wanted); score > 0 {
			found = append(found, s)
			scores[s.link] = score
		}
	}
	slices.SortStableFunc(found, func(a, b section) int { return scores[b.link] - scores[a.link] })
	hits := []Hit{}
	for _, s := range found[:min(len(found), mostHits)] {
		hits = append(hits, Hit{Link: s.link, Page: s.page, Heading: s.heading, Excerpt: s.excerpt(wanted[0])})
	}
	return hits
}

// score is 0 unless the section has every word. Words that stand together count again.
func (s section) score(wanted []string) int {
	if len(wanted) == 0 {
		return 0
	}
	heading, words := strings.ToLower(s.heading), strings.ToLower(s.words)
	uses := func(phrase string) int {
		return headingWeight*strings.Count(heading, phrase) + strings.Count(words, phrase)
	}
	least := uses(wanted[0])
	for _, word := range wanted[1:] {
		least = min(least, uses(word))
	}
	return least + uses(strings.Join(wanted, " "))
}

// excerpt returns the words around the first use of one, or else the section's opening.
func (s section) excerpt(wanted string) string {
	words := strings.Fields(s.words)
	at := slices.IndexFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(word), wanted) })
	start := max(at-leadingWords, 0)
	end := min(start+excerptWords, len(words))
	excerpt := strings.Join(words[start:end], " ")
	if start > 0 {
		excerpt = "… " + excerpt
	}
	if end < len(words) {
		excerpt += " …"
	}
	return excerpt
}
