package markdown

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// propertyReader gives a chapter the settings in its front matter.
type propertyReader struct {
	options  Options
	problems *diag.List
}

// apply gives a chapter the setting of one front-matter property.
func (r *propertyReader) apply(p Property, chapter *doc.Chapter) {
	if p.Value() == "" {
		return
	}
	switch p.Name {
	case "title":
		chapter.TitleWords, chapter.TitleAt = parseInline(p.Value(), p.Source, r.options, r.problems), p.Source
		chapter.Title = chapter.TitleWords.String()
	case "aliases", "alias":
		chapter.Aliases = p.Values
	case "follows":
		chapter.Follows = p.Settings()
	case "kicker":
		chapter.Kicker = parseInline(p.Value(), p.Source, r.options, r.problems)
	case "start":
		chapter.Start = doc.Side(p.choice(r.problems, "any", "left", "right", "run-on", "page"))
	case "columns":
		chapter.Columns = doc.Setting{Value: p.Value(), Source: p.Source}
	case "layout":
		// Any other is a website's own, such as "default" or "post".
		layouts, value := []string{"text", "cover", "back"}, strings.ToLower(p.Value())
		if isSlipFor(value, layouts) || slices.Contains(layouts, value) || strings.Contains(value, "cover") {
			chapter.Layout = doc.Layout(p.choice(r.problems, layouts...))
		}
	case "repairs": // read before the text
	case "background":
		chapter.Background = doc.Setting{Value: p.Value(), Source: p.Source}
	case "band":
		chapter.Band = doc.Setting{Value: p.Value(), Source: p.Source}
	case "art":
		name, options, _ := strings.Cut(strings.Trim(p.Value(), "![]"), "|")
		figures := figureReader{options: r.options, problems: r.problems}
		if figure := figures.figure(name, options, p.Source); figure != nil {
			chapter.Art = &figure.Picture
		}
	case "contents":
		chapter.Unlisted = p.isOff(r.problems)
	case "size", "table-size", "text-color", "foot":
		r.applyType(p, chapter)
	default:
		r.checkProperty(p)
	}
}

// addTitle heads a chapter with the title in its front matter, as a website would, unless the text has its own.
func (r *propertyReader) addTitle(chapter *doc.Chapter) {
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
func (p Property) choice(problems *diag.List, allowed ...string) int {
	value := strings.ToLower(p.Value())
	switch value {
	case "yes", "on":
		value = "true"
	case "no", "off":
		value = "false"
	}
	index := slices.Index(allowed, value)
	if index < 0 {
		problems.Add(diag.Errorf(diag.BadSetting, p.Source, "%s must be %s, not %q", p.Name, diag.Join(allowed, "or"), p.Value()).
			Hintf("%s", diag.DidYouMean(value, allowed)))
	}
	return max(index, 0)
}

// isOff reads a yes or a no. Anything else is an error, and counts as a yes.
func (p Property) isOff(problems *diag.List) bool { return p.choice(problems, "true", "false") == 1 }
