package editor

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/reshape"
	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/impose"
	"zinedeck/layout/paper"
	"zinedeck/layout/svgpage"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
)

// settingsForm is what the project's settings come to, with what they could be.
type settingsForm struct {
	// File is how spans name the file that changes go to.
	File string `json:"file"`
	// Values are by path, as in "budget.min". A colour is "#c8372d".
	Values map[string]string `json:"values"`
	// Terms are names, in the file's order.
	Terms  []string `json:"terms"`
	Sizes  []size   `json:"sizes"`
	Fonts  []string `json:"fonts"`
	Themes []string `json:"themes"`
	// Styles names the designer's own. HasStyles is set if the project's format lets a chapter use them.
	Styles    []string `json:"styles"`
	HasStyles bool     `json:"hasStyles"`
}

type size struct {
	Name    string `json:"name"`
	Measure string `json:"measure"`
}

// The theme's roles that the form offers.
var (
	colorRoles = []string{"accent", "secondary", "deep", "tint", "wash", "highlight", "text"}
	fontRoles  = []string{"body", "sans", "display", "hand"}
)

var paddingNames = map[theme.Padding]string{theme.SketchPadding: "sketch", theme.NotesPadding: "notes", theme.BlankPadding: "blank"}

var errSettings = refusef(impossible, "The settings have errors. Mend those first.")

func (co configurer) tellSettings(nothing) (settingsForm, error) {
	l := co.current()
	s := l.Settings
	if l.Theme == nil {
		return settingsForm{}, errSettings
	}
	form := settingsForm{File: l.Path(l.SettingsName()), Terms: []string{}, Fonts: l.Fonts.Families(), Themes: theme.Names(), Values: map[string]string{
		"title": s.Title, "author": s.Author, "rights": s.Rights, "edition": s.Edition, "language": s.Language, "theme": cmp.Or(strings.ToLower(s.Theme), theme.Default),
		"trim": sizeAsWritten(s.Trim), "paper": sizeAsWritten(s.Print.Paper), "binding": s.Binding.String(),
		"budget.min": strconv.Itoa(s.Budget.Min), "budget.max": strconv.Itoa(s.Budget.Max),
	}}
	maps.Copy(form.Values, valuesOfTheme(l.Theme))
	form.Terms = slices.AppendSeq(form.Terms, maps.Keys(s.Terms))
	slices.SortFunc(form.Terms, func(a, b string) int { return l.Keys.At("terms."+a).Line - l.Keys.At("terms."+b).Line })
	for name, words := range s.Terms {
		form.Values["terms."+name] = words
	}
	for _, name := range paper.Names() {
		named, _ := paper.Parse(name) // It is one of the list's.
		form.Sizes = append(form.Sizes, size{name, impose.SizeName(named.Size)})
	}
	form.addStyles(l)
	return form, nil
}

// valuesOfTheme has those of the form's values that a theme gives, unless the settings have their own.
func valuesOfTheme(look *theme.Theme) map[string]string {
	added := look.Labels
	values := map[string]string{
		"pages.padding": paddingNames[look.Pages.Padding],
		"labels.sketch": added.Sketch, "labels.notes": added.Notes, "labels.page": added.Page, "labels.by": added.By,
	}
	for _, role := range colorRoles {
		color, _ := look.Color(role) // Every theme has the roles.
		values["colors."+role] = color.Hex()
	}
	for _, role := range fontRoles {
		values["fonts."+role], _ = look.Family(role)
	}
	return values
}

func sizeAsWritten(s paper.Size) string {
	if s.Name != "" {
		return s.Name
	}
	return s.W.Number(geom.MM) + " x " + s.H.Number(geom.MM) + " mm"
}

// settingsRequest has only the settings that were changed, so that nobody else's change is undone. "" takes one out.
type settingsRequest struct {
	Values map[string]string `json:"values"`
	// Terms has the new names of some terms, by their old, and "" for those that are removed. Values goes by the new.
	Terms map[string]string `json:"terms"`
	// AddedStyles have their settings in Values.
	AddedStyles   []string `json:"addedStyles"`
	RemovedStyles []string `json:"removedStyles"`
}

// withSettings returns the settings' file, and its text with some changed.
func withSettings(l *build.Layout, values map[string]string) (textFile, string, error) {
	return settingsRequest{Values: values}.writtenIn(l.Folder, l.Keys)
}

