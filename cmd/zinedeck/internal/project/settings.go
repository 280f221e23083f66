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

// loadSettings always leaves usable settings, so that one run can go on to find other problems.
func (p *Project) loadSettings() diag.List {
	p.Settings = defaults()
	p.adopt(conventionsOf(1))
	problems := p.readSettings()
	s := &p.Settings
	if strings.TrimSpace(s.Title) == "" && !problems.HasErrors() {
		problems.Add(p.badSetting("title", "the project has no title").Hintf(`add a line at the top: title = "My Game"`).Hintf("%s", p.editionAdvice()))
	}
	switch {
	case p.isOverruledBy("print.paper", "paper"):
		s.Print.Paper = s.Paper
	case p.isOverruledBy("paper", "print.paper"):
	case p.Keys.Has("paper") && p.Keys.Has("print.paper") && s.Paper.Size != s.Print.Paper.Size:
		problems.Add(p.badSetting("print.paper", "the paper is %s here, but %s on %s", s.Print.Paper.Name, s.Paper.Name, diag.Line(p.Keys.At("paper"))).
			Hintf("keep one of them"))
	}
	s.Print.Paper = cmp.Or(s.Print.Paper, s.Paper)
	if s.Bleed != 0 && (s.Bleed < geom.MM || s.Bleed > geom.Inch) {
		problems.Add(p.badSetting("bleed", "a bleed of %v is outside the range of 1 mm to 1 inch", s.Bleed).
			Hintf(`give the unit, as in "0.125in" or "3mm": a bare number is in points`))
		s.Bleed = defaults().Bleed
	}
	problems.Add(p.checkLanguage()...)
	p.Conventions.Markdown.Language, p.Conventions.Markdown.NoRepairs = s.Language, !s.Repairs
	s.Print.PageSize = cmp.Or(s.Print.PageSize, p.Conventions.PageSize)
	problems.Add(p.applyBinding()...)
	problems.Add(p.checkBudget()...)
	problems.Add(p.checkPictureSettings()...)
	date, faults := p.date()
	p.Info = frame.Info{Title: s.Title, Author: s.Author, Rights: s.Rights, Language: s.Language, Date: date}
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
func (p *Project) readSettings() diag.List {
	names := []string{settingsFile}
	files := &p.settingsFiles
	files.game, _ = p.Text(settingsFile)
	if p.Edition != "" {
		names = append(names, p.editionSettings())
		files.edition, _ = p.Text(p.editionSettings())
	}
	given, faults := Once(p.Folder, *files, files.decode)
	p.Settings, p.Keys, p.originalTerms = given.settings, given.keys, given.gameTerms
	p.adopt(conventionsOf(p.Keys.Format()))
	// These files had to be read to learn how files are read, so they are judged again.
	var problems diag.List
	for _, name := range names {
		_, unread := p.decode(name)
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
func (p *Project) isOverruledBy(key, other string) bool {
	own := p.Path(p.editionSettings())
	return p.Edition != "" && p.Keys.Has(other) && p.Keys.At(other).File == own && p.Keys.At(key).File != own
}

// adopt has the project, and the folder and tables that it reads, follow a format.
func (p *Project) adopt(c Conventions) {
	c.Tables.Text = c.Text
	p.Conventions = c
	p.decoding = c.Text
	if p.original != nil {
		p.original.decoding, p.original.Kept = c.Text, p.Kept
	}
}

func (p *Project) badSetting(key, format string, args ...any) diag.Diagnostic {
	return diag.Errorf(diag.BadSetting, p.Keys.At(key), format, args...)
}

func (p *Project) checkLanguage() diag.List {
	written := p.Settings.Language
	tag, err := language.Raw.Parse(written)
	if err != nil {
		p.Settings.Language = defaults().Language
		return diag.List{p.badSetting("language", "%q is not a language code", written).
			Hintf(`write the short code, such as "en", "en-GB", "de", "fr" or "es"`)}
	}
	p.Settings.Language = tag.String()
	return nil
}

func (p *Project) checkBudget() diag.List {
	var problem diag.Diagnostic
	usual := usualBudget(p.Settings.Binding)
	switch b := p.Settings.Budget; {
	case b.Min < 0:
		problem = p.badSetting("budget.min", "min cannot be less than 0")
	case b.Max < 1:
		problem = p.badSetting("budget.max", "max must be 1 or more")
	case b.Max > plan.MaxPages:
		problem = diag.Errorf(diag.OverLimit, p.Keys.At("budget.max"), "max is %d, and the limit for a zine is %d pages", b.Max, plan.MaxPages)
	case b.Min > b.Max:
		problem = p.badSetting("budget", "the budget's min, %d, is more than its max, %d", b.Min, b.Max).
			Hintf("give both: unless you do, min is %d and max is %d", usual.Min, usual.Max)
	default:
		return nil
	}
	return diag.List{problem}
}

// date is for file metadata. The clock is never read, so the same input gives the same bytes.
func (p *Project) date() (time.Time, diag.List) {
	fixed := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	if written := strings.TrimSpace(p.Settings.Date); written != "" {
		if date, ok := parseDate(written); ok {
			return date, nil
		}
		return fixed, diag.List{p.badSetting("date", "%q is not a date that zinedeck can read", written).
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
