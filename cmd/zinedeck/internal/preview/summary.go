package preview

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"runtime"
	"slices"
	"sync"
	"weak"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// summary is what has been worked out of one page. Pages never change, and a layout keeps those that
// an edit did not touch, so each part is worked out once. It must not hold its page, or neither would be freed.
type summary struct {
	pictureOnce, landmarksOnce, linesOnce sync.Once

	picture   string
	landmarks []uint32
	lines     map[string][]int
}

// summaryOf returns a page's summary, which lasts as long as the page does.
func (r *renderer) summaryOf(page *frame.Page) *summary {
	key := weak.Make(page)
	known, found := r.summaries.Load(key)
	if found {
		return known.(*summary)
	}
	known, found = r.summaries.LoadOrStore(key, &summary{})
	if !found {
		runtime.AddCleanup(page, r.summaries.Delete, any(key))
	}
	return known.(*summary)
}

// pictureOf names a page for all that can be seen in it.
func (s *summary) pictureOf(page *frame.Page, salt string) string {
	s.pictureOnce.Do(func() {
		stamps := frame.Page{Items: appendStamps(nil, page.Items, geom.Identity())}
		sum := sha256.Sum256(fmt.Append(nil, salt, page.Hash(), stamps.Hash(), int64(page.Bleed)))
		const nameBytes = 12
		s.picture = hex.EncodeToString(sum[:nameBytes])
	})
	return s.picture
}

// landmarksOf returns checksums of the lines that a page prints.
func (s *summary) landmarksOf(page *frame.Page, textOf func(diag.Span) string) []uint32 {
	s.landmarksOnce.Do(func() {
		var last diag.Span
		for placed := range frame.Walk(page.Items) {
			if line := lineOf(placed.Source); placed.Tag != nil && line != last {
				s.landmarks = append(s.landmarks, crc32.ChecksumIEEE([]byte(textOf(line))))
				last = line
			}
		}
	})
	return s.landmarks
}

// linesOf returns the lines of each file that a page prints.
func (s *summary) linesOf(page *frame.Page) map[string][]int {
	s.linesOnce.Do(func() {
		s.lines = map[string][]int{}
		for placed := range frame.Walk(page.Items) {
			if at := placed.Source; at.Line > 0 && !slices.Contains(s.lines[at.File], at.Line) {
				s.lines[at.File] = append(s.lines[at.File], at.Line)
			}
		}
	})
	return s.lines
}

// appendStamps gathers what a page's hash leaves out: a new edition is no reason to reprint, but must be shown.
func appendStamps(stamps, items []frame.Item, around geom.Matrix) []frame.Item {
	for _, item := range items {
		if group, isGroup := item.(*frame.Group); isGroup && group.Purpose != frame.Artwork {
			at := group.Transform.Then(around)
			if group.Purpose == frame.Stamp {
				stamps = append(stamps, &frame.Group{Transform: at, Items: group.Items})
			}
			stamps = appendStamps(stamps, group.Items, at)
		}
	}
	return stamps
}
