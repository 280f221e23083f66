package project

import (
	"cmp"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/language"

	"zinedeck/layout/binding"
	"zinedeck/layout/check"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/impose"
	"zinedeck/layout/paper"
	"zinedeck/layout/plan"
	"zinedeck/layout/press"
	"zinedeck/layout/source"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
)

// Settings is zine.toml.
type Settings struct {
	Title    string `toml:"title"`
	Author   string `toml:"author"`
	Rights   string `toml:"rights"`
	Edition  string `toml:"edition"`
	Date     string `toml:"date"`
	Language string `toml:"language"`
	// Design names the designer's own document, if it is not the note called "design".
	Design string `toml:"design"`
	// Repairs mends the habits of text pasted from a word processor.
	Repairs bool          `toml:"repairs"`
	Trim    paper.Size    `toml:"trim"`
	Bleed   geom.Length   `toml:"bleed"`
	Binding binding.Style `toml:"binding"`
	// Paper is the short way to write [print]'s. Read Print.Paper, which Load fills from either.
	Paper  paper.Size        `toml:"paper"`
	Budget Budget            `toml:"budget"`
	Terms  map[string]string `toml:"terms"`
	theme.Settings
	Print    impose.Settings   `toml:"print"`
	Press    press.Settings    `toml:"press"`
	Download Download          `toml:"download"`
	Pictures PictureSettings   `toml:"pictures"`
	Voice    []check.VoiceRule `toml:"voice"`
	Layers   check.LayerRule   `toml:"layers"`
}

// Download is what the project tells players in the guide to its download.
type Download struct {
	// Opening comes before anything else.
	Opening string `toml:"opening"`
	// Cards says what each card set adds to the game, by the set's name.
	Cards map[string]string `toml:"cards"`
}

// Budget is the least and most pages that the zine may have.
type Budget struct {
	Min int `toml:"min"`
	Max int `toml:"max"`
}

func defaults() Settings {
	return Settings{
		Language: "en",
		Repairs:  true,
		Trim:     paper.Size{Name: "half-letter", Size: geom.Size{W: 11 * geom.Inch / 2, H: 17 * geom.Inch / 2}},
		Bleed:    geom.Inch / 8,
		Paper:    impose.Letter(),
		Budget:   usualBudget(binding.Saddle),
		Pictures: PictureSettings{Screen: 150, Home: 300},
	}
}

// settingsLoader fills in a setup, and checks it.
type settingsLoader struct {
	*Folder
	setup
}

// loadSettings always gives usable settings, so that one run can go on to find other problems.
// It also tells the folder how its format reads text.
func loadSettings(folder *Folder) (setup, diag.List) {
	l := settingsLoader{Folder: folder}
	problems := l.load()
	return l.setup, problems
}

func (l *settingsLoader) load() diag.List {
	l.Settings = defaults()
	l.adopt(conventionsOf(1))
	problems := l.readSettings()
	s := &l.Settings
	if strings.TrimSpace(s.Title) == "" && !problems.HasErrors() {
		problems.Add(l.badSetting("title", "the project has no title").Hintf(`add a line at the top: title = "My Game"`).Hintf("%s", l.editionAdvice()))
	}
	switch {
	case l.isOverruledBy("print.paper", "paper"):
		s.Print.Paper = s.Paper
	case l.isOverruledBy("paper", "print.paper"):
	case l.Keys.Has("paper") && l.Keys.Has("print.paper") && s.Paper.Size != s.Print.Paper.Size:
		problems.Add(l.badSetting("print.paper", "the paper is %s here, but %s on %s", s.Print.Paper.Name, s.Paper.Name, diag.Line(l.Keys.At("paper"))).
			Hintf("keep one of them"))
	}
	s.Print.Paper = cmp.Or(s.Print.Paper, s.Paper)
	if s.Bleed != 0 && (s.Bleed < geom.MM || s.Bleed > geom.Inch) {
		problems.Add(l.badSetting("bleed", "a bleed of %v is outside the range of 1 mm to 1 inch", s.Bleed).
			Hintf(`give the unit, as in "0.125in" or "3mm": a bare number is in points`))
		s.Bleed = defaults().Bleed
	}
	problems.Add(l.checkLanguage()...)
	l.Conventions.Markdown.Language = s.Language
	l.Conventions.Markdown.NoRepairs = !s.Repairs
	s.Print.PageSize = cmp.Or(s.Print.PageSize, l.Conventions.PageSize)
	problems.Add(l.applyBinding()...)
	problems.Add(l.checkBudget()...)
	problems.Add(l.checkPictureSettings()...)
	date, faults := l.date()
	l.Info = frame.Info{Title: s.Title, Author: s.Author, Rights: s.Rights, Language: s.Language, Date: date}
	return append(problems, faults...)
}

// settingsFiles are the game's zine.toml and an edition's. Either may be nil.
type settingsFiles struct{ game, edition *source.File }

type givenSettings struct {
	settings Settings
	keys     tomlfile.Keys
	// gameTerms are the terms before any edition's.
	gameTerms map[string]string
}

