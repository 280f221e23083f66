package svg

import (
	"html"
	"strings"
)

// entities are a file's own abbreviations, which Illustrator uses for namespaces and styles.
type entities struct {
	values map[string]string
	// expanded counts the bytes that they have added.
	expanded int
}

const maxExpansion = 8 << 20

// declaration reads one <!…>. A DOCTYPE's inner declarations are then met in their turn.
func (r *xmlReader) declaration() {
	start := &node{name: "!ENTITY", offset: r.at}
	r.at += len("<!")
	if r.name() == "ENTITY" {
		r.skipSpace()
		name := r.name()
		value, ok := r.quoted()
		if !ok {
			if !strings.Contains(r.text[r.at:], ">") {
				r.cutShort()
			}
			r.report.outside(start, name)
			return
		}
		if r.values == nil {
			r.values = map[string]string{}
		}
		r.values[name] = r.unescape(value)
	}
	for r.at < len(r.text) && r.text[r.at] != '>' && r.text[r.at] != '[' {
		if _, skipped := r.quoted(); !skipped && r.at < len(r.text) && r.text[r.at] != '>' && r.text[r.at] != '[' {
			r.at++
		}
	}
}

func (r *xmlReader) unescape(text string) string {
	if strings.IndexByte(text, '&') < 0 {
		return text
	}
	const longestName = 64
	var out strings.Builder
	for !r.report.stopped {
		before, after, found := strings.Cut(text, "&")
		out.WriteString(before)
		if !found {
			break
		}
		end := strings.IndexByte(after[:min(len(after), longestName)], ';')
		if value, own := r.values[after[:max(end, 0)]]; own && end > 0 {
			if r.expanded += len(value); r.expanded > maxExpansion {
				r.report.overLimit(r.here(), "this drawing's entities expand to more than the limit of %d MB", maxExpansion>>20)
			}
			out.WriteString(value)
		} else {
			out.WriteString(html.UnescapeString(text[len(before) : len(before)+end+2]))
		}
		text = after[end+1:]
	}
	return out.String()
}
