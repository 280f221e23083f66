package markdown

import (
	"strings"

	"golang.org/x/net/html"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// codeHTML is an HTML tag other than <br>. The text around it is kept.
const codeHTML diag.Code = "html"

// html sets what it can of one tag.
func (f *flattener) html(raw string, offset int) {
	token := html.NewTokenizer(strings.NewReader(raw))
	token.Next()
	tag := token.Token()
	closing := tag.Type == html.EndTagToken
	style, instead := elementStyle(tag.Data)
	switch {
	case strings.HasPrefix(raw, "<!--"):
		return
	case tag.Data == "br":
		f.addBreak(offset)
		return
	case tag.Type == html.CommentToken || tag.Type == html.DoctypeToken || !isElement(tag.Data):
		// Probably not HTML at all, but a blank such as "<your name>".
		if f.addWords(raw, offset, true); !closing {
			f.problems.Add(diag.Warningf(codeHTML, f.at(offset), "this looks like HTML, and is printed as typed").
				Hintf(`write \< if that is what you want`))
		}
		return
	case tag.Data == "td" || tag.Data == "th":
		f.addWords(" ", offset, true)
	case startsLine(tag.Data):
		f.endLine(offset)
	}
	if closing && (f.closeScope(tag.Data) || f.hasHTML) { // its opening tag had the warning
		return
	}
	f.hasHTML = true
	f.problems.Add(diag.Warningf(codeHTML, f.at(offset), "<%s> is HTML: its text is kept, but it may not look as it does on the web", tag.Data).
		Hintf("%s", instead))
	attribute := func(name string) string {
		for _, a := range tag.Attr {
			if a.Key == name {
				return singleSpaced(a.Val)
			}
		}
		return ""
	}
	switch {
	case closing:
	case tag.Data == "img":
		width := attribute("width")
		if strings.HasSuffix(width, "%") {
			width = ""
		}
		f.picture(f.figure(unescapePath(attribute("src")), attribute("alt")+"|"+width, f.at(offset)), offset)
	case tag.Data == "a":
		f.closeScope("a")
		f.openScope(scope{name: "a", link: f.newLink(attribute("href"), f.at(offset)), offset: offset})
	case style != 0 && tag.Type == html.StartTagToken:
		f.openScope(scope{name: tag.Data, style: style, offset: offset})
	}
}

// endLine adds a line break, unless one is the last thing so far but for spaces.
func (f *flattener) endLine(offset int) {
	if f.out = trimEnd(f.out, false); len(f.out) > 0 && f.out[len(f.out)-1].Kind != doc.LineBreak {
		f.addBreak(offset)
	}
	for i := range f.scopes {
		f.scopes[i].first = min(f.scopes[i].first, len(f.out))
	}
}

// elementStyle returns the style that an element gives, and a hint on how to do without it.
func elementStyle(name string) (style doc.Style, instead string) {
	switch name {
	case "b", "strong":
		return doc.Bold, "write **words**"
	case "i", "em", "cite", "var":
		return doc.Italic, "write *words*"
	case "s", "del", "strike":
		return doc.Strike, "write ~~words~~"
	case "code", "kbd", "tt", "samp":
		return doc.Code, "write `words`"
	case "mark":
		return doc.Highlight, "write ==words=="
	case "u", "ins":
		return doc.Underline, "write [words]{.underline}"
	case "sup":
		return doc.Superscript, "write [words]{.sup}"
	case "sub":
		return doc.Subscript, "write [words]{.sub}"
	case "h1", "h2", "h3", "h4", "h5", "h6":
		return doc.Bold, "start the line with # or ## and a space"
	case "a":
		return 0, "write [words](address)"
	case "img":
		return 0, "write ![[picture.png|what it shows]]"
	}
	return 0, `remove the tag, or write \< to print it`
}

const (
	blockElements = " address article aside blockquote body caption center dd details div dl dt figcaption figure footer" +
		" h1 h2 h3 h4 h5 h6 head header hr html li main nav ol p pre section summary table tbody tfoot thead title tr ul "
	inlineElements = " a abbr audio b big button cite code col colgroup del em font i iframe img input ins kbd label link mark meta" +
		" o:p picture q s samp script small source span strike strong style sub sup svg td textarea th tt u var video wbr "
)

func startsLine(name string) bool { return strings.Contains(blockElements, " "+name+" ") }

func isElement(name string) bool {
	return startsLine(name) || strings.Contains(inlineElements, " "+name+" ")
}
