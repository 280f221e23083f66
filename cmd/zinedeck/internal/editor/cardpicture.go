package editor

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/carddesign"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// picturesRequest holds, in base 64, the pictures of a deck: four of the largest, or fifty from a phone.
const picturesRequest = 4 * pictureRequest

// cardSpot is a face of a card, and perhaps a picture on it, as the page names them.
type cardSpot struct {
	Card   string `json:"card"`
	IsBack bool   `json:"isBack"`
	// Line and Column are where the set's file asks for the picture.
	Line   int `json:"line"`
	Column int `json:"column"`
}

// cards returns the set's, in order.
func (o openSet) cards() (spots []carddesign.Spot) {
	i := slices.IndexFunc(o.Sets, func(set build.Set) bool { return set.Source.File == o.Path(o.file.name) })
	if i < 0 {
		return nil
	}
	for _, card := range o.Sets[i].Cards {
		spots = append(spots, carddesign.Spot{Card: card.Name, Outcomes: o.Sets[i].OutcomesOf(card.Name)})
	}
	return spots
}

func (o openSet) spot(at cardSpot) (carddesign.Spot, error) {
	for _, spot := range o.cards() {
		if spot.Card == at.Card {
			spot.IsBack, spot.Line, spot.Column = at.IsBack, at.Line, at.Column
			return spot, nil
		}
	}
	return carddesign.Spot{}, refusef(impossible, "The set has no card “%s” now. If it has errors, mend those first.", at.Card)
}

// openDesign opens a set as it is on disk.
func (cd cardDesigner) openDesign(spanFile string) (openSet, *carddesign.Design, error) {
	set, err := cd.openSet(cd.current(), spanFile)
	if err != nil {
		return set, nil, err
	}
	d, err := set.design(set.file.Text)
	return set, d, err
}

// addCardPicture is addPicture, with the name as a card file or a cell has it.
func (s *step) addCardPicture(folder *project.Folder, picture upload) (string, error) {
	name, err := s.addPicture(folder, picture.Name, picture.Data)
	if refused, isRefusal := errors.AsType[*refusal](err); isRefusal && !strings.Contains(refused.Message, picture.Name) {
		refused.Message = picture.Name + ": " + refused.Message
	}
	// A new picture's name is like no other file's. An old one's may need its folder.
	if folder.Has(name) {
		return name, err
	}
	return path.Base(name), err
}

// pictureDeed is what is done with a picture that is on a card.
type pictureDeed string

const (
	replacing  pictureDeed = "replace"
	cleaning   pictureDeed = "clean"
	uncleaning pictureDeed = "unclean"
	removing   pictureDeed = "remove"
)

// cardPicture is a picture on a card, and perhaps what is to be done with it.
type cardPicture struct {
	File string `json:"file"`
	cardSpot
	Deed    pictureDeed `json:"deed"`
	Picture upload      `json:"picture"`
	Unlock  bool        `json:"unlock"`
}

// tellCardPicture gives null for a picture that is no part of its own.
func (cd cardDesigner) tellCardPicture(r cardPicture) (*carddesign.Chosen, error) {
	set, d, err := cd.openDesign(r.File)
	if err != nil {
		return nil, err
	}
	spot, err := set.spot(r.cardSpot)
	if chosen, found := d.Describe(spot); found {
		return &chosen, err
	}
	return nil, err
}

func (cd cardDesigner) changeCardPicture(r cardPicture) (history, error) {
	set, d, err := cd.openDesign(r.File)
	if err != nil {
		return history{}, err
	}
	spot, err := set.spot(r.cardSpot)
	if err != nil {
		return history{}, err
	}
	old, _ := d.Describe(spot) // If there is none, the deed is refused.
	var s step
	switch r.Deed {
	case replacing:
		name, err := s.addCardPicture(set.Folder, r.Picture)
		if err != nil {
			return history{}, err
		}
		s.what, s.news = "replacing "+old.Name, "Replaced "+old.Name
		d.Replace(spot, name)
	case cleaning:
		s.what, s.news = "cleaning "+old.Name, "Took the paper out of "+old.Name
		d.Clean(spot, true)
	case uncleaning:
		s.what, s.news = "the change to "+old.Name, "Left the paper in "+old.Name
		d.Clean(spot, false)
	case removing:
		s.what, s.news = "removing "+old.Name, "Took "+old.Name+" off the card"
		d.RemovePicture(spot)
	default:
		return history{}, refusef(malformed, "That cannot be done with a picture.")
	}
	return cd.takeDesign(s, set, d, r.Unlock)
}

