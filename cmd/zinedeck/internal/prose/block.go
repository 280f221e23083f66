// Package prose shows a chapter as a writer sees it: a list of blocks, each with its words apart from what makes it a
// heading, an item or a box. It writes the list back so that every block that was left alone keeps its bytes.
// Package markdown says what each block is. A block that the controls cannot express is kept whole, as Source.
package prose

// Kind is what a block is.
type Kind string

// The kinds.
const (
	// Settings is the chapter's front matter. It is always the first block, and the only one of its kind.
	Settings  Kind = "settings"
	Paragraph Kind = "paragraph"
	Heading   Kind = "heading"
	Bullet    Kind = "bullet"
	Number    Kind = "number"
	Tick      Kind = "tick"
	// Box is the head of a callout or a quotation. The blocks that it holds come after it, and are InBox.
	Box     Kind = "box"
	Picture Kind = "picture"
	Card    Kind = "card"
	// Embed places a table or another note, and Grid is a table that is typed in the chapter.
	Embed   Kind = "embed"
	Grid    Kind = "grid"
	Rule    Kind = "rule"
	Command Kind = "command"
	Comment Kind = "comment"
	Source  Kind = "source"
)

// Block is one block, as its controls show it. Two that are equal are written alike.
type Block struct {
	Kind Kind `json:"kind"`
	// Words are a box's title, a picture's caption, or a block's text. They keep their inline marks, and "\n" is a
	// line break that is printed. Those of a Comment, a Grid and a Source are as typed.
	Words string `json:"words"`
	// Level is a heading's, from 1, or how far an item is indented, from 0.
	Level int  `json:"level,omitzero"`
	InBox bool `json:"inBox,omitzero"`
	// IsBeside sets a picture, a card or a table beside the one before it.
	IsBeside bool `json:"beside,omitzero"`
	// Name is what a block places, a command without its backslash, or a box's kind, which is "" for a quotation.
	Name string `json:"name,omitzero"`
	// Label follows a box's kind. Of a numbered item it is a number of its own, such as "21" or "4-6", from which the next count on.
	Label   string  `json:"label,omitzero"`
	Placing Placing `json:"placing,omitzero"`
	Chapter Chapter `json:"chapter,omitzero"`
	// Line is where it started when it was read, from 1.
	Line int `json:"line,omitzero"`
}

// Placing is how a picture or a card stands on its page.
type Placing struct {
	Description string `json:"description,omitzero"`
	// Place is the option that says where, such as "left" or "top-right", or "" for between the paragraphs.
	Place string `json:"place,omitzero"`
	// Width is in millimetres, and 0 for the picture's own.
	Width    int  `json:"width,omitzero"`
	IsClean  bool `json:"clean,omitzero"`
	IsBehind bool `json:"behind,omitzero"`
}

// Chapter is the properties that have controls, each as it is written, or "" if it is not.
type Chapter struct {
	Title      string `json:"title,omitzero"`
	Kicker     string `json:"kicker,omitzero"`
	Layout     string `json:"layout,omitzero"`
	Start      string `json:"start,omitzero"`
	Columns    string `json:"columns,omitzero"`
	Background string `json:"background,omitzero"`
	TextColor  string `json:"textColor,omitzero"`
	Art        string `json:"art,omitzero"`
	// Follows has commas between its sections.
	Follows string `json:"follows,omitzero"`
}

// Edited is a block as the writer has left it.
type Edited struct {
	// Was is the index that it had when it was read. Any other number marks a new block.
	Was int
	Block
}

// Added is a block that is new.
func Added(b Block) Edited { return Edited{-1, b} }

func (k Kind) isFigure() bool { return k == Picture || k == Card || k == Embed }

func (k Kind) isItem() bool { return k == Bullet || k == Number || k == Tick }

// needsWords is true of the kinds that are nothing without their words, and so are not written while those are blank.
func (k Kind) needsWords() bool {
	return k.isItem() || k == Paragraph || k == Heading || k == Comment || k == Grid || k == Source
}
