package flow

import (
	"path"
	"strings"
	"unicode"
)

// names finds places by what a link calls them. The first to take a name keeps it.
type names map[nameKey]*place

type nameKey struct {
	text string
	// loose keys have only letters and digits, so that "build-a-job" finds "Build a Job".
	loose bool
}

func exactKey(name string) nameKey {
	return nameKey{text: strings.ReplaceAll(strings.ToLower(strings.Join(strings.Fields(name), " ")), "’", "'")}
}

func looseKey(name string) nameKey {
	return nameKey{loose: true, text: strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '^' {
			return unicode.ToLower(r)
		}
		return -1
	}, name)}
}

func (n names) add(name string, to *place) {
	exact, loose := exactKey(name), looseKey(name)
	if n[exact] != nil {
		return
	}
	n[exact] = to
	if other, taken := n[loose]; taken && other != to {
		to = nil // different names share the loose key, as "Q♥" and "Q♠" do
	}
	n[loose] = to
}

func (n names) find(name string) *place {
	for _, key := range [...]nameKey{exactKey(name), looseKey(name)} {
		if found := n[key]; found != nil && key.text != "" {
			return found
		}
	}
	return nil
}

// stem is a path's last element, less any ".md".
func stem(name string) string {
	return strings.TrimSuffix(strings.ToLower(path.Base(strings.ReplaceAll(name, `\`, "/"))), ".md")
}

// lastHeading takes the end of a chain of headings such as "Rules#Scoring".
func lastHeading(fragment string) string { return fragment[strings.LastIndex(fragment, "#")+1:] }
