package carddesign

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/card"
	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
)

var kindNames = map[string]string{
	"text": "Words", "list": "List", "picture": "Picture", "write": "Lines to write on", "boxes": "Tick boxes", "frame": "Box to draw in",
	"rule": "Rule", "checker": "Chequered strip", "space": "Space", "ground": "Background",
	"row": "Side by side", "stack": "One below another", "panel": "Panel", "": "Unknown part",
}

// facts are the lookups that need no table.
var facts = options("{title}", "The game’s title", "{edition}", "The edition", "{card}", "Which card it is", "{number}", "The card’s number",
	"{rank}{suit}", "Rank and suit", "{rank}", "Rank", "{suit}", "Suit", "{suit-name}", "Suit’s name", "{count}", "The number of cards")

// icons matches a picture among words.
var icons = lazy.Pattern(`!\[\[([^\]|{}]+)[^\]{}]*\]\]`)

// plainly writes a setting's value without its marks, and with each lookup as the name of what it gives.
func (d *Design) plainly(words string) string {
	name := func(one string) string {
		if i := slices.IndexFunc(facts, func(o Option) bool { return o.Value == one }); i >= 0 {
			return facts[i].Label
		}
		if c, isColumn := d.columnOf(one); isColumn {
			return c.name()
		}
		if query := d.project.Facts.Query(strings.Trim(one, "{}")); slices.Equal(lookupsIn(one), []string{one}) && query.Table() == nil {
			term, _ := query.Value(deck.Outcomes{}, diag.Span{}) // One that has no answer is named as it is typed.
			return term.Text.String()
		}
		return ""
	}
	if whole := name(words); whole != "" {
		return whole
	}
	words = braces().ReplaceAllStringFunc(words, func(one string) string { return cmp.Or(name(one), strings.Trim(one, "{}"), one[:1]) })
	if without := icons().ReplaceAllString(words, " "); strings.TrimSpace(without) != "" {
		words = without
	}
	words = icons().ReplaceAllString(words, " $1 ")
	return strings.Join(strings.Fields(strings.NewReplacer("**", "", `\`, "").Replace(words)), " ")
}

const fromColumn = "from the column "

// detail says what a part shows, if it shows anything of its own.
func (d *Design) detail(p part) string {
	var detail string
	switch kind, value := d.kindOf(p), d.value(p); {
	case d.isPicture(p) && d.shownBy(p) != nil:
		detail = fromColumn + d.plainly(value)
	case d.isPicture(p):
		detail = path.Base(d.plainly(strings.TrimSuffix(value, card.CleanSuffix)))
	case kind == "text", kind == "write", kind == "frame":
		detail = d.plainly(value)
	case kind == "boxes":
		detail = d.plainly(d.doc.Text(p.key("label")))
	case kind == "space" && value == "fill":
		detail = "all that is spare"
	}
	if each := d.repeatedFor(p); each != nil && d.doc.Has(p.key("each")) {
		detail = strings.TrimSpace(detail + " for each row of " + each.Title)
	}
	return detail
}

// longestName is in characters.
const longestName = 30

// shortName tells a part from its neighbours.
func (d *Design) shortName(p part) string {
	name := []rune(kindNames[d.kindOf(p)])
	if detail := d.detail(p); detail != "" && d.kindOf(p) != "space" && !isGroup(d.kindOf(p)) {
		name = []rune(strings.TrimPrefix(detail, fromColumn))
	}
	if len(name) > longestName {
		return string(name[:longestName]) + "…"
	}
	return string(name)
}
