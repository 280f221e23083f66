package strip

import "zinedeck/layout/doc"

// Role is what the rules of page breaking need to know of a strip's content.
type Role struct {
	Landmark Landmark
	// Level is that of the heading or label that it starts, or 0. A title also gives its words, for the running foot.
	Level int
	Title doc.Text
	// OpensTable marks a table's first strip, InTable those from its second row on, and Prompts all of a prompt table's.
	OpensTable, InTable, Prompts bool
	// Itemized marks the first strip of a block that is not running prose.
	Itemized bool
	// OpensWholeEntry marks the heading of an entry with several tables, such as a creature, which is looked at all at once.
	OpensWholeEntry bool
	// Headed marks things side by side that start with their own headings, and Divider a horizontal rule.
	Headed, Divider bool
}

// Landmark marks where a table's instructions may begin, and where the table ends.
type Landmark uint8

// The landmarks.
const (
	NoLandmark Landmark = iota
	// HeadingStart and ProseStart are first lines.
	HeadingStart
	ProseStart
	// TableEnd is the last strip of a table that belongs on the spread of its instructions.
	TableEnd
)

// The levels of what opens an entry, below the six of headings.
const (
	// UnknownLevel is that of a heading whose strip does not say.
	UnknownLevel = 7
	// LabelLevel is a paragraph that starts with a few words in bold on a line of their own.
	LabelLevel = 8
)

// StartsSection reports whether the strip starts with a heading.
func (r *Role) StartsSection() bool { return r.Landmark == HeadingStart || r.Headed }

// StartsTopic reports whether the strip starts a "#" or "##" heading.
func (r *Role) StartsTopic() bool { return r.Level == 1 || r.Level == 2 }

// EntryLevel is the level of the heading or label that the strip starts, or 0.
func (r *Role) EntryLevel() int {
	if r.Level == 0 && r.StartsSection() {
		return UnknownLevel
	}
	return r.Level
}
