package carddesign

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/deck"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// Spot is a face of one card, and perhaps a picture on it.
type Spot struct {
	// Card is its name, and Outcomes the playing cards, rolls or row that it stands for.
	Card     string
	Outcomes deck.Outcomes
	IsBack   bool
	// Line and Column are where the set's file asks for the picture, or 0.
	Line, Column int
	// NewRow is the name of a card that is yet to be added to the set's table, or "".
	NewRow string
}

// isPicture reports whether a part is a picture, or a ground that is one.
func (r reading) isPicture(p part) bool {
	if kind := r.kindOf(p); kind != "ground" {
		return kind == "picture"
	}
	c, isColumn := r.columnOf(r.value(p))
	return isColumn && c.hasPictures() || project.IsPictureName(strings.TrimSuffix(r.value(p), card.CleanSuffix))
}

// faceOf returns the list of parts that makes a spot's face.
func (s setFile) faceOf(at Spot) string {
	side := "front"
	if at.IsBack {
		side = "back"
	}
	for i, extra := range s.partsIn("extra") {
		name := s.extraName(i)
		isIt := at.Outcomes.IsEmpty() && (at.Card == name || strings.HasPrefix(at.Card, name+" ("))
		if isIt && s.doc.Len(extra.key(side)) > 0 {
			return extra.key(side)
		}
	}
	return side
}

// picturesOn returns a face's pictures, with any ground last.
func (r reading) picturesOn(face string) []part {
	pictures := slices.DeleteFunc(r.allIn(face), func(p part) bool { return !r.isPicture(p) })
	slices.SortStableFunc(pictures, func(a, b part) int { return strings.Compare(r.kindOf(b), r.kindOf(a)) })
	return pictures
}

// pictureAt finds the picture that a spot names, if it names one.
func (r reading) pictureAt(at Spot) (part, bool) {
	for _, p := range r.picturesOn(r.faceOf(at)) {
		if written := r.doc.At(p.key(r.kindOf(p))); written.Line == at.Line && written.Column == at.Column {
			return p, true
		}
	}
	return "", false
}

// cellOf returns the cell that names a part's picture on a card, if one does.
func (r reading) cellOf(p part, at Spot) (Cell, bool) {
	c, isColumn := r.columnOf(r.value(p))
	if !isColumn || r.repeatedFor(p) != nil {
		return Cell{}, false
	}
	cell := Cell{Table: c.table, NewRow: at.NewRow, Heading: c.heading()}
	if at.NewRow != "" {
		return cell, true
	}
	cell.Row = c.table.Find(at.Outcomes)
	if cell.Row != nil {
		cell.Words = wordsOf(cell.Row.Cell(c.index))
	}
	return cell, cell.Row != nil
}

// Chosen is what can be done with a picture on a card.
type Chosen struct {
	Name string `json:"name"`
	// Row names the row whose picture it is. It is "" for a picture of the design itself.
	Row string `json:"row"`
	// CanClean is set for a photograph that can be cleaned, or left uncleaned, by itself.
	CanClean bool `json:"canClean"`
	IsClean  bool `json:"isClean"`
}

// Describe tells of the picture at a spot. It fails for what is no part of its own, such as a picture among words.
func (d *Design) Describe(at Spot) (Chosen, bool) {
	p, found := d.pictureAt(at)
	if !found {
		return Chosen{}, false
	}
	chosen := Chosen{CanClean: true}
	written := d.value(p)
	cleansAll := d.doc.Text(p.key("clean")) == "true"
	if cell, isCell := d.cellOf(p, at); isCell {
		written = cell.Words
		chosen.Row = cell.Row.Key
		chosen.CanClean = !cleansAll
	} else if len(lookupsIn(written)) > 0 {
		return Chosen{}, false
	}
	name, asksClean := strings.CutSuffix(written, card.CleanSuffix)
	chosen.Name, chosen.IsClean = path.Base(name), asksClean || cleansAll
	chosen.CanClean = chosen.CanClean && !strings.EqualFold(path.Ext(name), ".svg")
	return chosen, true
}

// changePicture rewrites the name of the picture at a spot: in its cell, or else in its part.
func (d *Design) changePicture(at Spot, inCell func(p part, cell *Cell), inPart func(p part)) {
	p, found := d.pictureAt(at)
	if !found {
		d.keepError(Refusal("That picture is no longer on the card."))
	} else if cell, isCell := d.cellOf(p, at); isCell {
		inCell(p, &cell)
		d.result.Cells = append(d.result.Cells, cell)
	} else {
		inPart(p)
	}
}

// Replace puts another picture in place of the one at a spot, on every card that shares it.
func (d *Design) Replace(at Spot, name string) {
	d.changePicture(at, func(_ part, cell *Cell) { cell.Words = name }, func(p part) { d.replacePicture(p, name) })
}

// replacePicture takes out what was true only of the old picture.
func (d *Design) replacePicture(p part, name string) {
	d.keepError(d.doc.SetText(p.key(d.kindOf(p)), EscapeBraces(name)))
	for _, key := range []string{"alt", "clean", "color"} {
		d.keepError(d.doc.Remove(p.key(key)))
	}
}

