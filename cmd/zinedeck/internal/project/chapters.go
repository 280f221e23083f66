package project

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/parallel"
	"zinedeck/layout/plan"
	"zinedeck/layout/source"
)

// codeNoChapters is a zine with nothing to put in it.
const codeNoChapters diag.Code = "no-chapters"

// mostChapterBytes is some 4,000 characters for each of plan.MaxPages.
const mostChapterBytes = 8 << 20

var chapterKind = kind{chaptersDir, []string{".md", ".markdown", ".txt"}, "export it as Markdown (.md) or plain text"}

func (p *Project) loadChapters() diag.List {
	names, problems := chapterKind.filesIn(p.Folder)
	if excess := p.overLimits(names); excess != nil {
		return append(problems, excess...)
	}
	chapters, faults := make([]*doc.Chapter, len(names)), make([]diag.List, len(names))
	parallel.Each(len(names), func(i int) { chapters[i], faults[i] = p.note(names[i]) })
	problems.Add(slices.Concat(faults...)...)
	for i, chapter := range chapters {
		if chapter == nil {
			// An empty stand-in keeps its row in the budget, and links to it, from being reported as well.
			chapter = &doc.Chapter{File: p.Path(names[i]), Name: Stem(names[i]), Title: Stem(names[i])}
		}
		p.Chapters = append(p.Chapters, chapter)
	}

	var budget *source.File
	if name := p.budgetName(); name != "" {
		file, faults := p.Text(name)
		budget = file
		problems = append(problems, faults...)
	} else {
		problems.Add(p.misnamedBudget()...)
	}
	p.nameChapters()
	sections, order := p.order(budget)
	p.Sections = sections
	problems = append(problems, order...)
	if len(sections) == 0 && !problems.HasErrors() && !p.IsCardsAlone() {
		problems.Add(diag.Errorf(codeNoChapters, diag.Span{File: p.Path(settingsFile)}, "the zine has no chapters").
			Hintf("write one in a file such as %s", p.Path(chaptersDir+"/welcome.md")).
			Hintf("or, for a game of cards alone, have a card set in %s and nothing in %s", p.Path(cardsDir)+"/", p.Path(chaptersDir)+"/"))
	}
	return problems
}

// IsCardsAlone reports whether the project has card sets, and no file that could be meant for a zine.
func (f *Folder) IsCardsAlone() bool {
	chapters, unread := chapterKind.filesIn(f)
	return len(chapters)+len(unread) == 0 && f.budgetName() == "" && len(f.CardSetNames()) > 0
}

// overLimits refuses, before parsing them, chapters that could never keep to the page limit.
func (p *Project) overLimits(names []string) diag.List {
	at := diag.Span{File: p.Path(chaptersDir)}
	if len(names) > plan.MaxPages {
		return diag.List{diag.Errorf(diag.OverLimit, at, "there are %d chapters, each starts a page, and the limit for a zine is %d pages", len(names), plan.MaxPages)}
	}
	var total int64
	for _, name := range names {
		// A file that is too large by itself has its own message.
		if size := p.sizeOf(name); size <= source.MaxBytes {
			total += size
		}
	}
	if total > mostChapterBytes {
		return diag.List{diag.Errorf(diag.OverLimit, at, "the chapters come to %d MB, and the limit is %d MB in all", total>>20, mostChapterBytes>>20).
			Hintf("split the zine into several projects")}
	}
	files := make([]*source.File, len(names))
	parallel.Each(len(names), func(i int) { files[i], _ = p.Text(names[i]) })
	return markdown.CheckTotalOnce(slices.DeleteFunc(files, func(file *source.File) bool { return file == nil }), p.Kept)
}

// misnamedBudget spots "page-budget.md.txt", "Page budget.md" and the like, which would leave every chapter unchecked.
func (f *Folder) misnamedBudget() (problems diag.List) {
	joined := strings.NewReplacer("-", "", "_", "", " ", "")
	for _, name := range f.names {
		if first, _, _ := strings.Cut(name, "."); joined.Replace(fold(first)) == "pagebudget" {
			problems.Add(diag.Warningf(codeUnread, diag.Span{File: f.Path(name)}, "this file is not read, so the zine has no page budget").
				Hintf("the page budget is a Markdown file called %s", f.Path(budgetFile)))
		}
	}
	return problems
}

type chapterKey struct {
	file    *source.File
	options markdown.Options
}

// note parses a Markdown file once, whether it is a chapter, placed in one, or both.
func (p *Project) note(name string) (*doc.Chapter, diag.List) {
	return p.notes.get(name, func() (*doc.Chapter, diag.List) {
		file, problems := p.Text(name)
		if file == nil {
			return nil, problems
		}
		chapter, faults := Once(p.Folder, chapterKey{file, p.Conventions.Markdown}, func() (*doc.Chapter, diag.List) {
			return markdown.ParseChapter(file, p.Conventions.Markdown)
		})
		return chapter, slices.Concat(problems, faults)
	})
}

// Notes returns every Markdown file parsed so far: the chapters, and after layout, the notes placed in them.
func (p *Project) Notes() []*doc.Chapter {
	return slices.DeleteFunc(p.notes.values(), func(note *doc.Chapter) bool { return note == nil })
}
