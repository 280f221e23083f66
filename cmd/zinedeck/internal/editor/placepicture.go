package editor

import (
	"path"
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/prose"
	"zinedeck/layout/flow"
)

// pictureForBlock puts the designer's own picture in one of a chapter's blocks.
type pictureForBlock struct {
	Typed typed `json:"typed"`
	// Row indexes a picture's block, which is new if it has no name yet, or else the chapter's settings.
	Row int `json:"row"`
	upload
}

// placed tells the line of what was put in a chapter. That of a picture behind the whole chapter is 0.
type placed struct {
	history
	Line int `json:"line"`
}

func (il illustrator) placePicture(r pictureForBlock) (placed, error) {
	rows := slices.Clone(r.Typed.Rows)
	if r.Row < 0 || r.Row >= len(rows) || rows[r.Row].Block == nil {
		return placed{}, refusef(malformed, "A picture cannot go there.")
	}
	l := il.current()
	// The request is taken afresh if it is overtaken, so it is left as it came.
	block := *rows[r.Row].Block
	rows[r.Row].Block, r.Typed.Rows = &block, rows
	var s step
	name, isRedrawn, err := s.addOrRedraw(l.Folder, r.upload, block.Name)
	if err != nil {
		return placed{}, err
	}
	s.what, s.news = "adding "+path.Base(name), "Added "+path.Base(name)
	switch {
	case block.Kind == prose.Settings:
		block.Chapter.Art = name
	case isRedrawn:
		s.what, s.news = "the new "+path.Base(name), "Replaced "+path.Base(name)+" wherever it is printed"
	case block.Name != "":
		s.news = "Replaced " + path.Base(block.Name) + " with " + path.Base(name)
		block.Name, block.Placing.Description = name, ""
		// The old picture's own size may have suited its page, and says nothing of the new one's.
		if block.Placing.Place == "" && block.Placing.Width == 0 {
			err = il.findRoom(l, &s, r.Typed, &block)
		}
	default:
		block.Name = name
		err = il.findRoom(l, &s, r.Typed, &block)
	}
	if err != nil {
		return placed{}, err
	}
	chapter, text, err := il.merged(r.Typed)
	if err != nil {
		return placed{}, err
	}
	if err := s.addText(chapter, text); err != nil {
		return placed{}, err
	}
	done, err := il.take(s)
	return placed{done, lineOfPicture(prose.Read(text, l.Conventions.Markdown).Blocks(), block, r.Row)}, err
}

// lineOfPicture finds a picture's block, nearest to the index that it had before any merge.
func lineOfPicture(blocks []prose.Block, picture prose.Block, index int) (line int) {
	least := len(blocks) + index
	for i, block := range blocks {
		distance := max(i-index, index-i)
		if block.Kind == prose.Picture && block.Name == picture.Name && distance < least {
			line, least = block.Line, distance
		}
	}
	return line
}

// placings are tried in turn for a new picture, from the most generous down. Widths are in millimetres.
var placings = []prose.Placing{{Place: "fill"}, {Place: "right", Width: 40}, {Place: "right", Width: 25}, {Width: 15}}

// findRoom gives a new picture, which is a block of what was typed, the first placing with which its chapter is no longer.
// Failing that it takes the first that the budgets allow, and last, one more page for the chapter.
func (il illustrator) findRoom(l *build.Layout, s *step, t typed, picture *prose.Block) error {
	section := sectionOf(l.Book, t.Place.File)
	if section < 0 {
		picture.Placing = placings[0]
		return nil
	}
	before := l.Book.Sections[section]
	fitsTheZine := func(b *flow.Book) bool { return b.Bound <= max(l.Settings.Budget.Max, l.Book.Bound) }
	books := make([]*flow.Book, len(placings))
	for i, placing := range placings {
		picture.Placing = placing
		book, err := il.bookWith(l, *s, t)
		if err != nil || book == nil || book.Written <= l.Book.Written {
			return err
		}
		books[i] = book
		// A picture of a good size is worth a page that the chapter was given anyway.
		if i > 0 && isWithinBudgets(books[0], l.Book) && fitsTheZine(books[0]) {
			picture.Placing = placings[0]
			return nil
		}
	}
	picture.Placing = placings[0]
	if !fitsTheZine(books[0]) || before.Budget == 0 {
		return refusef(impossible, "The zine has no room for another picture here. Cut some words, or allow it more pages in Settings.")
	}
	pages := books[0].Sections[section].Pages
	budget, err := openBudget(l, sectionRequest{Section: section, Sections: len(l.Sections), Pages: pages})
	if err != nil {
		return err
	}
	budget.SetPages(budget.line, pages)
	s.news += ", and gave " + before.Title + " another page for it"
	return s.addText(budget.file, budget.String())
}

// sectionOf is the index of a chapter's section, or -1.
func sectionOf(book *flow.Book, file string) int {
	if book == nil {
		return -1
	}
	return slices.IndexFunc(book.Sections, func(extent flow.Extent) bool { return extent.File == file })
}

// isWithinBudgets reports whether no section has grown past its pages.
func isWithinBudgets(now, before *flow.Book) bool {
	return slices.EqualFunc(now.Sections, before.Sections, func(a, b flow.Extent) bool { return a.Budget == 0 || a.Pages <= max(a.Budget, b.Pages) })
}

// bookWith lays the zine out as it would be after a step, and with what was typed. It is nil if there would be no pages.
func (il illustrator) bookWith(l *build.Layout, s step, t typed) (*flow.Book, error) {
	chapter, text, err := il.merged(t)
	if err != nil {
		return nil, err
	}
	files := s.files()
	files[chapter.name] = []byte(text)
	return build.LayFolder(l.With(files), nil, project.Zine, nil).Book, nil
}

// storePicture copies a picture into the project, for words that are being typed to name.
func (il illustrator) storePicture(r upload) (history, error) {
	l := il.current()
	var s step
	name, err := s.addPicture(l.Folder, r.Name, r.Data)
	if err != nil {
		return history{}, err
	}
	s.what, s.news = "adding "+path.Base(name), "Added "+path.Base(name)
	done, err := il.take(s)
	done.File = l.Path(name)
	return done, err
}