func (cd cardDesigner) takeDesign(s step, set openSet, d *carddesign.Design, mayUnlock bool) (history, error) {
	result, err := resultOf(d)
	if err != nil {
		return history{}, err
	}
	if err := cd.addResult(&s, set, result, mayUnlock); err != nil {
		return history{}, err
	}
	return cd.take(s)
}

// matchRequest has the names of some pictures' files, and the card that they were dropped on, if any.
type matchRequest struct {
	File  string   `json:"file"`
	Names []string `json:"names"`
	First string   `json:"first"`
}

func (cd cardDesigner) matchPictures(r matchRequest) (carddesign.Proposal, error) {
	set, d, err := cd.openDesign(r.File)
	if err != nil {
		return carddesign.Proposal{}, err
	}
	cards := set.cards()
	if cards == nil {
		return carddesign.Proposal{}, refusef(impossible, "This set has no cards to put pictures on. If it has errors, mend those first.")
	}
	return d.Propose(cards, r.Names, r.First), nil
}

// placing is a picture for a card or, if it names none, for a new row that is called as its file is.
type placing struct {
	upload
	cardSpot
}

type placeRequest struct {
	File     string    `json:"file"`
	Pictures []placing `json:"pictures"`
	Unlock   bool      `json:"unlock"`
}

// placePictures puts each picture on its card, all in one step.
func (cd cardDesigner) placePictures(r placeRequest) (history, error) {
	set, d, err := cd.openDesign(r.File)
	if err != nil {
		return history{}, err
	}
	if len(r.Pictures) == 0 {
		return history{}, refusef(impossible, "Choose a card for at least one picture.")
	}
	s := step{what: "adding " + diag.Count(len(r.Pictures), "picture"), news: "Put " + diag.Count(len(r.Pictures), "picture") + " on their cards"}
	placings := make([]carddesign.Placing, len(r.Pictures))
	for i, picture := range r.Pictures {
		if placings[i], err = s.addPlacing(set, picture); err != nil {
			return history{}, err
		}
		if j := slices.IndexFunc(r.Pictures[:i], func(other placing) bool { return other.cardSpot == picture.cardSpot }); j >= 0 && picture.Card != "" {
			return history{}, refusef(impossible, "%s and %s are for the same card. Choose another for one of them.", r.Pictures[j].Name, picture.Name)
		}
	}
	if len(r.Pictures) == 1 {
		only := r.Pictures[0]
		s.what, s.news = "adding "+only.Name, "Put "+only.Name+" on the card"
	}
	d.Place(placings, false)
	done, err := cd.takeDesign(s, set, d, r.Unlock)
	if refused, isRefusal := errors.AsType[*refusal](err); !isRefusal || refused.Reason != noColumn {
		return done, err
	}
	// A workbook or a list cannot be given a column, so the set's own file names each card's picture.
	if d, err = set.design(set.file.Text); err != nil {
		return history{}, err
	}
	d.Place(placings, true)
	return cd.takeDesign(s, set, d, r.Unlock)
}

func (s *step) addPlacing(set openSet, picture placing) (carddesign.Placing, error) {
	name, err := s.addCardPicture(set.Folder, picture.upload)
	if err != nil {
		return carddesign.Placing{}, err
	}
	if picture.Card == "" {
		words := strings.FieldsFunc(strings.TrimSuffix(picture.Name, path.Ext(picture.Name)), func(r rune) bool { return strings.ContainsRune("-_. ", r) })
		return carddesign.Placing{Spot: carddesign.Spot{NewRow: capitalised(cmp.Or(strings.Join(words, " "), "new card"))}, Name: name}, nil
	}
	spot, err := set.spot(picture.cardSpot)
	return carddesign.Placing{Spot: spot, Name: name}, err
}
