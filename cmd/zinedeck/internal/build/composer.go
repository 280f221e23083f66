package build

import (
	"slices"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/binding"
	"zinedeck/layout/card"
	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/flow"
	"zinedeck/layout/frame"
	"zinedeck/layout/impose"
	"zinedeck/layout/lookup"
	"zinedeck/layout/parallel"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
)

// composer fills in a new layout's Book and Sets, and adds their problems to it.
type composer struct{ *Layout }

// layAll gives the zine one job, first because it is the longest, and each card set another.
func (c composer) layAll() {
	sets, cache := make([]Set, len(c.CardFiles)), newSetCache(c)
	problems := make([]diag.List, 1+len(sets))
	parallel.Each(len(problems), func(job int) {
		if job == 0 {
			problems[job] = c.layZine(cache)
			return
		}
		sets[job-1] = cache.set(c.CardFiles[job-1])
		problems[job] = sets[job-1].Problems
	})
	c.Sets = slices.DeleteFunc(sets, func(s Set) bool { return s.CardSet == nil || len(s.Cards) == 0 })
	c.Problems.Add(slices.Concat(problems...)...)
}

func (c composer) layZine(cache *setCache) diag.List {
	if len(c.Sections) == 0 {
		return nil
	}
	s := c.Settings
	zine, problems := resolve.Chapters(resolve.Input{
		Cards: cache.placed, Ground: c.ground(),
		Sections: c.Sections, Files: c.Project, Facts: c.Facts, Options: c.Conventions.Resolve, Kept: c.Kept,
	})
	book, faults := flow.Compose(zine, flow.Input{
		Setter: c.Setter, Trim: s.Trim.Size, Bleed: s.Bleed, Binding: s.Binding, Info: c.Info, Edition: s.Edition, Date: s.Date,
		TitleAt: c.Keys.At("title"), EditionAt: c.Keys.At("edition"), Keys: c.Keys, Composition: c.Conventions.Composition, Kept: c.Kept,
	})
	problems.Add(faults...)
	if len(book.Document.Pages) == 0 {
		return problems
	}
	c.Book, c.zine = book, zine
	problems.Add(c.mendPages(book.Document.Pages)...)
	if s.Binding == binding.TriFold {
		book.Document.Pages = impose.NarrowFlap(book.Document.Pages, s.Print.Paper)
	}
	return append(problems, book.CheckTotal(s.Budget.Min, s.Budget.Max, c.budgetAt())...)
}

// budgetAt is the setting that limits the zine's length.
func (c composer) budgetAt() diag.Span {
	if c.Settings.Binding == binding.TriFold && !c.Keys.Has("budget") {
		return c.Keys.At("binding")
	}
	return c.Keys.At("budget")
}

func (c composer) laySet(file project.CardFile, facts *lookup.Facts, files resolve.Files) Set {
	set, use, problems := file.Template.LayoutWithUse(card.Input{
		Setter: c.Setter, Facts: facts, Pictures: files, Notes: files, Bleed: c.Settings.Bleed, Quotations: c.Conventions.Markdown.Lookups,
		HangLists: c.Conventions.Tables.KeepLines, Kept: c.Kept,
	})
	if set != nil {
		set.Name = file.Name
		problems.Add(c.mendCards(set.Cards)...)
	}
	return Set{CardSet: set, Sheet: file.Template.Sheet, Box: file.Template.Box, Problems: problems, use: use}
}

type groundKey struct{}

// ground is the picture that the settings put under every page, or nil.
func (c composer) ground() *doc.Picture {
	if pages := c.Theme.Pages; pages.Art != "" {
		return reuse.Same(c.Kept, groundKey{}, &doc.Picture{Name: pages.Art, Source: pages.ArtAt})
	}
	return nil
}

// mendPages makes the text of pages that have just been laid out show on what lies behind it.
func (c composer) mendPages(pages []*frame.Page) diag.List {
	colors := &c.Theme.Colors
	mended, problems := contrast.MendOnce(pages, contrast.Inks{Dark: colors.Text, Light: colors.Paper, Red: colors.Red}, c.Kept)
	copy(pages, mended)
	return problems
}

// mendCards is mendPages for cards.
func (c composer) mendCards(cards []frame.Card) diag.List {
	faces := make([]*frame.Page, 0, 2*len(cards))
	for _, card := range cards {
		faces = append(faces, card.Front, card.Back)
	}
	problems := c.mendPages(faces)
	for i := range cards {
		cards[i].Front, cards[i].Back = faces[2*i], faces[2*i+1]
	}
	return problems
}
