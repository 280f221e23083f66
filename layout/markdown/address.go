package markdown

import (
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// codeNotLive is a link to something that is neither a web page nor a mail address.
const codeNotLive diag.Code = "link-not-live"

// address is a web or mail address in running text.
type address struct {
	parsing.Inline
	typed, url string
}

// addressParser finds bare addresses. goldmark's own runs on to the next space, and so takes the marks that follow.
type addressParser struct{}

// beforeAddress is what may come before an address. To goldmark, a space also stands for the start of a line or the end of a node.
const beforeAddress = " *_~("

func (addressParser) Trigger() []byte { return []byte(beforeAddress) }

func (addressParser) Parse(parent ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	if pc.IsInLinkLabel() {
		return nil
	}
	line, segment := lines.PeekLine()
	before := 0
	if strings.IndexByte(beforeAddress, line[0]) >= 0 {
		before = 1
	}
	found := scanAddress(line[before:], pc)
	if found == nil {
		return nil
	}
	if before > 0 {
		parent.AppendChild(ast.NewText(text.NewSingleLineValueFromSegment(segment.WithStop(segment.Start+before), lines.Decoder())))
	}
	lines.Advance(before + len(found.typed))
	parsing.Ready(found).SetPos(segment.Start + before)
	return found
}

// isHighlighted reports whether a "==" close by waits for its end.
func isHighlighted(pc parser.Context) bool {
	for open, left := pc.LastDelimiter(), parsing.MaxNesting; open != nil && left > 0; open, left = open.PreviousDelimiter, left-1 {
		if open.Char == '=' {
			return open.CanOpen
		}
	}
	return false
}

// scanAddress returns the address that starts a line, or nil.
func scanAddress(line []byte, pc parser.Context) *address {
	text := util.BytesToReadOnlyString(line)
	for _, scheme := range [...]string{"https://", "http://", "ftp://"} {
		if strings.HasPrefix(text, scheme) && parser.ScanDomain(line[len(scheme):]) > 0 {
			typed := trimAddress(text[:addressLength(text, isHighlighted(pc))])
			return &address{typed: typed, url: typed}
		}
	}
	if strings.HasPrefix(text, "www.") && parser.ScanDomain(line) > len("www.") {
		typed := trimAddress(text[:addressLength(text, isHighlighted(pc))])
		return &address{typed: typed, url: "http://" + typed}
	}
	const longestMail = 254
	if len(line) == 0 || util.IsPunct(line[0]) {
		return nil
	}
	typed := strings.TrimSuffix(text[:max(parser.ScanEmail(line[:min(len(line), longestMail)]), 0)], ".")
	_, host, _ := strings.Cut(typed, "@")
	if rest := text[len(typed):]; !strings.Contains(host, ".") || strings.HasPrefix(rest, "-") || strings.HasPrefix(rest, "_") {
		return nil
	}
	return &address{typed: typed, url: "mailto:" + typed}
}

// addressLength measures up to the first space, mark of ours, or punctuation that no address has.
func addressLength(text string, highlighted bool) int {
	brackets, titled := 0, false
	for i, c := range text {
		rest := text[i:]
		starts := func(mark string) bool { return strings.HasPrefix(rest, mark) }
		switch {
		case unicode.IsSpace(c), strings.ContainsRune("<>\\`{\"|—…“”„«»‹›，。、；：！？（）「」", c), c == '–' && !titled:
			return i
		case slices.ContainsFunc([]string{"[^", "^[", "[[", "![", "**", "~~"}, starts), highlighted && starts("=="):
			return i
		case starts("/wiki/"): // Wikipedia has dashes in its titles
			titled = true
		case c == '[':
			brackets++
		case c == ']':
			brackets--
			if brackets < 0 {
				return i
			}
		}
	}
	return len(text)
}

// trimAddress leaves off the punctuation of the sentence around an address.
func trimAddress(typed string) string {
	surplus := strings.Count(typed, ")") - strings.Count(typed, "(")
	for {
		typed = strings.TrimRight(typed, "?!.,:*_~'’")
		if rest, closed := strings.CutSuffix(typed, ")"); closed && surplus > 0 {
			typed, surplus = rest, surplus-1
		} else if rest, ended := strings.CutSuffix(typed, ";"); ended {
			typed = rest
			if stem := strings.TrimRightFunc(rest, isWordRune); stem != rest && strings.HasSuffix(stem, "&") { // an entity
				typed = stem[:len(stem)-1]
			}
		} else {
			return typed
		}
	}
}

// addAddress prints an address as typed, and links it if it is live.
func (f *flattener) addAddress(typed, url string, offset int) {
	p := piece{Inline: doc.Inline{Text: typed}, literal: true}
	if doc.IsLive(url) {
		p.Link = &doc.Link{URL: url, Source: f.input.at(offset)}
	}
	f.add(p, offset)
}

// autolink adds "<address>". What is no address, such as "<name:rank>", keeps its brackets.
func (f *flattener) autolink(n *ast.AutoLink, src []byte) {
	typed, url := n.Label.Value(src), n.Destination.Value(src)
	if !doc.IsLive(url) && !strings.Contains(url, "://") {
		f.addWords("<"+typed+">", n.Pos(), true)
		return
	}
	f.addAddress(typed, url, n.Pos()+len("<"))
}
