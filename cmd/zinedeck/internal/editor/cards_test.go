package editor

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"zinedeck/assets"
	"zinedeck/cmd/zinedeck/internal/carddesign"
	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
)

const gearSet = "cards/gear.toml"

// gear is a game of cards alone, from a table in some notation.
func gear(t *testing.T, tableName, tableText, set string) *server {
	return newServer(t, map[string]string{"game/zine.toml": "format = 3\ntitle = \"Gear\"\n", "game/tables/" + tableName: tableText, "game/" + gearSet: set})
}

// starterServer edits a starter that has one card set, and returns that set's file.
func starterServer(t *testing.T, name string) (s *server, set string) {
	files := assets.StarterNamed(name)
	sets, err := fs.Glob(files, "cards/*")
	must(t, err)
	equal(t, "the number of sets", len(sets), 1)
	return serveCopy(t, files), sets[0]
}

// drawing is a picture that differs from those with other names.
func drawing(name string) upload {
	return upload{name, []byte(strings.Replace(dot, "<circle", "<desc>"+name+"</desc><circle", 1))}
}

// sketch is a dark square on grey paper.
func sketch(t *testing.T) upload {
	paper := image.NewGray(image.Rect(0, 0, 600, 600))
	for i := range paper.Pix {
		paper.Pix[i] = 210
	}
	for i := 200; i < 400; i++ {
		for thickness := range 8 {
			for _, at := range []image.Point{{i, 200 + thickness}, {i, 392 + thickness}, {200 + thickness, i}, {392 + thickness, i}} {
				paper.SetGray(at.X, at.Y, color.Gray{Y: 30})
			}
		}
	}
	var data bytes.Buffer
	must(t, png.Encode(&data, paper))
	return upload{"sketch.png", data.Bytes()}
}

func (s *server) design(file string) shownDesign {
	s.Helper()
	return do[shownDesign](s, "design", fileRequest{file})
}

func (s *server) setField(file, field, value string) {
	s.Helper()
	do[designAnswer](s, "set-design", designEdit{File: file, Base: s.file(file), Field: field, Value: value})
}

func (s *server) drop(file string, at cardSpot, picture upload) {
	s.Helper()
	do[history](s, "place-pictures", placeRequest{File: file, Pictures: []placing{{picture, at}}})
}

// withPictures names the cards of the first set whose fronts have one.
func (s *server) withPictures() (names []string) {
	for _, card := range s.live.Saved().Sets[0].Cards {
		for placed := range frame.Walk(card.Front.Items) {
			if placed.Purpose == frame.Artwork {
				names = append(names, card.Name)
				break
			}
		}
	}
	return names
}

const plainGear = "# Mine\nrows = \"gear\"\n\n[[front]]\ntext = \"{gear.Name}\"  # big\n"

func TestADroppedPictureGetsItsColumnAndPartInOneStep(t *testing.T) {
	for _, c := range []struct{ name, before, after string }{
		{"gear.csv", "Name,Cost\nRope,1\nLamp,2\n", "hide: Picture,,\nName,Cost,Picture\nRope,1,\nLamp,2,lamp.svg\n"},
		{"gear.csv", "hide: Cost,\r\nName,Cost\r\nRope,1\r\nLamp,2\r\n", "\"hide: Cost, Picture\",\r\nName,Cost,Picture\r\nRope,1,\r\nLamp,2,lamp.svg\r\n"},
		{"gear.csv", "Name,Cost,Art\nRope,1,\nLamp,2,\n", "Name,Cost,Art\nRope,1,\nLamp,2,lamp.svg\n"},
		{"gear.md", "| Name | Cost |\n|---|---|\n| Rope | 1 |\n| Lamp | 2 |\n", "---\nhide: Picture\n---\n\n| Name | Cost | Picture |\n|---|---|---|\n| Rope | 1 |  |\n| Lamp | 2 | lamp.svg |\n"},
		{"gear.md", "---\ntitle: G\n---\n| Name | Cost |\n|---|---|\n| Rope | 1 |\n| Lamp | 2 |\n", "---\ntitle: G\nhide: Picture\n---\n| Name | Cost | Picture |\n|---|---|---|\n| Rope | 1 |  |\n| Lamp | 2 | lamp.svg |\n"},
		{"gear.md", "---\nhide: Cost\n---\n| Name | Cost |\n|---|---|\n| Rope | 1 |\n| Lamp | 2 |\n", "---\nhide: Cost, Picture\n---\n| Name | Cost | Picture |\n|---|---|---|\n| Rope | 1 |  |\n| Lamp | 2 | lamp.svg |\n"},
	} {
		s := gear(t, c.name, c.before, plainGear)
		unchanged := s.watchFiles()
		s.drop(gearSet, cardSpot{Card: "Lamp"}, drawing("Lamp.svg"))
		equal(t, "the table", s.file("tables/"+c.name), c.after)
		equal(t, "the cards with pictures", strings.Join(s.withPictures(), " "), "Lamp")
		equal(t, "the set's own lines", strings.HasPrefix(s.file(gearSet), plainGear), true)
		equal(t, "the errors", s.live.Saved().Problems.HasErrors(), false)
		do[history](s, "undo", nothing{})
		unchanged()
	}
}

