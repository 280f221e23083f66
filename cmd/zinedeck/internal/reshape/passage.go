package reshape

import (
	"net/url"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

// passage is a file, a cell or a setting in which names are being rewritten. Its extents are in the cleaned text.
type passage struct {
	*source.Trace
	// file is the name of the one that it is in.
	file string
	// isWhole is set if it is all of that file, so that the readers' spans lead into it.
	isWhole bool
	splices []splice
	// cursor is past the last name that was found in the text that is being read.
	cursor int
}

type splice struct {
	source.Extent
	with string
}

func newPassage(file, text string, isWhole bool) *passage {
	return &passage{Trace: source.NewTrace(file, text), file: file, isWhole: isWhole}
}

// replace passes over bytes that have been replaced already, as those of a title that is read twice have.
func (p *passage) replace(old source.Extent, with string) {
	overlaps := func(s splice) bool { return s.Start < old.End && old.Start < s.End || s.Extent == old }
	if old.Of(p.File.Text) != with && !slices.ContainsFunc(p.splices, overlaps) {
		p.splices = append(p.splices, splice{old, with})
	}
}

// String returns the text with its replacements.
func (p *passage) String() string {
	slices.SortStableFunc(p.splices, func(a, b splice) int { return a.Start - b.Start })
	var out strings.Builder
	done := 0
	for _, s := range p.splices {
		old := p.Extent(s.Extent)
		out.WriteString(p.Verbatim[done:old.Start] + s.with)
		done = old.End
	}
	return out.String() + p.Verbatim[done:]
}

// starts lists where to look for what a reader found at a span. Within a quoted value, its column may be out.
func (p *passage) starts(at diag.Span) []int {
	if !p.isWhole {
		return []int{p.cursor}
	}
	return []int{max(p.File.Offset(at.Line, at.Column), p.cursor), max(p.File.Offset(at.Line, 1), p.cursor)}
}

// braces finds what stands between the braces of a lookup.
func (p *passage) braces(inside string, at diag.Span) (source.Extent, bool) {
	text := p.File.Text
	for _, start := range p.starts(at) {
		for {
			open := strings.IndexByte(text[start:], '{')
			if open < 0 {
				break
			}
			start += open + len("{")
			written, _, isClosed := strings.Cut(text[start:], "}")
			isEscaped := strings.HasSuffix(text[:start], `\{`) || strings.HasSuffix(text[:start], "{{") && strings.HasPrefix(text[start+len(written):], "}}")
			if isClosed && !isEscaped && strings.TrimSpace(written) == strings.TrimSpace(inside) {
				p.cursor = start + len(written)
				return source.Extent{Start: start, End: p.cursor}, true
			}
		}
	}
	return source.Extent{}, false
}

func withBraces(inside source.Extent) source.Extent {
	return source.Extent{Start: inside.Start - len("{"), End: inside.End + len("}")}
}

// spelled finds a name among some bytes, where it may have the escapes of an address.
func (p *passage) spelled(name string, within source.Extent) (source.Extent, bool) {
	escaped := (&url.URL{Path: name}).EscapedPath()
	for _, spelling := range []string{name, strings.ReplaceAll(name, " ", "%20"), escaped, strings.ReplaceAll(name, "/", `\`)} {
		if i := strings.Index(within.Of(p.File.Text), spelling); i >= 0 {
			return source.Extent{Start: within.Start + i, End: within.Start + i + len(spelling)}, true
		}
	}
	return source.Extent{}, false
}

// takeOut removes some bytes, and their line with a blank one if nothing else is on it.
func (p *passage) takeOut(old source.Extent) {
	text := p.File.Text
	line := source.Extent{Start: source.LineAround(text, old.Start).Start, End: source.LineAround(text, old.End).End}
	if strings.TrimSpace(text[line.Start:old.Start]+text[old.End:line.End]) != "" {
		p.replace(old, "")
		return
	}
	line.End = min(line.End+len("\n"), len(text))
	isTaken := slices.ContainsFunc(p.splices, func(s splice) bool { return s.End == line.Start })
	if strings.HasSuffix(text[:line.Start], "\n\n") && !isTaken && (line.End == len(text) || text[line.End] == '\n') {
		line.Start--
	}
	p.replace(line, "")
}

// withPin extends an embed back over the command that pins its form, which may be nil.
func (p *passage) withPin(embed source.Extent, pin *doc.Command) source.Extent {
	if pin != nil {
		embed.Start = p.File.Offset(pin.Source.Line, pin.Source.Column)
	}
	return embed
}
