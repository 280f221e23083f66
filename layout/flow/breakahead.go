package flow

import (
	"sync/atomic"

	"zinedeck/layout/internal/paging"
	"zinedeck/layout/parallel"
)

// breakAhead breaks chapters into pages in parallel, each on the side that it is likely to start on, so that placeAll mostly finds its
// work done. It changes no result: a chapter whose side was guessed wrongly is broken again.
func (z *zine) breakAhead() {
	parts := z.predictableParts()
	// counts has each chapter's pages: a guess, until it has been broken.
	counts := make([]atomic.Int64, len(parts))
	for i, p := range parts {
		counts[i].Store(int64(p.Matter.LikelyPages()))
	}
	parallel.Each(len(parts), func(i int) {
		bound := 0
		for n, before := range parts[:i] {
			bound = before.firstPageFrom(bound) + int(counts[n].Load())
		}
		trial := part{Chapter: paging.Chapter{Section: parts[i].Section, Matter: parts[i].Matter}}
		trial.First = trial.firstPageFrom(bound)
		trial.Set(z.breaksOf(&trial))
		counts[i].Store(int64(trial.Count))
	})
}

// predictableParts is the chapters up to the first that shares a page, after which places are hard to guess.
// It is none if one of them is so long that a wrong guess would lose more than all the others could save.
func (z *zine) predictableParts() []*part {
	count, total, longest := 0, 0, 0
	for i, p := range z.parts {
		if z.isFollowed(i) {
			break
		}
		count++
		total += len(p.Matter.Strips)
		longest = max(longest, len(p.Matter.Strips))
	}
	if mostInOne := total / 3; longest > mostInOne {
		return nil
	}
	return z.parts[:count]
}
