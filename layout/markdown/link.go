package markdown

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	gfm "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/markdown/internal/website"
)

// codeUnused is a footnote or link definition that nothing cites, and that is therefore not printed.
const codeUnused diag.Code = "unused-definition"

// links holds what can be settled only once the whole file is read.
type links struct {
	input    *input
	problems *diag.List
	// isWebsite takes a page's address for its chapter.
	isWebsite bool

	// local are the links to a place in this file.
	local       []*doc.Link
	definitions []*ast.LinkReferenceDefinition
	// cited holds the offsets of the destinations in use.
	cited map[int]bool
}

// collectDefinitions finds the footnotes and link definitions, which may be anywhere.
func (c *converter) collectDefinitions(parent ast.Node) {
	for node := range parent.Children() {
		switch n := node.(type) {
		case *ast.LinkReferenceDefinition:
			c.links.definitions = append(c.links.definitions, n)
		case *gfm.FootnoteDefinition:
			c.notes.define(n)
			c.collectDefinitions(n)
		case *ast.Blockquote, *ast.List, *ast.ListItem, *looseItem, *pushedRight:
			c.collectDefinitions(n)
		default:
			if website.HoldsBlocks(n) {
				c.collectDefinitions(n)
			}
		}
	}
}

// cite notes that a destination is used. That of a reference link is the very text of its definition.
func (l *links) cite(destination text.SingleLineValue) {
	if l.cited == nil {
		l.cited = map[int]bool{}
	}
	l.cited[destination.Index().Start] = true
}

// reportUnused warns of the definitions that nothing cites, but for those that are comments.
func (l *links) reportUnused(kept *comments) {
	src := util.StringToReadOnlyBytes(l.input.text)
	for _, definition := range l.definitions {
		// "[//]: # (words)" is an old way to write a comment.
		address := definition.Destination.Str(src)
		switch {
		case l.cited[definition.Destination.Index().Start]:
		case address == "#" || address == "":
			kept.keep(cmp.Or(definition.Title.Str(src), strings.Trim(definition.Label.Str(src), "/")), l.input.at(definition.Pos()))
		default:
			l.problems.Add(diag.Warningf(codeUnused, l.input.at(definition.Pos()), "%s defines a link that nothing uses, or one already defined, and is not printed",
				parsing.Quoted(strings.TrimSpace("["+definition.Label.Str(src)+"]: "+address+" "+definition.Title.Str(src)))).
				Hintf(`delete it, or start it with \[ to print it`))
		}
	}
}

// isWebAddress reports whether a destination starts with a scheme, such as "https:", and not with a drive letter.
func isWebAddress(destination string) bool {
	scheme, rest, found := strings.Cut(destination, ":")
	return found && len(scheme) > 1 && !strings.HasPrefix(rest, " ") &&
		strings.Trim(strings.ToLower(scheme), "abcdefghijklmnopqrstuvwxyz0123456789+.-") == ""
}

// unescapePath undoes %-escapes. A lone % is part of the name.
func unescapePath(name string) string {
	if plain, err := url.PathUnescape(name); err == nil {
		return plain
	}
	return name
}

// newLink makes the link to a Markdown or HTML destination. It returns nil if that leads nowhere.
func (l *links) newLink(destination string, at diag.Span) *doc.Link {
	switch {
	case destination == "" || destination == "#":
		return nil
	case isWebAddress(destination) && !doc.IsLive(destination):
		l.problems.Add(diag.Warningf(codeNotLive, at, "%s is no web or mail address, so these words are printed with no link", parsing.Quoted(destination)).
			Hintf("an address starts with https:// or mailto:"))
		return nil
	case isWebAddress(destination):
		return &doc.Link{URL: destination, Source: at}
	case strings.HasPrefix(destination, "//"):
		return &doc.Link{URL: "https:" + destination, Source: at}
	case strings.HasPrefix(destination, "www."):
		return &doc.Link{URL: "https://" + destination, Source: at}
	}
	chapter, fragment, _ := strings.Cut(destination, "#")
	if l.isWebsite {
		chapter = website.ChapterAt(chapter)
	}
	link := &doc.Link{Chapter: unescapePath(chapter), Fragment: unescapePath(fragment), Source: at}
	if chapter == "" {
		l.local = append(l.local, link)
	}
	return link
}

func (f *flattener) markdownLink(n *ast.Link, src []byte) {
	f.links.cite(n.Destination)
	outer, count := f.link, len(f.out)
	f.link = f.links.newLink(n.Destination.Value(src), f.input.at(n.Pos()))
	f.children(n)
	title := n.Title.Value(src)
	if len(f.out) > count+1 || len(f.out) == count || !strings.EqualFold(title, f.out[count].Text) {
		leaveOut(f.problems, title, "a link's tooltip", f.input.at(n.Pos()))
	}
	if len(f.out) == count && f.link != nil {
		if f.link.URL != "" {
			f.addWords(f.link.URL, n.Pos(), true)
		} else {
			f.add(piece{Inline: doc.Inline{Kind: doc.LinkTitle}}, n.Pos())
		}
	}
	f.link = outer
}
