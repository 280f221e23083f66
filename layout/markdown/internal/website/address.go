package website

import (
	"cmp"
	"strings"
)

// WithoutLiquid returns the path that "{{ site.baseurl }}/a", `{{ "/a" | relative_url }}` or "{% link a %}" stands for.
func WithoutLiquid(destination string) string {
	var closer string
	switch {
	case strings.HasPrefix(destination, "{{"):
		closer = "}}"
	case strings.HasPrefix(destination, "{%"):
		closer = "%}"
	default:
		return destination
	}
	inside, rest, closed := strings.Cut(destination[len(closer):], closer)
	if !closed {
		return destination
	}
	if quote := strings.IndexAny(inside, `"'`); quote >= 0 {
		path, _, _ := strings.Cut(inside[quote+1:], inside[quote:quote+1])
		return path + rest
	}
	if tagAndPath := strings.Fields(strings.Trim(inside, "<>-")); len(tagAndPath) == 2 {
		return tagAndPath[1] + rest
	}
	return WithoutLiquid(rest)
}

// ChapterAt returns the name of the chapter whose web page has an address such as "rules/" or "rules.html?dark".
func ChapterAt(address string) string {
	page, _, _ := strings.Cut(address, "?")
	for _, ending := range []string{".html", ".mdx", "/"} {
		page = strings.TrimSuffix(page, ending)
	}
	return cmp.Or(page, address)
}
