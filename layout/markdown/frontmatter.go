package markdown

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/markdown/internal/website"
	"zinedeck/layout/source"
)

// codeFrontMatter is front matter that cannot be read, or a name in it that looks misspelt.
const codeFrontMatter diag.Code = "front-matter"

// maxFrontMatter is in bytes. It keeps the YAML parser's time and depth small.
const maxFrontMatter = 64 << 10

// Property is one entry of a file's front matter.
type Property struct {
	// Name is in lower case.
	Name string
	// Values has one entry for a plain value, one for each item of a list, and none for a blank.
	Values []string
	// Source is where the value starts.
	Source diag.Span
	// typedName keeps the capital with which a sentence starts.
	typedName string
}

// Value returns the values as one text.
func (p Property) Value() string { return strings.Join(p.Values, ", ") }

// Settings returns the values one by one.
func (p Property) Settings() (settings []doc.Setting) {
	for _, value := range p.Values {
		settings = append(settings, doc.Setting{Value: value, Source: p.Source})
	}
	return settings
}

// formatThatBrought has the format that brought each of the later properties.
var formatThatBrought = map[string]int{"follows": diag.Format3, "hidden": diag.Format3}

// Misspelt warns if the property's name is a slip for one of known, or if it looks like a line of the text.
// Any other is taken to be meant for another program, as Obsidian's tags are.
func (p Property) Misspelt(known []string) diag.List {
	// A shorter name is too close to other words to tell.
	const shortestTellable = 5
	at := p.lineStart()
	for _, name := range known {
		if len(name) >= shortestTellable && diag.IsSlip(p.Name, name) {
			return diag.List{diag.Warningf(codeFrontMatter, at, "%q in the front matter has no effect", p.Name).Hintf("did you mean %q?", name).NewIn(formatThatBrought[name])}
		}
	}
	if p.looksLikeText() {
		return diag.List{diag.Warningf(codeFrontMatter, at, "%s looks like a sentence, not a property, and is not printed", parsing.Quoted(cmp.Or(p.typedName, p.Name)+": "+p.Value())).
			Hintf("move it below the front matter; to print it between two rules, write them as ***")}
	}
	return nil
}

func (p Property) lineStart() diag.Span {
	return diag.Span{File: p.Source.File, Line: p.Source.Line, Column: 1}
}

// looksLikeText reports whether a property was probably written to be printed, as "Note: bring two decks" is.
func (p Property) looksLikeText() bool {
	const mostWordsOfValue = 3
	if len(p.Values) != 1 || website.IsMetadata(p.Name) {
		return false
	}
	words := len(strings.Fields(p.Value()))
	hasCapital := p.typedName != strings.ToLower(p.typedName)
	return words > mostWordsOfValue || hasCapital && words > 1 || p.Name == "subtitle"
}

// frontMatterReader cuts a file's front matter out of its text.
type frontMatterReader struct {
	input *input
	// readsHugo also takes front matter between lines of "+++".
	readsHugo bool
	problems  *diag.List
	comments  *comments
	// written is where the properties stand.
	written FrontMatter
}

// cutFrontMatter removes the front matter, if there is any, and returns its properties.
func (r *frontMatterReader) cutFrontMatter() []Property {
	text := r.input.text
	open := len(text) - len(strings.TrimLeft(text, " \t\n"))
	start := lineEnd(text, open) + 1
	if hugo, length := website.CutHugoFrontMatter(text[open:]); length > 0 && r.readsHugo {
		properties := r.readProperties(hugo, r.input.at(start))
		r.cutOut(extent{start, open + length - 1}, "=")
		return properties
	}
	if start > len(text) || !isFrontMatterFence(text[open:start-1]) {
		return nil
	}
	body := text[start:]
	first := strings.TrimLeft(body, " \n")
	for strings.HasPrefix(first, "#") {
		first = strings.TrimLeft(first[lineEnd(first, 0):], " \n")
	}
	name, _, named := cutName(first[:lineEnd(first, 0)])
	// After a blank line or a heading, "Flip: a card" is more likely text under a rule.
	named = named && (len(first) == len(body) || name == strings.ToLower(name))
	for offset, content := range linesOf(body) {
		if !isFrontMatterFence(content) && content != "..." {
			continue
		}
		if !named && strings.TrimSpace(body[:offset]) != "" { // a rule, and later another
			return nil
		}
		properties := r.readProperties(body[:offset], r.input.at(start))
		r.cutOut(extent{start, start + offset + len(content)}, ":")
		return properties
	}
	if named && len(first) == len(body) {
		r.problems.Add(diag.Errorf(codeFrontMatter, r.input.at(open), "this front matter is never closed").Hintf("end it with a line of three hyphens: ---"))
	}
	return nil
}

// cutOut notes where the front matter is, and removes it. The lines run from below its first fence to the end of its last.
func (r *frontMatterReader) cutOut(lines extent, sign string) {
	end := min(lines.stop+1, len(r.input.text))
	closing := source.LineAround(r.input.text, lines.stop)
	r.written.Whole = source.Extent{End: r.input.original(lines.stop)}
	r.written.Inside = source.Extent{Start: r.input.original(lines.start), End: r.input.original(closing.Start)}
	r.written.sign = sign
	edit := editor{from: r.input.edited}
	edit.replace(0, end, "")
	r.input.edited = edit.result()
}

