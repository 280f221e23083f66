package resolve

import (
	"reflect"
	"slices"
)

// IsSame reports whether a section of another zine would be laid out as this one is.
// What two layouts share is known by its address, so only what resolving has copied is compared.
func (s *Section) IsSame(other *Section) bool {
	return slices.Equal(s.pictures, other.pictures) && slices.Equal(s.cards, other.cards) && reflect.DeepEqual(s, other)
}

// notePictures tells each section which pictures its references have led to.
func (z *Zine) notePictures(expanded []*expander) {
	for _, e := range expanded {
		for _, ref := range e.pictures {
			e.section.pictures = append(e.section.pictures, z.Picture(ref))
		}
		if z.Ground != nil {
			e.section.pictures = append(e.section.pictures, z.Picture(z.Ground))
		}
	}
}
