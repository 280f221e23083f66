package region

import (
	"slices"

	"zinedeck/layout/geom"
)

// replay makes a way's page again, and returns it with its plates, last first.
func (p *search) replay(w *way, to state) []Page {
	var top geom.Length
	if w.shared {
		top = p.Taken
	}
	record := &recording{}
	f := p.begin(w.from.strip, w.from.carried, top, record)
	for f.end < to.strip {
		if w.float > 0 && f.end == w.float {
			f.skipFloat()
		} else {
			f.extend()
		}
	}
	if w.sunk {
		f.sink(w.float)
	}
	text := Page{Start: f.start, End: f.end, Plate: -1, Deferred: -1, Empty: f.emptiness(), Free: f.endsFreely(), Turned: f.turned(w.from.side)}
	if to.carried {
		text.Deferred = w.float
	}
	f.closePage()
	f.fit(text.Free)
	text.Used = f.closed + f.notes - top
	text.Stretch = f.stretch
	if f.greedy {
		text.Stretch = p.Height
	}
	var pages []Page
	for i := 0; i <= len(record.plates); i++ {
		page := text
		if i == f.leading && f.hasText {
			page.Bands = record.bands
			pages = append(pages, page)
			page.Bands = nil
		}
		if i < len(record.plates) {
			if p.strips[record.plates[i]].Plate == LeftPlate && !IsLeft(w.from.side+len(pages)) {
				pages = append(pages, page)
			}
			page.Plate = record.plates[i]
			pages = append(pages, page)
		}
	}
	slices.Reverse(pages)
	return pages
}
