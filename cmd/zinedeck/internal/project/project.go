package project

import (
	"cmp"
	"slices"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/lookup"
	"zinedeck/layout/names"
	"zinedeck/layout/parallel"
	"zinedeck/layout/plan"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
)

// Parts chooses what to load beyond the settings and tables, which everything needs.
type Parts uint8

// The parts of a project.
const (
	Zine Parts = 1 << iota
	Cards
	TablesOnly Parts = 0
	Everything       = Zine | Cards
)

// Project is a loaded project. Nothing changes it once Load returns, and it is safe for concurrent use.
// After an error its lists hold what could be read.
type Project struct {
	*Folder
	setup
	pictureLoader
	Parts Parts

	// Tables are in the order of their files.
	Tables []*table.Table
	// Facts answers lookups from the settings and the tables.
	Facts *lookup.Facts
	// Lock is empty if there is no tables.lock, and nil if that cannot be read.
	Lock *table.Lock
	// AllLocked is Lock with what the game's lock holds of the tables that an edition inherits. It is for reading.
	AllLocked *table.Lock

	// Fonts and Theme are loaded with either part.
	Fonts *font.Library
	Theme *theme.Theme
	// Chapters and Sections are loaded with Zine.
	Chapters []*doc.Chapter
	Sections []plan.Section
	// CardFiles are loaded with Cards.
	CardFiles []CardFile

	// inheritedTables names the tables that an edition has wholly from the game.
	inheritedTables map[string]bool
	// faultyFiles has the paths of the files that loaded with an error.
	faultyFiles map[string]bool
	// tableFiles maps a file's name to its table, which is nil if it could not be read.
	tableFiles   map[string]*table.Table
	naming       naming
	chapterNames func() *names.Chapters
	cardFiles    memo[CardFile]
	notes        memo[*doc.Chapter]
}

// Load reads a project. The cache may be nil.
func Load(folder *Folder, parts Parts, cache *Cache) (*Project, diag.List) {
	folder.Kept = cache.Kept()
	p := &Project{Folder: folder, Parts: parts}
	p.chapterNames = sync.OnceValue(func() *names.Chapters { return names.OfChapters(p.Chapters) })
	p.nameFiles()
	var settings, look, tables, chapters, cards diag.List
	p.setup, settings = loadSettings(folder)
	p.pictureLoader = pictureLoader{folder: folder, listing: p.naming.files, cache: cmp.Or(cache, &Cache{}), language: p.Settings.Language}
	if slices.ContainsFunc(settings, func(d diag.Diagnostic) bool { return d.Code == diag.NewerFormat }) {
		// Anything more that we said about a newer project might be wrong.
		p.Parts = TablesOnly
		p.Facts, _ = lookup.New(lookup.Game{})
		return p, settings
	}
	jobs := []func(){func() { tables = append(p.loadTables(), p.gatherFacts()...) }}
	if parts&Zine != 0 {
		jobs = append(jobs, func() { chapters = p.loadChapters() })
	}
	if parts != TablesOnly {
		jobs = slices.Insert(jobs, 0, func() {
			// Cards may call for the theme's styles.
			look = p.loadLook()
			if parts&Cards != 0 {
				cards = p.loadCards()
			}
		})
	}
	parallel.Do(jobs...)
	copies := reuse.Get(p.Kept, copiesKey{p.naming.files}, p.conflictCopies)
	return p, p.noteFaults(slices.Concat(p.Keys.ExplainStrays(slices.Concat(settings, look)), copies, tables, chapters, cards))
}

type copiesKey struct{ files *listing }

type themeKey struct {
	settings settingsFiles
	fonts    *font.Library
}

// loadLook loads the fonts and the theme that names them.
func (p *Project) loadLook() diag.List {
	var fonts, themes diag.List
	p.Fonts, fonts = loadFonts(p.Folder, &p.setup)
	p.drawingFonts = p.Fonts
	p.Theme, themes = Once(p.Folder, themeKey{p.settingsFiles, p.Fonts}, func() (*theme.Theme, diag.List) {
		return theme.Load(p.themeSettings(), p.Keys, p.Settings.Trim.Size, p.Fonts)
	})
	// Most settings leave the theme as it was, and with it all that is set in it.
	p.Theme = reuse.Same(p.Kept, themeKey{fonts: p.Fonts}, p.Theme)
	return slices.Concat(fonts, themes)
}
