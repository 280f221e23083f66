package markdown

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
)

// codeHeadingSpace is "#Title", which is a tag in Obsidian but was probably meant as a heading.
const codeHeadingSpace diag.Code = "heading-space"

// repairer rewrites the lines that word processors, phones and hasty hands produce as the Markdown that they mean.
type repairer struct {
	*reader
	editor editor
	// levels are the bullets open in a pasted list, and margin is the indent of the outermost.
	levels []bulletLevel
	margin int
	// stray is the indent by which the whole current list was pushed to the right.
	stray int
}

type bulletLevel struct {
	sign   rune
	indent int
}

func (r *reader) repairLines() {
	p := repairer{reader: r, editor: editor{from: r.text}}
	var scanner lineScanner
	for start, text := range linesOf(r.text.text) {
		if l := scanner.next(start, text); !l.code && l.body != "" {
			p.repairStart(start+l.quotes, l)
			p.repairDestinations(l)
		}
	}
	if scanner.fence != "" && !scanner.fenceQuoted {
		r.problems.Add(diag.Warningf(codeUnclosed, r.at(scanner.fenceOffset), "this code block is never closed, so all that follows is set as code").
			Hintf("end it with %s on a line of its own", scanner.fence))
	}
	r.text = p.editor.result()
}

// repairStart mends the indent, which begins at start, and the bullet or heading mark of a line.
func (p *repairer) repairStart(start int, l line) {
	isItem := markerLength(l.body) > 0
	if !l.inList || l.indent < p.stray {
		p.stray = 0
	}
	if l.strayIndent && isItem {
		p.stray = l.indent
	}
	sign, length := cutBullet(l.body)
	if length > 0 {
		p.editor.replace(start, l.offset, strings.Repeat(" ", p.bulletIndent(sign, l)))
		p.editor.replace(l.offset, l.offset+length, markerFor(sign))
		return
	}
	if len(p.levels) > 0 && l.indent <= p.levels[0].indent {
		p.levels = nil
	}
	switch hashes := runLength(l.body); {
	case p.stray > 0:
		p.editor.replace(start, l.offset, strings.Repeat(" ", l.indent-p.stray))
	case l.strayIndent && l.quotes == 0:
		p.editor.replace(start, l.offset, "\n") // an indented first line begins a paragraph
	case l.strayIndent:
		p.editor.replace(start, l.offset, "")
	case l.body[0] == '#' && hashes <= 6:
		first, _ := utf8.DecodeRuneInString(l.body[hashes:])
		if hashes > 1 && unicode.IsLetter(first) {
			p.editor.replace(l.offset+hashes, l.offset+hashes, " ")
		} else if unicode.IsUpper(first) {
			p.problems.Add(diag.Warningf(codeHeadingSpace, p.at(l.offset), "with no space after it, this # is printed and makes no heading").
				Hintf(`put a space after the #, or write \# to print it`))
		}
	}
}

// cutBullet returns the bullet that a word processor put at the start of text, and its length with the space after it.
func cutBullet(text string) (sign rune, length int) {
	sign, size := utf8.DecodeRuneInString(text)
	rest := strings.TrimLeft(text[size:], " \t")
	gap := text[size : len(text)-len(rest)]
	switch {
	case rest == "" || strings.HasPrefix(rest, string(sign)): // "• • •" is an ornament
		return 0, 0
	case sign == '•',
		gap != "" && strings.ContainsRune("◦▪▫●○■‣⁃∙·☐☑☒", sign),
		strings.Contains(gap, "\t") && strings.ContainsRune("o§–", sign):
		return sign, size + len(gap)
	}
	return 0, 0
}

func markerFor(sign rune) string {
	switch sign {
	case '☐':
		return "- [ ] "
	case '☑', '☒':
		return "- [x] "
	}
	return "- "
}

// bulletIndent returns the Markdown indent for a pasted bullet, whose level shows in its indent or in its sign.
func (p *repairer) bulletIndent(sign rune, l line) int {
	if sign == '☑' || sign == '☒' {
		sign = '☐'
	}
	if !l.inList || len(p.levels) == 0 || l.indent+1 < p.levels[0].indent {
		p.levels, p.margin = nil, 0
		if l.inList { // under an item of a Markdown list
			p.margin = max(l.indent-p.stray, 0)
		}
	}
	level := slices.IndexFunc(p.levels, func(b bulletLevel) bool {
		return b.indent > l.indent+1 || b.sign == sign && b.indent+1 >= l.indent
	})
	if level < 0 {
		level = min(len(p.levels), maxNesting)
	}
	p.levels = append(p.levels[:level], bulletLevel{sign, l.indent})
	return p.margin + 2*level
}

// repairDestinations accepts, in "[words](path)", a file name with spaces and a title in curly quotes.
func (p *repairer) repairDestinations(l line) {
	if !strings.Contains(l.body, "](") {
		return
	}
	const longest = 500
	var spans codeSpans
	for i := 0; i < len(l.body); i++ {
		if l.body[i] == '`' {
			i = spans.skip(l.body, i) - 1
		}
		if !strings.HasPrefix(l.body[i:], "](") {
			continue
		}
		inside := l.body[i+2 : min(i+longest, len(l.body))]
		length := fileNameLength(inside)
		if length == 0 {
			continue
		}
		at := l.offset + i + 2
		if name := inside[:length]; strings.ContainsAny(name, ` \`) {
			p.editor.replace(at, at+length, "<"+forwardSlashes(name)+">")
		}
		if title, found := strings.CutPrefix(inside[length:], " “"); found {
			if title, _, found = strings.Cut(title, "”)"); found {
				p.editor.replace(at+length, at+length+len(" “”")+len(title), ` "`+strings.ReplaceAll(title, `"`, `\"`)+`"`)
				length += len(" “”") + len(title)
			}
		}
		i += length
	}
}

// fileNameLength measures the name of a picture or chapter with which a link's destination starts.
func fileNameLength(destination string) int {
	open := 0
	for i := range len(destination) {
		switch c := destination[i]; c {
		case '<', '>', '"', '[', ']':
			return 0
		case '(':
			open++
		case ')', ' ', '#':
			if name := destination[:i]; open == 0 && (isPictureName(name) || strings.HasSuffix(name, ".md")) {
				if c == '#' {
					return i + max(strings.IndexAny(destination[i:], `)"`), 0)
				}
				return i
			}
			if c == ')' {
				if open--; open < 0 {
					return 0
				}
			}
		}
	}
	return 0
}

// forwardSlashes converts the separators of a Windows path. A backslash before a space, a bracket,
// or punctuation in a path that has forward slashes, is an escape and stays one.
func forwardSlashes(name string) string {
	if name = strings.ReplaceAll(name, `\ `, " "); strings.Contains(name, "/") {
		return name
	}
	return strings.NewReplacer(`\\`, "/", `\(`, "(", `\)`, ")", `\_`, `\_`, `\-`, "-", `\`, "/").Replace(name)
}
