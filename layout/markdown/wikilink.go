package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// wikilink is Obsidian's "[[target|words]]" or, embedded, "![[target|options]]".
type wikilink struct {
	parsing.Inline
	embedded bool
	// start and stop enclose what is between the brackets.
	start, stop int
	// subjects are from the braces after a picture, which say what it shows. They lack its name and place.
	subjects []doc.Illustration
}

// wikilinkLength measures the "[[…]]" at the start of text. It is 0 if there is none.
func wikilinkLength(text string) int {
	inside, opened := strings.CutPrefix(text, "[[")
	if !opened {
		return 0
	}
	n := strings.IndexAny(inside, "[]")
	if n < 0 || !strings.HasPrefix(inside[n:], "]]") || strings.Trim(inside[:n], " \t|#\\") == "" {
		return 0
	}
	return n + len("[[]]")
}

type wikilinkParser struct{}

func (wikilinkParser) Trigger() []byte { return []byte{'!', '['} }

func (wikilinkParser) Parse(_ ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	line, segment := lines.PeekLine()
	rest, embedded := strings.CutPrefix(util.BytesToReadOnlyString(line), "!")
	length := wikilinkLength(rest)
	if length == 0 || strings.HasPrefix(rest[length:], "(http") { // "[[1]](https://…)" is a citation
		return nil
	}
	start := segment.Stop - len(rest)
	link := &wikilink{embedded: embedded, start: start + len("[["), stop: start + length - len("]]")}
	after := rest[length:]
	if embedded && stateOf(pc).options.Illustrations && isPictureName(pictureFile(targetOf(rest[len("[["):length-len("]]")]))) {
		link.subjects, after = cutSubjects(after)
	}
	lines.Advance(len(line) - len(after))
	return parsing.Ready(link)
}

// targetOf returns the name in a link. In a table, the bar after it is written "\|".
func targetOf(inside string) string {
	target, _, _ := strings.Cut(inside, "|")
	return strings.TrimSpace(strings.TrimSuffix(target, `\`))
}

// cutSubjects takes the braces that name a section or a whole row from the start of text.
func cutSubjects(text string) (subjects []doc.Illustration, rest string) {
	for {
		inside, _ := cutLookup(text)
		word, section, _ := strings.Cut(inside, ":")
		switch {
		case strings.EqualFold(strings.TrimSpace(word), "follows") && !isBlank(section):
			subjects = append(subjects, doc.Illustration{Section: section})
		case namesWholeRow(inside):
			subjects = append(subjects, doc.Illustration{Lookup: inside})
		default:
			return subjects, text
		}
		text = text[len("{}")+len(inside):]
	}
}

// namesWholeRow is false of a lookup that asks for a column or a count. That is words to print, as after an icon.
func namesWholeRow(lookup string) bool {
	table, _, hasKey := strings.Cut(lookup, " for ")
	return hasKey && !strings.Contains(table, ".") && !strings.HasPrefix(strings.ToLower(table), "count of ")
}

func (f *flattener) wikilink(n *wikilink) {
	inside := f.input.text[n.start:n.stop]
	_, words, _ := strings.Cut(inside, "|")
	target, at := targetOf(inside), f.input.at(n.Pos())
	for _, subject := range n.subjects {
		subject.Picture, subject.Source = pictureFile(target), at
		f.illustrations = append(f.illustrations, subject)
	}
	options := strings.ReplaceAll(words, `\|`, "|")
	if n.embedded && isPictureName(pictureFile(target)) {
		f.picture(f.figures.figure(target, options, at), n.Pos())
		return
	}
	name, fragment := splitTarget(target)
	if n.embedded {
		isCard := strings.HasPrefix(strings.ToLower(name), "cards/")
		if isCard {
			_, whole, _ := strings.Cut(target, "#")
			fragment = strings.TrimSpace(whole) // a card may be called "Rope #2"
		}
		f.embed(name, fragment, at, n.Pos())
		if isCard {
			f.out[len(f.out)-1].block.(*doc.Embed).Options = f.figures.figure(target, options, at)
		} else {
			leaveOut(f.problems, words, "the label of a placed table or note", at)
		}
		return
	}
	outer := f.link
	f.link = &doc.Link{Chapter: name, Fragment: fragment, Source: at}
	if isBlank(words) {
		f.add(piece{Inline: doc.Inline{Kind: doc.LinkTitle}}, n.Pos())
	} else {
		f.wordsWithLookups(n.stop-len(strings.TrimLeft(words, " \t")), n.start+len(strings.TrimRight(inside, " \t")))
	}
	f.link = outer
}

// splitTarget parts "note#heading". Of "note#heading#subheading" the last step is enough.
func splitTarget(target string) (name, fragment string) {
	name, fragment, _ = strings.Cut(target, "#")
	return strings.TrimSpace(name), strings.TrimSpace(fragment[strings.LastIndexByte(fragment, '#')+1:])
}

func (f *flattener) embed(name, fragment string, at diag.Span, offset int) {
	f.add(piece{literal: true, Inline: doc.Inline{Text: name + fragment}, block: &doc.Embed{At: doc.At{Source: at}, Name: name, Fragment: fragment}}, offset)
}
