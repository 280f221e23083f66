package markdown

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// apply gives a chapter the setting of one front-matter property.
func (r *reader) apply(p Property, chapter *doc.Chapter) {
	if p.Value() == "" {
		return
	}
	switch p.Name {
	case "title":
		chapter.TitleWords, chapter.TitleAt = r.parseText(p.Value(), p.Source), p.Source
		chapter.Title = chapter.TitleWords.String()
	case "aliases", "alias":
		chapter.Aliases = p.Values
	case "follows":
		chapter.Follows = p.Settings()
	case "kicker":
		chapter.Kicker = r.parseText(p.Value(), p.Source)
	case "start":
		chapter.Start = doc.Side(r.choice(p, "any", "left", "right", "run-on", "page"))
	case "columns":
		chapter.Columns = doc.Setting{Value: p.Value(), Source: p.Source}
	case "layout":
		// Any other is a website's own, such as "default" or "post".
		layouts, value := []string{"text", "cover", "back"}, strings.ToLower(p.Value())
		if isSlipFor(value, layouts) || slices.Contains(layouts, value) || strings.Contains(value, "cover") {
			chapter.Layout = doc.Layout(r.choice(p, layouts...))
		}
	case "repairs": // read before the text
	case "background":
		chapter.Background = doc.Setting{Value: p.Value(), Source: p.Source}
	case "band":
		chapter.Band = doc.Setting{Value: p.Value(), Source: p.Source}
	case "art":
		name, options, _ := strings.Cut(strings.Trim(p.Value(), "![]"), "|")
		if figure := r.figure(name, options, p.Source); figure != nil {
			chapter.Art = &figure.Picture
		}
	case "contents":
		chapter.Unlisted = r.choice(p, "true", "false") == 1
	case "size", "table-size", "foot":
		r.applyType(p, chapter)
	default:
		r.checkProperty(p)
	}
}

// parseText reads inline Markdown that is not part of the tree.
func (r *reader) parseText(markdown string, at diag.Span) doc.Text {
	text, problems := ParseText(markdown, at, r.options)
	r.problems.Add(problems...)
	return text
}

// property returns a value from the front matter, or "".
func (r *reader) property(name string) string {
	for _, p := range r.properties {
		if p.Name == name {
			return p.Value()
		}
	}
	return ""
}

// addTitle heads a chapter with the title in its front matter, as a website would, unless the text has its own.
func (r *reader) addTitle(chapter *doc.Chapter) {
	if !r.options.TitleHeads || chapter.Title == "" || chapter.Layout != doc.TextLayout || strings.EqualFold(firstHeading(chapter.Blocks), chapter.Title) {
		return
	}
	for block := range doc.Walk(chapter.Blocks) {
		if heading, ok := block.(*doc.Heading); ok && heading.Level == 1 {
			return
		}
	}
	chapter.Blocks = slices.Insert(chapter.Blocks, 0, doc.Block(&doc.Heading{At: doc.At{Source: chapter.TitleAt}, Level: 1, Text: chapter.TitleWords, FromTitle: true}))
}

// choice returns the index of the property's value among the allowed ones, or 0 with an error.
func (r *reader) choice(p Property, allowed ...string) int {
	value := strings.ToLower(p.Value())
	switch value {
	case "yes", "on":
		value = "true"
	case "no", "off":
		value = "false"
	}
	index := slices.Index(allowed, value)
	if index < 0 {
		r.problems.Add(diag.Errorf(diag.BadSetting, p.Source, "%s must be %s, not %q", p.Name, diag.Join(allowed, "or"), p.Value()).
			Hintf("%s", diag.DidYouMean(value, allowed)))
	}
	return max(index, 0)
}