// isFrontMatterFence accepts "---", and what a phone makes of it.
func isFrontMatterFence(line string) bool {
	switch strings.TrimSpace(line) {
	case "---", "—-", "-—", "–-", "—":
		return true
	}
	return false
}

// cutName splits "name: value".
func cutName(line string) (name, value string, found bool) {
	name, value, found = strings.Cut(line, ":")
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(`-_ ."'`, r)
	}
	found = found && strings.TrimFunc(name, plain) == "" && strings.IndexAny(name+" ", " -") != 0 && strings.Count(name, " ") < 3
	return name, strings.TrimSpace(value), found && !strings.HasPrefix(value, "//")
}

func (r *frontMatterReader) readProperties(text string, at diag.Span) (properties []Property) {
	if len(text) > maxFrontMatter {
		r.problems.Add(diag.Errorf(diag.OverLimit, at, "this front matter is over the limit of %d KB", maxFrontMatter>>10))
		return nil
	}
	var root yaml.Node
	quoted := quoteValues(text)
	if err := yaml.Unmarshal([]byte(quoted), &root); err != nil {
		if number, _, found := strings.Cut(strings.TrimPrefix(err.Error(), "yaml: line "), ":"); found {
			n, _ := strconv.Atoi(number)
			at.Line += min(max(n, 1), strings.Count(text, "\n")) - 1
		}
		r.problems.Add(diag.Errorf(codeFrontMatter, at, "the front matter cannot be read at or near this line").
			Hintf(`write each line as name: value, with "quotes" around a value that starts with punctuation`))
		return nil
	}
	for i, line := range strings.Split(text, "\n") {
		if words, isComment := strings.CutPrefix(line, "#"); isComment && !isBlank(words) {
			*r.comments = append(*r.comments, doc.Comment{Text: strings.Trim(words, "# "), Source: diag.Span{File: at.File, Line: at.Line + i, Column: 1}})
		}
	}
	if len(root.Content) == 0 {
		return nil
	}
	lines := fileLines(quoted, at.Line)
	lineOf := func(node *yaml.Node) int { return lines[min(node.Line, len(lines))-1] }
	entries, seen := root.Content[0].Content, map[string]int{}
	for i := 0; i+1 < len(entries); i += 2 {
		name, value := entries[i], entries[i+1]
		property := Property{
			Name:      strings.ToLower(name.Value),
			Source:    diag.Span{File: at.File, Line: lineOf(value), Column: value.Column},
			typedName: name.Value,
		}
		for _, item := range append([]*yaml.Node{value}, value.Content...) {
			if item.Kind == yaml.ScalarNode && item.Tag != "!!null" {
				property.Values = append(property.Values, valueWords(item.Value))
			}
		}
		nextLine := lines[len(lines)-1]
		if i+2 < len(entries) {
			nextLine = lineOf(entries[i+2])
		}
		r.written.entries = append(r.written.entries, entry{
			Property: property, firstLine: lineOf(name), nextLine: nextLine, isSingle: value.Kind == yaml.ScalarNode,
		})
		if earlier, twice := seen[property.Name]; twice {
			r.problems.Add(diag.Errorf(codeFrontMatter, property.Source, "%q is given twice", property.Name).Hintf("the other is on %s", diag.Line(diag.Span{File: at.File, Line: earlier})))
			continue
		}
		seen[property.Name] = property.Source.Line
		properties = append(properties, property)
	}
	return properties
}

// fileLines has the file's line for each of YAML's, and for the one after them. To YAML, a line separator ends a line too.
func fileLines(text string, line int) []int {
	lines := []int{line}
	for _, letter := range text {
		switch letter {
		case '\n':
			line++
			lines = append(lines, line)
		case source.LineSeparator:
			lines = append(lines, line)
		}
	}
	return lines
}

// quoteValues quotes the values that a designer means as text but YAML would refuse, or cut
// short as a comment: "Cook: the dish", "#c8372d", "Order #47", "![[sign.svg]]", "{title}", “curly”.
func quoteValues(text string) string {
	var out strings.Builder
	for _, line := range linesOf(text) {
		if rest := strings.TrimLeft(line, "\t"); rest != line {
			line = "  " + rest
		}
		if name, value, found := cutName(line); found && value != "" {
			bare, _, _ := strings.Cut(value, " # ")
			inner, curly := strings.CutPrefix(bare, "“")
			lookup, isLookup := cutLookup(value)
			switch {
			case curly && strings.Index(inner, "”") == len(inner)-len("”"):
				value = strconv.Quote(strings.TrimSuffix(inner, "”"))
			case strings.HasPrefix(value, "# "):
			case isLookup && !strings.Contains(lookup, ":"), strings.HasPrefix(value, "[["), strings.ContainsAny(value[:1], "#!*&@`%"),
				!strings.ContainsAny(value[:1], `"'[{|>`) && strings.ContainsAny(bare, ":#"):
				value = strconv.Quote(bare)
			}
			line = name + ": " + value
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}
