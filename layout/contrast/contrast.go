// Package contrast is the one judge of whether text can be read on what lies behind it. Layout asks it
// for colours that suit a flat ground (judge.go). MendOnce then reads the finished frames, and judges each run
// where it really lies: on a tint, a band, or the dark corner of a picture.
package contrast

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/parallel"
	"zinedeck/layout/reuse"
)

// codeLowContrast is text that is hard to read on what lies behind it.
const codeLowContrast diag.Code = "low-contrast"

// Mend is MendOnce with nothing kept.
//
// Deprecated: use [MendOnce], whose store may be nil.
func Mend(pages []*frame.Page, inks Inks) ([]*frame.Page, diag.List) {
	return MendOnce(pages, inks, nil)
}

type mendKey struct {
	page *frame.Page
	inks Inks
}

// mendedPage has a warning if some text is still hard to read.
type mendedPage struct {
	page    *frame.Page
	warning *diag.Diagnostic
}

// MendOnce returns pages whose text is light or dark to suit its ground, unless the designer chose its colour.
// Nothing moves. A page that needs no change stays the same page, and one that stood twice still does; any may be nil.
// There is a warning for each page whose text is still hard to read, but only one for a place in the source.
// It looks only at the pages that are not kept from before.
func MendOnce(pages []*frame.Page, inks Inks, kept *reuse.Store) ([]*frame.Page, diag.List) {
	first := map[*frame.Page]int{}
	for i, page := range slices.Backward(pages) {
		first[page] = i
	}
	results := make([]mendedPage, len(pages))
	known := &boundsCache{}
	parallel.Each(len(pages), func(i int) {
		if pages[i] == nil || first[pages[i]] != i {
			return
		}
		results[i] = reuse.Get(kept, mendKey{pages[i], inks}, func() mendedPage {
			page, faint := inks.mend(surveyOf(pages[i], known))
			if faint == nil {
				return mendedPage{page: page}
			}
			return mendedPage{page, new(faint.warning())}
		})
	})
	mended := make([]*frame.Page, len(pages))
	var problems diag.List
	for i, page := range pages {
		mended[i] = results[first[page]].page
		if warning := results[i].warning; warning != nil && !slices.ContainsFunc(problems, func(d diag.Diagnostic) bool { return d.Span == warning.Span }) {
			problems.Add(*warning)
		}
	}
	return mended, problems
}

// mend returns the page of a survey, and the first of its runs that is still hard to read, if any.
func (i Inks) mend(s *survey) (page *frame.Page, faint *run) {
	colors := map[int]frame.Color{}
	for _, r := range s.runs {
		color, score := i.best(r, s.behind(r))
		if color != r.text.Color {
			colors[r.order] = color
		}
		switch {
		case score < LeastRatio && (faint == nil || faint.isOnBusyArt):
			faint = r
		case faint == nil && s.isBusy(r, color, score):
			r.isOnBusyArt = true
			faint = r
		}
	}
	if len(colors) == 0 {
		return s.page, faint
	}
	mended := *s.page
	mended.Items = (&repainter{colors: colors}).items(mended.Items)
	return &mended, faint
}

// best returns the colour for a run, and the contrast that it then has.
func (i Inks) best(r *run, behind ground) (frame.Color, float64) {
	color := r.text.Color
	score, wanted := behind.contrast(color), float64(LeastRatio)
	switch isPlain := color == i.Dark || color == i.Light; {
	case r.isChosen, !isPlain && behind.isFlat():
		// Layout knew of a flat ground, and a theme's colours on it are the designer's choice.
		return color, score
	case isPlain:
		wanted = plainRatio
	}
	if score < wanted {
		for _, other := range [...]frame.Color{i.Dark, i.Light} {
			if better := behind.contrast(other); better > score && (other != i.Dark || r.text.Color != i.Red) {
				color, score = other, better
			}
		}
	}
	return color, score
}

func (r *run) warning() diag.Diagnostic {
	const mostLetters = 30
	words := []rune(strings.TrimSpace(strings.ReplaceAll(r.text.Text, frame.SoftHyphen, "")))
	if len(words) > mostLetters {
		words = append(words[:mostLetters], '…')
	}
	problem := diag.Warningf(codeLowContrast, r.source, "%q is hard to read on what lies behind it", string(words))
	if r.isOnBusyArt {
		problem = problem.Hintf("the picture is busy there, with both light and dark among the letters").NewIn(diag.Format3)
	} else if r.isChosen {
		problem = problem.Hintf("give it another color, or none: text with no color is made light or dark to suit")
	} else if !r.isOnArt {
		problem = problem.Hintf("make its colour or that of its ground much lighter or darker")
	}
	if r.isOnArt {
		problem = problem.HintEither("fade the picture where the text lies, or put the text in a callout or on a fill",
			"put the words in a box, or use a picture that is calmer where they lie")
	}
	return problem
}