func TestACardWithNoCellHasItsPictureInTheSetsFile(t *testing.T) {
	const list = "# Gear (d4)\n\n1. Rope\n2. Lamp\n3. Pot\n4. Map\n"
	for set, card := range map[string]string{"rows = \"gear\"\n[[front]]\ntext = \"{gear}\"\n": "2", "cards = \"all\"\n[[front]]\ntext = \"{card}\"\n": "7♥"} {
		s := gear(t, "gear.md", list, set)
		s.drop(gearSet, cardSpot{Card: card}, drawing("first.svg"))
		s.drop(gearSet, cardSpot{Card: card}, drawing("second.svg"))
		equal(t, "the table", s.file("tables/gear.md"), list)
		equal(t, "the cards with pictures", strings.Join(s.withPictures(), " "), card)
		equal(t, "the first picture is there", strings.Contains(s.file(gearSet), "first.svg"), false)
	}
}

func TestAPictureForANameWithACommaIsOnThatCardAlone(t *testing.T) {
	s := gear(t, "gear.md", "- Rope, Lamp\n- Rope\n- Lamp\n", "rows = \"gear\"\n[[front]]\ntext = \"{card}\"\n")
	s.drop(gearSet, cardSpot{Card: "Rope, Lamp"}, drawing("both.svg"))
	equal(t, "the cards with pictures", strings.Join(s.withPictures(), "; "), "Rope, Lamp")
}

func TestAPictureIsMatchedDespiteACopysMarkOrByAFirstWord(t *testing.T) {
	s := gear(t, "gear.csv", "Name,Qty\nRed buoy,1\nRed flag,1\nKelp bed,1\n", plainGear)
	proposal := do[carddesign.Proposal](s, "match-pictures", matchRequest{gearSet, []string{"kelp.jpg", "red.png", "Red Buoy (1).png"}, ""})
	want := []carddesign.Match{{Card: "Kelp bed", IsByName: true}, {Card: "Red flag"}, {Card: "Red buoy", IsByName: true}}
	if !slices.Equal(proposal.Matches, want) {
		t.Fatalf("got %+v", proposal.Matches)
	}
}

func TestPicturesAreMatchedByNameAndTheRestDealt(t *testing.T) {
	s := gear(t, "gear.csv", "Name,Qty\nThe rope,2\nLamp,1\nOld pot,1\nMap,1\n", "copies = \"{gear.Qty}\"\n"+plainGear)
	names := []string{"a.png", "03_old_pot.jpg", "b.png", "ROPE.svg", "c.png"}
	proposal := do[carddesign.Proposal](s, "match-pictures", matchRequest{gearSet, names, "Old pot"})
	want := []carddesign.Match{{Card: "Map"}, {Card: "Old pot", IsByName: true}, {Card: "Lamp"}, {Card: "The rope", IsByName: true}, {}}
	if !slices.Equal(proposal.Matches, want) || !proposal.CanAdd {
		t.Fatalf("got %+v", proposal)
	}

	refused(s, impossible, "place-pictures", placeRequest{File: gearSet, Pictures: []placing{{drawing("a.svg"), cardSpot{Card: "Map"}}, {drawing("b.svg"), cardSpot{Card: "Map"}}}})
	r := refused(s, impossible, "place-pictures", placeRequest{File: gearSet, Pictures: []placing{{drawing("a.svg"), cardSpot{Card: "Map"}}, {upload{"torn.png", []byte("x")}, cardSpot{Card: "Lamp"}}}})
	equal(t, "the refusal names the file: "+r.Message, strings.Contains(r.Message, "torn.png"), true)

	do[history](s, "place-pictures", placeRequest{File: gearSet, Pictures: []placing{{drawing("a.svg"), cardSpot{Card: "The rope (2)"}}, {upload: drawing("iron_key.svg")}}})
	equal(t, "the cards with pictures", strings.Join(s.withPictures(), ", "), "The rope, The rope (2), Iron key")
}

