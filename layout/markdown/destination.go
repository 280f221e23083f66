package markdown

import (
	"strings"

	"zinedeck/layout/markdown/internal/website"
)

// mendDestination accepts, in the "](path)" at an offset, a file name with spaces and a title in curly
// quotes. It returns the offset after what it has looked at.
func (e *outsideCode) mendDestination(offset int) int {
	const longest = 500
	at := offset + len("](")
	inside, _, _ := strings.Cut(e.input.text[at:min(at+longest, len(e.input.text))], "\n")
	if e.isWebsite && strings.HasPrefix(inside, "{") {
		if typed, _, closed := strings.Cut(inside, ")"); closed && website.WithoutLiquid(typed) != typed {
			e.editor.replace(at, at+len(typed), website.WithoutLiquid(typed))
			return at + len(typed)
		}
	}
	length := fileNameLength(inside)
	if length == 0 {
		return at
	}
	if name := inside[:length]; strings.ContainsAny(name, ` \`) {
		e.editor.replace(at, at+length, "<"+forwardSlashes(name)+">")
	}
	if title, found := strings.CutPrefix(inside[length:], " “"); found {
		if title, _, found = strings.Cut(title, "”)"); found {
			e.editor.replace(at+length, at+length+len(" “”")+len(title), ` "`+strings.ReplaceAll(title, `"`, `\"`)+`"`)
			length += len(" “”") + len(title)
		}
	}
	return at + length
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
		case ')', ' ', '#', '?':
			if name := destination[:i]; open == 0 && (isPictureName(name) || strings.HasSuffix(name, ".md")) {
				if c == '#' || c == '?' {
					return i + max(strings.IndexAny(destination[i:], `)"`), 0)
				}
				return i
			}
			if c == ')' {
				open--
				if open < 0 {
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
