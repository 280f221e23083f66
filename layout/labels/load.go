package labels

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"zinedeck/assets"
	"zinedeck/layout/diag"
	"zinedeck/layout/source"
	"zinedeck/layout/tomlfile"
)

const (
	english       = "en"
	calloutPrefix = "callout-"
	// mostLetters is twice the length of our own longest label.
	mostLetters = 500
)

// English returns the catalogue for what is not printed, such as a build's summary. It must not be changed.
var English = sync.OnceValue(func() *Catalogue { return In(english) })

// In returns a new catalogue in the language of a tag such as "de-CH", or in English if we do not have that.
func In(tag string) *Catalogue {
	c := &Catalogue{language: languageOf(tag), callouts: map[string]*Label{}, deck: map[string]*Label{}}
	c.CalloutsIn(tag)
	texts := textsIn(tag)
	for name := range texts {
		if word, isOfDeck := strings.CutPrefix(name, deckPrefix); isOfDeck {
			c.deck[word] = &Label{}
		}
	}
	for name, label := range c.byName() {
		label.Text = texts[name]
	}
	return c
}

// CalloutsIn puts the titles of callouts alone in a language.
func (c *Catalogue) CalloutsIn(tag string) {
	for name, text := range textsIn(tag) {
		if kind, isCallout := strings.CutPrefix(name, calloutPrefix); isCallout {
			c.callouts[kind] = &Label{Text: text}
		}
	}
}

// CapitalizesNouns reports whether a noun keeps its capital after one of the catalogue's words, as it does in German.
func (c *Catalogue) CapitalizesNouns() bool { return c != nil && c.language == "de" }

// IsEnglish reports whether In gives English for a tag.
func IsEnglish(tag string) bool { return languageOf(tag) == english }

func fileOf(language string) string { return "labels/" + language + ".toml" }

// languageOf gives the code of the catalogue that serves a tag.
func languageOf(tag string) string {
	language, _, _ := strings.Cut(strings.ToLower(tag), "-")
	file, err := assets.Labels.Open(fileOf(language))
	if err != nil {
		return english
	}
	_ = file.Close() // An embedded file holds nothing open.
	return language
}

// decoded maps a language's code to its texts by name, so that each file is read once.
var decoded sync.Map

func textsIn(tag string) map[string]string {
	language := languageOf(tag)
	if texts, isKnown := decoded.Load(language); isKnown {
		return texts.(map[string]string)
	}
	var file struct {
		Labels map[string]string `toml:"labels"`
	}
	// The files are built in, and a test holds each to the catalogue.
	text, _ := assets.Labels.ReadFile(fileOf(language))
	_, _ = tomlfile.Decode(&source.File{Path: fileOf(language), Text: string(text)}, &file)
	decoded.Store(language, file.Labels)
	return file.Labels
}

// Callout returns the title for a kind of callout, and whether it has one.
func (c *Catalogue) Callout(kind string) (Label, bool) {
	if label := c.callouts[kind]; label != nil {
		return *label, true
	}
	return Label{}, false
}

// All returns every label by its name.
func (c *Catalogue) All() map[string]Label {
	all := map[string]Label{}
	for name, label := range c.byName() {
		all[name] = *label
	}
	return all
}

// Replace gives a label other words, which may have its gaps and no others. After an error the label is as it was.
func (c *Catalogue) Replace(name string, words Label) diag.List {
	known := c.byName()
	label := known[name]
	if label == nil {
		return diag.List{unknown(name, slices.Sorted(maps.Keys(known)), words.At)}
	}
	if letters := utf8.RuneCountInString(words.Text); letters > mostLetters && !isOnPages(name) {
		return diag.List{diag.Errorf(diag.OverLimit, words.At, "the label %s has %d letters, and the limit is %d", name, letters, mostLetters)}
	}
	// Braces are plain text in a label that has no gaps to fill.
	own := Label{Text: textsIn(english)[name]}.gaps()
	for _, written := range words.gaps() {
		if len(own) > 0 && !slices.Contains(own, written) {
			return diag.List{diag.Errorf(diag.BadSetting, words.At, "the label %s has no gap called %s", name, written).Hintf("it can use %s", diag.Join(own, "and"))}
		}
	}
	*label = words
	return nil
}

func unknown(name string, known []string, at diag.Span) diag.Diagnostic {
	advice := diag.DidYouMean(name, known)
	if slices.Contains(known, calloutPrefix+name) {
		advice = `did you mean "` + calloutPrefix + name + `"?`
	}
	if advice != "" {
		return diag.Errorf(diag.BadSetting, at, "no label is called %q: %s", name, advice)
	}
	return diag.Errorf(diag.BadSetting, at, "no label is called %q", name).
		Hintf("see %s", diag.Command("zinedeck list labels", "“themes” in the manual", diag.NoAction))
}

// isOnPages tells the labels that layout sets from those on sheets, which all have a group's name before their own.
func isOnPages(name string) bool {
	return !strings.Contains(name, "-") || strings.HasPrefix(name, calloutPrefix) || strings.HasPrefix(name, deckPrefix)
}

// ReplacedOnSheets lists the project's own words for sheets and the guide.
func (c *Catalogue) ReplacedOnSheets() []Label {
	all := c.All()
	var replaced []Label
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if all[name].At != (diag.Span{}) && !isOnPages(name) {
			replaced = append(replaced, all[name])
		}
	}
	return replaced
}

func (c *Catalogue) byName() map[string]*Label {
	value, byName := reflect.ValueOf(c).Elem(), map[string]*Label{}
	for name, path := range fieldPaths() {
		byName[name] = value.FieldByIndex(path).Addr().Interface().(*Label)
	}
	for kind, label := range c.callouts {
		byName[calloutPrefix+kind] = label
	}
	for word, label := range c.deck {
		byName[deckPrefix+word] = label
	}
	return byName
}

// fieldPaths gives the way to each label's field in a Catalogue, by the label's name.
var fieldPaths = sync.OnceValue(func() map[string][]int {
	paths, capital := map[string][]int{}, regexp.MustCompile(`\B[A-Z]`)
	var visit func(group reflect.Type, prefix string, path []int)
	visit = func(group reflect.Type, prefix string, path []int) {
		for field := range group.Fields() {
			name := prefix + strings.ToLower(capital.ReplaceAllString(field.Name, "-$0"))
			switch {
			case field.Type == reflect.TypeFor[Label]():
				paths[name] = slices.Concat(path, field.Index)
			case field.IsExported():
				visit(field.Type, name+"-", slices.Concat(path, field.Index))
			}
		}
	}
	visit(reflect.TypeFor[Catalogue](), "", nil)
	return paths
})
