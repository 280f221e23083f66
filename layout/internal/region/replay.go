package region

import (
	"slices"

	"zinedeck/layout/geom"
)

// pagesTo makes the pages of the cheapest path to a state. The strips must have no forks.
func (s *search) pagesTo(end state) (pages []Page) {
	for {
		a := s.arrival(end)
		if a.from != beginning {
			pages = append(pages, s.replay(a, end)...)
		} else if s.Taken > 0 {
			pages = append(pages, Page{Plate: None, Deferred: None})
		}
		if a.shared || a.from == beginning {
			slices.Reverse(pages)
			return pages
		}
		end = a.from
	}
}

// replay makes an arrival's page again, and returns it with its plates, last first.
func (s *search) replay(a *arrival, to state) []Page {
	var top geom.Length
	if a.shared {
		top = s.Taken
	}
	record := &recording{}
	carried := 0
	if a.from.carried {
		carried = s.arrival(a.from).float
	}
	f := s.begin(a.from.strip, carried, top, record)
	for f.end < to.strip {
		if a.float > 0 && f.end == a.float {
			f.skipFloat()
		} else {
			f.extend()
		}
	}
	if a.sunk {
		f.sink(a.float)
	}
	text := Page{
		Start: f.start, End: f.end, Plate: None, Deferred: None,
		Empty: f.emptiness(), EndsFreely: f.endsFreely(), EndsAtTurn: pageCoster{&f, a.from.side}.endsAtTurn(),
	}
	text.Blemish = a.cost - s.pageCost()*float64(f.pages(a.from.side))
	if !a.shared {
		text.Blemish -= s.arrival(a.from).cost
	}
	if to.carried {
		text.Deferred = a.float
	}
	f.closePage()
	f.fit(text.EndsFreely)
	text.Used = f.closed + f.notes - top
	text.Stretch = f.stretch
	if f.greedy {
		text.Stretch = s.Height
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
			if s.strips[record.plates[i]].Plate == LeftPlate && !IsLeft(a.from.side+len(pages)) {
				pages = append(pages, page)
			}
			page.Plate = record.plates[i]
			pages = append(pages, page)
		}
	}
	slices.Reverse(pages)
	return pages
}