// readSettings decodes the settings, and adopts their format.
func (l *settingsLoader) readSettings() diag.List {
	names := []string{settingsFile}
	files := &l.settingsFiles
	files.game, _ = l.Text(settingsFile)
	if l.Edition != "" {
		names = append(names, l.editionSettings())
		files.edition, _ = l.Text(l.editionSettings())
	}
	given, faults := Once(l.Folder, *files, files.decode)
	l.Settings, l.Keys, l.originalTerms = given.settings, given.keys, given.gameTerms
	l.adopt(conventionsOf(l.Keys.Format()))
	// These files had to be read to learn how files are read, so they are judged again.
	var problems diag.List
	for _, name := range names {
		_, unread := l.decode(name)
		problems.Add(unread...)
	}
	return append(problems, faults...)
}

// decode reads the edition's settings over the game's, and those over the defaults.
func (files settingsFiles) decode() (givenSettings, diag.List) {
	given := givenSettings{settings: defaults()}
	var problems diag.List
	if files.game != nil {
		given.keys, problems = tomlfile.DecodeUpTo(NewestFormat, files.game, &given.settings)
	}
	given.gameTerms = given.settings.Terms
	if files.edition != nil {
		keys, faults := tomlfile.DecodeUpTo(NewestFormat, files.edition, &given.settings)
		given.keys = keys.Over(given.keys)
		problems.Add(faults...)
	}
	return given, problems
}

// isOverruledBy reports whether a setting is only the game's, and the edition gives another that would be at odds with it.
func (l *settingsLoader) isOverruledBy(key, other string) bool {
	own := l.Path(l.editionSettings())
	return l.Edition != "" && l.Keys.Has(other) && l.Keys.At(other).File == own && l.Keys.At(key).File != own
}

// adopt has the project, and the folder and tables that it reads, follow a format.
func (l *settingsLoader) adopt(c Conventions) {
	c.Tables.Text = c.Text
	l.Conventions = c
	l.decoding = c.Text
	if l.original != nil {
		l.original.decoding, l.original.Kept = c.Text, l.Kept
	}
}

func (l *settingsLoader) badSetting(key, format string, args ...any) diag.Diagnostic {
	return diag.Errorf(diag.BadSetting, l.Keys.At(key), format, args...)
}

func (l *settingsLoader) checkLanguage() diag.List {
	written := l.Settings.Language
	tag, err := language.Raw.Parse(written)
	if err != nil {
		l.Settings.Language = defaults().Language
		return diag.List{l.badSetting("language", "%q is not a language code", written).
			Hintf(`write the short code, such as "en", "en-GB", "de", "fr" or "es"`)}
	}
	l.Settings.Language = tag.String()
	return nil
}

func (l *settingsLoader) checkBudget() diag.List {
	var problem diag.Diagnostic
	usual := usualBudget(l.Settings.Binding)
	switch b := l.Settings.Budget; {
	case b.Min < 0:
		problem = l.badSetting("budget.min", "min cannot be less than 0")
	case b.Max < 1:
		problem = l.badSetting("budget.max", "max must be 1 or more")
	case b.Max > plan.MaxPages:
		problem = diag.Errorf(diag.OverLimit, l.Keys.At("budget.max"), "max is %d, and the limit for a zine is %d pages", b.Max, plan.MaxPages)
	case b.Min > b.Max:
		problem = l.badSetting("budget", "the budget's min, %d, is more than its max, %d", b.Min, b.Max)
		if !l.Keys.Has("budget.min") || !l.Keys.Has("budget.max") {
			problem = problem.Hintf("give both: unless you do, min is %d and max is %d", usual.Min, usual.Max)
		} else {
			problem = problem.Hintf("lower min, or raise max")
		}
	default:
		return nil
	}
	return diag.List{problem}
}

// date is for file metadata. The clock is never read, so the same input gives the same bytes.
func (l *settingsLoader) date() (time.Time, diag.List) {
	fixed := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	if written := strings.TrimSpace(l.Settings.Date); written != "" {
		if date, ok := parseDate(written); ok {
			return date, nil
		}
		return fixed, diag.List{l.badSetting("date", "%q is not a date that zinedeck can read", written).
			Hintf(`write year, month and day, as in "2026-03-14", or words with a year, as in "Spring 2026"`)}
	}
	epoch := os.Getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		return fixed, nil
	}
	seconds, err := strconv.ParseInt(epoch, 10, 64)
	if date := time.Unix(seconds, 0).UTC(); err == nil && seconds >= 0 && date.Year() >= 1970 && date.Year() <= 9999 {
		return date, nil
	}
	return fixed, diag.List{diag.Errorf(diag.BadSetting, diag.Span{}, "SOURCE_DATE_EPOCH is %q, which is not a time in seconds since 1970", epoch)}
}

// parseDate refuses 03/04/2026, which is March in one country and April in the next.
func parseDate(written string) (time.Time, bool) {
	for _, layout := range []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2006-1", "2006", time.RFC3339, "2006-01-02T15:04:05", time.DateTime,
		"January 2006", "2 January 2006", "January 2, 2006", "Jan 2006", "2 Jan 2006", "Jan 2, 2006",
	} {
		if date, err := time.Parse(layout, written); err == nil {
			return date.UTC(), true
		}
	}
	if strings.ContainsFunc(written, unicode.IsLetter) {
		for number := range strings.FieldsFuncSeq(written, func(r rune) bool { return !unicode.IsDigit(r) }) {
			if year, err := time.Parse("2006", number); err == nil {
				return year, true
			}
		}
	}
	return time.Time{}, false
}
