package preview

import (
	"slices"

	"zinedeck/layout/flow"
)

// room is how many more words a chapter can take, and how many it must lose. Each is null where that is not known.
type room struct {
	Words *int `json:"words"`
	Over  *int `json:"over"`
}

// roomOf finds the room of the chapter in a file. That takes a dozen trial layouts, so it is no part of the state, and the pages do not wait for it.
func (s *snapshot) roomOf(file string) (found room) {
	if s.Book == nil {
		return found
	}
	section := slices.IndexFunc(s.Book.Sections, func(e flow.Extent) bool { return e.File == file })
	if section < 0 {
		return found
	}
	if own := s.Book.Room(section); own != nil {
		found.Words = &own.Words
	}
	extent, cut := s.Book.Sections[section], 0
	for _, over := range s.Book.Overflows {
		if over.Page < extent.First || over.Page >= extent.First+extent.Pages {
			continue
		}
		if over.Words == 0 {
			// The cut is known only in lines.
			return room{}
		}
		cut += over.Words
		found.Over = &cut
	}
	return found
}