func TestACardsPictureIsCleanedReplacedAndRemoved(t *testing.T) {
	s := gear(t, "gear.csv", "Name,Cost,Art\nRope,1,\nLamp,2,\n", "rows = \"gear\"\n[[front]]\npicture = \"{gear.Art}\"\n[[front]]\ntext = \"{card}\"\n")
	lamp := cardPicture{File: gearSet, cardSpot: cardSpot{Card: "Lamp", Line: 3, Column: 11}}
	change := func(deed pictureDeed, want string) {
		t.Helper()
		lamp.Deed, lamp.Picture = deed, drawing("new.svg")
		do[history](s, "change-picture", lamp)
		equal(t, string(deed), s.file("tables/gear.csv"), "Name,Cost,Art\nRope,1,\nLamp,2,"+want+"\n")
		equal(t, "the problems", s.codes(), "")
	}
	s.drop(gearSet, cardSpot{Card: "Lamp"}, sketch(t))
	change(cleaning, "sketch.png|clean")
	equal(t, "the picture", do[carddesign.Chosen](s, "card-picture", lamp), carddesign.Chosen{Name: "sketch.png", Row: "Lamp", CanClean: true, IsClean: true})
	change(uncleaning, "sketch.png")
	change(replacing, "new.svg")
	change(removing, "")
}

func TestALockedTableAsksBeforeItsPictureChanges(t *testing.T) {
	s := gear(t, "gear.csv", "Name,Cost,Art\nRope,1,\nLamp,2,\n", plainGear)
	do[history](s, "lock", fileRequest{"tables/gear.csv"})
	request := placeRequest{File: gearSet, Pictures: []placing{{drawing("a.svg"), cardSpot{Card: "Lamp"}}}}
	refused(s, locked, "place-pictures", request)
	request.Unlock = true
	do[history](s, "place-pictures", request)
	equal(t, "the lock", lockOf(s.live.Saved().Project, "tables/gear.csv"), isLocked)
}

func TestAPictureOnABackOrALoneCardReplacesItsOwn(t *testing.T) {
	for _, c := range []struct {
		starter, old string
		at           cardSpot
	}{{"dice", "postbox.svg", cardSpot{Card: "Round sheets"}}, {"cards", "umbrella.svg", cardSpot{Card: "A♥", IsBack: true}}} {
		s, set := starterServer(t, c.starter)
		before := s.file(set)
		s.drop(set, c.at, drawing("mine.svg"))
		equal(t, c.starter, s.file(set), strings.Replace(before, c.old, "mine.svg", 1))
	}
}

func TestADesignEditKeepsWhatOthersSaved(t *testing.T) {
	const base = "title = \"A\"\n" + plainGear
	s := gear(t, "gear.csv", "Name,Cost\nRope,1\nLamp,2\n", base)
	s.write(gearSet, strings.Replace(base, `"A"`, `"Theirs"`, 1))
	refused(s, conflict, "set-design", designEdit{File: gearSet, Base: base, Field: "title", Value: "Mine"})
	do[designAnswer](s, "set-design", designEdit{File: gearSet, Base: base, Field: "front[0].size", Value: "14"})
	equal(t, "the file", s.file(gearSet), "title = \"Theirs\"\n"+plainGear+"size = 14\n")

	for field, value := range map[string]string{"front[0].size": "huge", "size/own": "1 x", "front[0].text/source": "{gear", "front[7].size": "9", "rows": "other"} {
		refused(s, impossible, "set-design", designEdit{File: gearSet, Base: s.file(gearSet), Field: field, Value: value})
	}
	refused(s, forbidden, "design", fileRequest{"zine.toml"})
	s.write(gearSet, "[[front\n")
	refused(s, unreadable, "design", fileRequest{gearSet})
}

// Each kind of control that the starters have is used once, with the last of its options.
func TestEveryControlOfTheStartersWorksAndIsOneUndo(t *testing.T) {
	tried := map[string]bool{}
	for _, name := range []string{"dice", "cards", "deck"} {
		s, set := starterServer(t, name)
		form := s.design(set)
		for _, field := range form.Fields() {
			edit := designEdit{File: set, Base: form.Base, Field: field.ID, Value: "7"}
			switch {
			case field.Control == carddesign.Picture:
				edit.Picture = new(drawing("mine.svg"))
			case field.Control == carddesign.Color:
				edit.Value = "#123456"
			case field.Control == carddesign.Tick:
				edit.Value = "true"
			case field.Options != nil:
				edit.Value = field.Options[len(field.Options)-1].Value
			case field.ID == "size/own":
				edit.Value = "80 x 120 mm"
			}
			// A control is the same for most parts, and laying out each would be slow.
			kind := field.ID[strings.LastIndexByte(field.ID, ']')+1:]
			if field.Value == edit.Value || tried[kind] {
				continue
			}
			tried[kind] = true
			unchanged := s.watchFiles()
			answer := do[designAnswer](s, "set-design", edit)
			for _, problem := range s.live.Saved().Problems {
				if problem.Severity == diag.Error && problem.Code != "card-overflow" {
					t.Errorf("%s, %s: %v", name, field.ID, problem)
				}
			}
			if answer.Undo != "" {
				do[history](s, "undo", nothing{})
			} else if field.ID != "back/none" {
				t.Errorf("%s: %s changed nothing", name, field.ID)
			}
			unchanged()
		}
	}
}

