package markdown

import (
	"regexp"
	"strings"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
)

// chapterProperties are the names that a chapter's front matter may set.
var chapterProperties = []string{"title", "aliases", "kicker", "start", "layout", "background", "art", "band", "contents", "columns", "repairs", "follows"}

// checkProperty warns of a name that is a slip for one of ours, or another word for it.
// Names that websites and Obsidian use, such as "image", "cover" and "toc", are passed over.
func (r *propertyReader) checkProperty(p Property) {
	var meant string
	// format is the one that brought the property, if that is a later one.
	var format int
	switch squeeze(p.Name) {
	case "cols", "col", "column", "columncount", "numcolumns", "twocolumn", "twocolumns":
		meant = "columns: 2"
	case "bg", "bgcolor", "backgroundcolor", "backgroundcolour", "pagecolor", "pagecolour", "ground":
		meant = "background: " + p.Value()
	case "artwork", "bgimage", "backgroundimage", "backgroundart", "texture":
		meant = "art: " + p.Value()
	case "side", "starton", "startside", "begin", "pagebreak", "newpage", "runon":
		meant = "start: left, start: right or start: run-on"
	case "fontsize", "textsize", "typesize":
		meant, format = "size: "+p.Value(), diag.Format3
	case "textcolor", "textcolour", "fontcolor", "fontcolour":
		meant, format = "text-color: "+p.Value(), diag.Format3
	case "tablesize":
		meant, format = "table-size: "+p.Value(), diag.Format3
	case "footer", "folio", "pagenumber", "pagenumbers":
		meant, format = "foot: false", diag.Format3
	}
	if meant == "" || format == diag.Format3 && !r.options.ChapterType {
		r.problems.Add(p.Misspelt(chapterProperties)...)
		return
	}
	r.problems.Add(diag.Warningf(codeFrontMatter, p.lineStart(), "%q in the front matter has no effect", p.Name).Hintf("write %s", meant).NewIn(format))
}

// squeeze leaves a name in lower case, without what parts its words.
func squeeze(name string) string {
	return strings.Map(func(c rune) rune {
		if strings.ContainsRune("-_ =:", c) {
			return -1
		}
		return c
	}, strings.ToLower(name))
}

// namedSize matches a size as other programs write it, such as "width=200" or "w:2in".
var namedSize = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:w|h|width|height|size|scale) ?[=:] ?"?(\d[^"]*)"?$`)
})

// namedOption matches an option as other programs write it, such as "rotate=5" or "class = wide".
var namedOption = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\pL[\pL\d_-]*(?:=| ?= ?(?:"[^"]*"|\S*)$)`)
})

// checkOption warns of a picture's description that was probably meant as an option.
func (r *figureReader) checkOption(written string, at diag.Span) {
	warning := diag.Warningf(diag.BadSetting, at, "%q is taken as the picture's description", written)
	switch meant := optionMeant(written); {
	case meant == "spread" && !r.options.DesignMarks:
		r.problems.Add(warning.Hintf(`"spread" needs format = 2 in zine.toml`))
	case meant == "clean" && !r.options.CleanPictures:
		r.problems.Add(warning.Hintf(`"clean" needs format = 3 in zine.toml`).NewIn(diag.Format3))
	case meant == "clean":
		r.problems.Add(warning.Hintf(`did you mean "clean"?`).NewIn(diag.Format3))
	case r.options.PagePictures && placingMeant(written) != "":
		r.problems.Add(warning.Hintf("did you mean %q?", placingMeant(written)).NewIn(diag.Format3))
	case meant != "":
		r.problems.Add(warning.Hintf("did you mean %q?", meant))
	case namedOption().MatchString(written):
		manual := diag.Command("zinedeck help chapters", "“chapters” in the manual", diag.NoAction)
		r.problems.Add(warning.Hintf("a picture has no such option: see %s", manual).NewIn(diag.Format3))
	}
}

// optionMeant finds the option that is another word for what was written, or that with a letter dropped or two
// swapped. Other slips make real words, such as "night" and "mill".
func optionMeant(written string) string {
	switch squeeze(written) {
	case "full", "fullpage", "wholepage", "bleed", "fullbleed":
		return "page"
	case "spread", "fullspread", "doublepage", "twopage", "twopages", "2page", "2pages", "centrefold", "centerfold":
		return "spread"
	case "clean", "cleaned", "cleanup", "claen", "celan":
		return "clean"
	case "wide", "fullwidth", "stretch", "fit":
		return "fill"
	case "floatleft", "alignleft", "wrapleft", "leftwrap":
		return "left"
	case "floatright", "alignright", "wrapright", "rightwrap":
		return "right"
	case "centered", "centred", "aligncenter", "aligncentre":
		return "center"
	}
	if strings.ContainsAny(written, "=:") {
		if size := namedSize().FindStringSubmatch(written); size != nil {
			return size[1]
		}
	}
	lower := strings.ToLower(written)
	for _, option := range [...]string{"left", "right", "fill", "page", "spread"} {
		if diag.IsSlip(lower, option) && len(lower) <= len(option) && strings.Trim(lower, option) == "" {
			return option
		}
	}
	return ""
}

// placingMeant is optionMeant for the options that place a picture on its page, or turn it.
func placingMeant(written string) string {
	name := strings.NewReplacer("upper", "top", "lower", "bottom").Replace(squeeze(written))
	for _, position := range geom.PositionNames() {
		down, across, isCorner := strings.Cut(position, "-")
		if isCorner && (name == down+across || name == across+down || diag.IsSlip(name, down+across)) {
			return position
		}
	}
	switch strings.TrimRight(name, "0123456789.°") {
	case "background", "behindtext", "undertext", "watermark", "behnid":
		return "behind"
	case "rotate", "rotated", "tilt", "angle":
		return "turn 8"
	}
	return ""
}
