package gallery

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"image"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/raster"
)

// Deck is a card set for Tabletop Simulator.
type Deck struct {
	// Images are the sheets, the backs, and the saved object's thumbnail.
	Images []Image
	Sheets []Sheet
	saved  savedObject
}

// Sheet is what the game asks about one sheet of faces.
type Sheet struct {
	Name                 string
	Columns, Rows, Cards int
}

// savedObject and the types below follow Tabletop Simulator's own names.
type savedObject struct {
	SaveName     string
	ObjectStates []object
}

type object struct {
	Name, Nickname   string
	Transform        placement
	Hands            bool
	CardID           int                `json:",omitempty"`
	DeckIDs          []int              `json:",omitempty"`
	CustomDeck       map[int]customDeck `json:",omitempty"`
	ContainedObjects []object           `json:",omitempty"`
}

type placement struct {
	PosX   int `json:"posX"`
	PosY   int `json:"posY"`
	PosZ   int `json:"posZ"`
	RotX   int `json:"rotX"`
	RotY   int `json:"rotY"`
	RotZ   int `json:"rotZ"`
	ScaleX int `json:"scaleX"`
	ScaleY int `json:"scaleY"`
	ScaleZ int `json:"scaleZ"`
}

type customDeck struct {
	FaceURL, BackURL         string
	NumWidth, NumHeight      int
	BackIsHidden, UniqueBack bool
}

// Deck lays a set out on as few sheets as it can. The saved object looks for them under
// address. Cards with no back get plainBack, for the game needs one.
func (p Preset) Deck(set *frame.CardSet, plainBack *frame.Page, address string) Deck {
	cards := slices.Clone(set.Cards)
	for i := range cards {
		cards[i].Back = cmp.Or(cards[i].Back, plainBack)
	}
	faceDown := placement{PosY: 1, RotY: 180, RotZ: 180, ScaleX: 1, ScaleY: 1, ScaleZ: 1}
	pile := object{Name: "DeckCustom", Nickname: cmp.Or(set.Title, set.Name), Transform: faceDown, CustomDeck: map[int]customDeck{}}
	var deck Deck
	// The game keeps a sheet's last cell for the face of a hidden card.
	perSheet := p.Columns*p.Rows - 1
	for batch := range slices.Chunk(cards, perSheet) {
		number, suffix := firstNumber(set.Name)+len(pile.CustomDeck), ".png"
		if len(cards) > perSheet {
			suffix = "-" + strconv.Itoa(len(pile.CustomDeck)+1) + suffix
		}
		g := p.grid(len(batch)+1, set.Size)
		fronts := g.sheet(set.Name+"-sheet"+suffix, batch, func(c frame.Card) *frame.Page { return c.Front })
		backs := g.sheet(set.Name+"-back"+suffix, batch, func(c frame.Card) *frame.Page { return c.Back })
		shared := sharedBack(batch)
		if shared != nil {
			backs = trimmed(backs.Name, shared, g.ppi)
			backs.Pixels = g.cell
		}
		deck.Images = append(deck.Images, fronts, backs)
		deck.Sheets = append(deck.Sheets, Sheet{fronts.Name, g.columns, g.rows, len(batch)})
		pile.CustomDeck[number] = customDeck{
			FaceURL: locate(address, fronts.Name), BackURL: locate(address, backs.Name),
			NumWidth: g.columns, NumHeight: g.rows, BackIsHidden: true, UniqueBack: shared == nil,
		}
		for i, card := range batch {
			id := 100*number + i
			pile.DeckIDs = append(pile.DeckIDs, id)
			pile.ContainedObjects = append(pile.ContainedObjects, object{Name: "Card", Nickname: card.Name, Transform: faceDown, Hands: true, CardID: id})
		}
	}
	if len(cards) == 1 {
		// The game has no pile of one.
		pile.Name, pile.Hands, pile.CardID, pile.DeckIDs, pile.ContainedObjects = "Card", true, pile.DeckIDs[0], nil, nil
	}
	deck.saved = savedObject{SaveName: pile.Nickname, ObjectStates: []object{pile}}
	deck.Images = append(deck.Images, thumbnail(set.Name+".png", cards[0].Front))
	return deck
}

// firstNumber is that of a set's first sheet. The game knows a card by its sheet's number, so sets
// that share one swap faces when they are shuffled together. It comes of the name, to stay the same as sets come and go.
func firstNumber(set string) int {
	// A card's number, which is a hundred times its sheet's, must fit in 31 bits.
	const numbers = 20_000_000
	return 1 + int(crc32.ChecksumIEEE([]byte(set))%numbers)
}

// SavedObject returns the JSON file that puts the deck on the table.
func (d Deck) SavedObject() ([]byte, error) {
	text, err := json.MarshalIndent(d.saved, "", "  ")
	return append(text, '\n'), err
}

// locate joins a web address or a folder to a file's name.
func locate(address, name string) string {
	if parsed, err := url.Parse(address); err == nil && parsed.Host != "" {
		return parsed.JoinPath(url.PathEscape(name)).String()
	}
	if address == "" {
		return name
	}
	// The game takes what follows file:/// as a whole path, with nothing escaped. So "/home/me" becomes "file:////home/me".
	folder, wasAddress := strings.CutPrefix(strings.ReplaceAll(address, `\`, "/"), localScheme)
	if wasAddress && !wholePath.MatchString(folder) {
		folder = "/" + folder
	}
	return localScheme + strings.TrimSuffix(folder, "/") + "/" + name
}

const localScheme = "file:///"

// wholePath matches the start of a path from the root, or from a drive.
var wholePath = regexp.MustCompile(`^(/|[A-Za-z]:)`)

// grid is a sheet's cells, which are whole pixels with no gaps.
type grid struct {
	columns, rows int
	cell          image.Point
	ppi           float64
}

// grid picks the sharpest arrangement with enough cells, and of those the smallest.
func (p Preset) grid(cells int, card geom.Size) grid {
	const leastSide = 2
	var best grid
	for columns := leastSide; columns <= p.Columns; columns++ {
		rows := max((cells+columns-1)/columns, leastSide)
		ppi := min(float64(p.PPI), float64(p.Width/columns)/card.W.In(geom.Inch), float64(p.Height/rows)/card.H.In(geom.Inch))
		if rows <= p.Rows && (ppi > best.ppi || ppi == best.ppi && columns*rows < best.columns*best.rows) {
			best = grid{columns, rows, raster.Options{PPI: ppi}.Pixels(card), ppi}
		}
	}
	return best
}

func (g grid) sheet(name string, cards []frame.Card, face func(frame.Card) *frame.Page) Image {
	width, height := geom.Length(g.cell.X)*pixel, geom.Length(g.cell.Y)*pixel
	items := make([]frame.Item, len(cards))
	for i, card := range cards {
		cell := geom.Rect{X: geom.Length(i%g.columns) * width, Y: geom.Length(i/g.columns) * height, W: width, H: height}
		items[i] = onPaper(face(card), frame.Rectangle(face(card).Size.Rect()), cell)
	}
	return composed(name, image.Pt(g.columns*g.cell.X, g.rows*g.cell.Y), g.ppi, items...)
}

// thumbnail is what the game's list of saved objects shows.
func thumbnail(name string, face *frame.Page) Image {
	const side = 256
	square := geom.Rect{W: side * pixel, H: side * pixel}
	card := onPaper(face, frame.Rounded(face.Size.Rect(), cardCorner), square.Inset(12*pixel).Fit(face.Size))
	return composed(name, image.Pt(side, side), screenPPI, frame.Rectangle(square).Filled(frame.Gray(70)), card)
}