func TestAColumnIsHiddenWithItsLabelAndShownAgain(t *testing.T) {
	s, set := starterServer(t, "cards")
	s.setField(set, "column/owners.The owner is", "")
	equal(t, "the label stays", strings.Contains(s.file(set), "You are"), false)
	s.setField(set, "column/owners.The owner is", "true")
	equal(t, "the column shows", strings.Contains(s.file(set), `text = "{owners.The owner is}"`), true)

	s, set = starterServer(t, "deck")
	s.setField(set, "column/pool.Art", "")
	equal(t, "what lay on the picture stays", !strings.Contains(s.file(set), "pool.Art") && strings.Contains(s.file(set), "pool.Worth"), true)
	equal(t, "the problems", s.codes(), "")
}

func TestAStartersCardsTakeRowsThatItDidNotForesee(t *testing.T) {
	s, set := starterServer(t, "deck")
	s.write("tables/pool.csv", s.file("tables/pool.csv")+
		"The Most Venerable and Exceedingly Ancient Lobster,1,Legendary sea monster,12,"+strings.Repeat("Pass it on. ", 15)+",,,\n"+
		"Donaudampfschifffahrtsgesellschaft,,,3 or 4,,,,\nOnly a name,,,,,,,\n")
	s.live.Refresh()
	codes := func() (all []diag.Code) {
		for _, problem := range s.live.Saved().Sets[0].Problems {
			all = append(all, problem.Code)
		}
		return all
	}
	equal(t, "a stand-in is the one problem", slices.Equal(codes(), []diag.Code{"stand-in-color"}), true)
	s.setField(set, "colors/Kind/legendary sea monster", "#224488")
	equal(t, "the problems once it has a colour", len(codes()), 0)
}

func TestNewSetsAreWholeAndCanBePutInOrder(t *testing.T) {
	s := newServer(t, sample())
	for _, r := range []newSet{{Kind: blankCard, Title: "A/note"}, {Kind: sheetToWriteOn}, {Kind: playingCards}, {Kind: playingCards, File: "tables/colours.md"}} {
		do[history](s, "cards", r)
	}
	order := func() (all string) {
		for _, set := range s.live.Saved().Sets {
			all += set.Name + ":" + diag.Count(len(set.Cards), "card") + " "
		}
		return all
	}
	equal(t, "the problems", s.codes(), "")
	equal(t, "the sets", order(), "a-note:1 card colours:52 cards deck:52 cards paints:4 cards sheet:1 card ")
	s.setField("cards/sheet.toml", "order", "2")
	equal(t, "the sets", order(), "a-note:1 card sheet:1 card colours:52 cards deck:52 cards paints:4 cards ")
}

func TestASheetIsHeadedByItsOwnTitle(t *testing.T) {
	s := newServer(t, sample())
	do[history](s, "cards", newSet{Kind: sheetToWriteOn, Title: "Log {1}"})
	equal(t, "its heading", strings.Contains(s.file("cards/log-1.toml"), `text = "Log {{1}}"`), true)
	equal(t, "the problems", s.codes(), "")
}

// A set's name is in those of its downloads.
func TestASetIsCalledAfterATitleThatWasTypedOverOnThePage(t *testing.T) {
	files := sample()
	files["game/tables/colours.md"] = "---\ntitle: Colours\n---\n" + colours
	files["game/cards/paints.toml"] = "title = \"Paints\"\n" + files["game/cards/paints.toml"]
	s := newServer(t, files)
	do[history](s, "save", s.typeIn("tables/colours.md", 2, "Moods"))
	equal(t, "the new set", do[history](s, "cards", newSet{File: "tables/colours.md"}).File, "cards/moods.toml")

	o := do[opened](s, "open", draft.Place{File: "cards/paints.toml", Line: 1, Column: len(`title = "P`), Scope: draft.Part})
	o.Form.Rows[0].Cells[0] = "Inks"
	do[history](s, "save", typed{Place: o.Place, Base: o.Base, Rows: o.Form.Rows})
	equal(t, "the old set", s.design("cards/inks.toml").Title, "Inks")
}