// Clean takes the paper out of the picture at a spot, or leaves it in again.
func (d *Design) Clean(at Spot, isWanted bool) {
	renamed := func(name string) string {
		name = strings.TrimSuffix(name, card.CleanSuffix)
		if isWanted {
			return name + card.CleanSuffix
		}
		return name
	}
	d.changePicture(at, func(_ part, cell *Cell) { cell.Words = renamed(cell.Words) }, func(p part) {
		if isWanted && d.kindOf(p) == "picture" {
			d.write(p.key("clean"), "true")
			return
		}
		d.write(p.key("clean"), "")
		d.write(p.key(d.kindOf(p)), renamed(d.value(p)))
	})
}

// RemovePicture takes away the picture at a spot.
func (d *Design) RemovePicture(at Spot) {
	d.changePicture(at, func(p part, cell *Cell) {
		cell.Words = ""
		// A part that only cards with a picture have would now be on none, which is a warning.
		if c, _ := d.columnOf(d.value(p)); len(c.filled()) == 1 && d.doc.Text(p.key("when")) == d.value(p) {
			d.empty(p)
		}
	}, d.empty)
}

// Placing is a picture of the project, and the card that is to have it.
type Placing struct {
	Spot
	Name string
}

// Place gives cards their pictures. A front that many cards share gets a part for each card's own, which a column of the
// set's table names, unless the table is to be left alone. Any other face has its picture replaced.
func (d *Design) Place(placings []Placing, leavesTable bool) {
	var homeless []Placing
	for _, placing := range placings {
		if !d.placeInPart(placing) {
			homeless = append(homeless, placing)
		}
	}
	tables := d.ownTables()
	switch {
	case homeless == nil:
	case len(tables) > 0 && !leavesTable:
		d.placeInColumn(tables[0], homeless)
	default:
		for _, placing := range homeless {
			d.placeByKey(placing)
		}
	}
}

// placeInPart reports whether the design already has a place for a card's picture, or needs only one for all cards.
func (d *Design) placeInPart(placing Placing) bool {
	face := d.faceOf(placing.Spot)
	isShared := face != "front" || !d.isDeck() && !d.doc.Has("rows")
	pictures := d.picturesOn(face)
	if aimedAt, found := d.pictureAt(placing.Spot); found {
		pictures = slices.Insert(pictures, 0, aimedAt)
	}
	for _, p := range pictures {
		cell, isCell := d.cellOf(p, placing.Spot)
		switch {
		case isCell:
			cell.Words = placing.Name
			d.result.Cells = append(d.result.Cells, cell)
		case d.isOnlyOn(p, placing.Spot), isShared && len(lookupsIn(d.value(p))) == 0:
			d.replacePicture(p, placing.Name)
		default:
			continue
		}
		return true
	}
	ground, hasGround := d.groundOf(face)
	switch {
	case !isShared:
		return false
	case placing.IsBack && hasGround:
		d.replacePicture(ground, placing.Name)
	case placing.IsBack:
		d.insert(face, 0, text("ground", EscapeBraces(placing.Name)))
	default:
		d.addPicture(face, text("picture", EscapeBraces(placing.Name)))
	}
	return true
}

// isOnlyOn reports whether a part is one that placeByKey made for a card.
func (s setFile) isOnlyOn(p part, at Spot) bool {
	return !at.Outcomes.IsEmpty() && s.doc.Text(p.key("when")) == at.Outcomes.Key()
}

// placeInColumn uses the table's column of pictures, or adds one.
func (d *Design) placeInColumn(t *table.Table, placings []Placing) {
	headings := Headings(t)
	c := column{t, 1}
	for c.index < len(headings) && !c.hasPictures() {
		c.index++
	}
	if c.index >= len(headings) {
		heading := "Picture"
		for n := 2; t.Column(heading) >= 0; n++ {
			heading = "Picture " + strconv.Itoa(n)
		}
		c.index = len(headings)
		headings = append(headings, heading)
	}
	for _, placing := range placings {
		cell := Cell{Table: t, NewRow: placing.NewRow, Heading: headings[c.index], Words: placing.Name}
		if placing.NewRow == "" {
			cell.Row = t.Find(placing.Outcomes)
		}
		d.result.Cells = append(d.result.Cells, cell)
	}
	lookup := Lookup(t.Name, headings, c.index)
	d.addPicture("front", text("picture", lookup), text("when", lookup))
}

// placeByKey adds a part that only one card has.
func (d *Design) placeByKey(placing Placing) {
	if placing.NewRow != "" {
		d.keepError(Refusal("A new card cannot be added from here, since this set’s table cannot be changed here."))
		return
	}
	d.addPicture("front", text("picture", EscapeBraces(placing.Name)), text("when", placing.Outcomes.Key()))
}

// addPicture puts a picture below a face's head. It takes the spare room, or a share of the card if spaces would take that.
func (d *Design) addPicture(face string, settings ...setting) {
	parts := d.partsIn(face)
	if !d.isBlank(face) && slices.ContainsFunc(parts, func(p part) bool { return d.kindOf(p) == "space" && d.value(p) == "fill" }) {
		settings = append(settings, text("height", "35%"))
	}
	index := 1 + slices.IndexFunc(parts, func(p part) bool { return d.kindOf(p) != "ground" })
	if d.kindOf(part(tomlfile.Item(face, index))) == "rule" {
		index++
	}
	d.insert(face, index, append(settings, text("align", "center"), text("padding", "4 0"))...)
}