func (r settingsRequest) writtenIn(folder *project.Folder, keys tomlfile.Keys) (textFile, string, error) {
	file, err := readText(folder, folder.SettingsName())
	if err != nil {
		return file, "", err
	}
	text, err := withoutStyles(file.Text, r.RemovedStyles)
	if err != nil {
		return file, "", err
	}
	for _, path := range slices.Sorted(maps.Keys(r.Values)) {
		heading, key := cutSetting(path)
		// The long way to write the paper outranks the short.
		if path == "paper" && keys.Has("print.paper") {
			heading = "print"
		}
		var isSet bool
		if text, isSet = tomlfile.Set(text, heading, key, asTOML(heading, key, r.Values[path])); !isSet {
			return file, "", refusef(impossible, "The setting %s cannot be changed from here. Choose “As text”.", path)
		}
	}
	return file, text, nil
}

// cutSetting parts a path into its heading and its key. The designer names terms and colours, which may so hold a full stop.
func cutSetting(path string) (heading, key string) {
	if heading, key, _ := strings.Cut(path, "."); heading == "terms" || heading == "colors" {
		return heading, key
	}
	return tomlfile.CutKey(path)
}

func asTOML(heading, key, value string) string {
	n, err := strconv.Atoi(value)
	isNumber := err == nil && strconv.Itoa(n) == value && (heading == "budget" || heading == "terms")
	isSwitch := key == "italic" && strings.HasPrefix(heading, "styles.") && (value == "true" || value == "false")
	if value == "" || isNumber || isSwitch {
		return value
	}
	return tomlfile.Quote(value)
}

// setSettings refuses a value that the settings cannot have. One that only makes the zine too long is the designer's to choose.
func (co configurer) setSettings(r settingsRequest) (history, error) {
	l := co.current()
	if r.Values["binding"] == binding.TriFold.String() {
		// Its paper gives a tri-fold its size and it always has six panels, and the form has no way to take these out.
		maps.Copy(r.Values, map[string]string{"trim": "", "budget.min": "", "budget.max": ""})
	}
	if err := r.checkNewStyles(l); err != nil {
		return history{}, err
	}
	work := reshape.On(l.Folder)
	work.RenameTerms(r.Terms)
	file, text, err := r.writtenIn(l.With(work.Files()), l.Keys)
	if err != nil {
		return history{}, err
	}
	change, err := file.changeTo(text, false)
	if err != nil {
		return history{}, err
	}
	work.Add(change)
	changed, problems := project.Load(l.With(work.Files()), project.Everything, nil)
	isOld := func(d diag.Diagnostic) bool {
		return d.Span.File != l.Path(file.name) || slices.ContainsFunc(l.Problems, func(old diag.Diagnostic) bool { return old.Message == d.Message })
	}
	if err := firstErrorIn(changed, slices.DeleteFunc(problems, isOld)); err != nil {
		return history{}, err
	}
	s := step{what: "the change to the settings", news: "Saved the settings"}
	if len(work.Losses) > 0 {
		s.news += ". Where a term that is gone was used, its words now stand by themselves"
	}
	if len(r.RemovedStyles) > 0 {
		s.news += ". Anything that still has a style that is gone is in the list of problems"
	}
	return co.takeWork(s, work)
}

// folderWith is the saved project as it would be with some other settings.
func (co configurer) folderWith(values map[string]string) (*project.Folder, error) {
	saved := co.live.Saved()
	file, text, err := withSettings(saved, values)
	if err != nil {
		return nil, err
	}
	return saved.With(map[string][]byte{file.name: []byte(text)}), nil
}

// tellThemeValues gives what valuesOfTheme would, with some other settings.
func (co configurer) tellThemeValues(r settingsRequest) (map[string]string, error) {
	folder, err := co.folderWith(r.Values)
	if err != nil {
		return nil, err
	}
	tried, _ := project.Load(folder, project.Zine, nil) // Saving tells of the problems.
	if tried.Theme == nil {
		return nil, errSettings
	}
	return valuesOfTheme(tried.Theme), nil
}

// drawSettings draws the zine's first two pages, as SVG, as some settings would have them.
func (co configurer) drawSettings(r settingsRequest) ([]string, error) {
	folder, err := co.folderWith(r.Values)
	if err != nil {
		return nil, err
	}
	pictures := []string{}
	l := build.LayFolder(folder, nil, project.Zine, nil)
	if l.Book == nil {
		return pictures, nil
	}
	var writer svgpage.Writer
	for _, page := range l.Book.Document.Pages[:min(2, len(l.Book.Document.Pages))] {
		pictures = append(pictures, string(writer.Page(page)))
	}
	return pictures, nil
}
