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

// inPlainWords writes a setting's value without its marks, and with each lookup as the name of what it gives.
func (r reading) inPlainWords(words string) string {
	name := func(one string) string {
		if i := slices.IndexFunc(facts, func(o Option) bool { return o.Value == one }); i >= 0 {
			return facts[i].Label
		}
		if c, isColumn := r.columnOf(one); isColumn {
			return c.name()
		}
		if query := r.project.Facts.Query(strings.Trim(one, "{}")); slices.Equal(lookupsIn(one), []string{one}) && query.Table() == nil {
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
func (r reading) detail(p part) string {
	var detail string
	switch kind, value := r.kindOf(p), r.value(p); {
	case r.isPicture(p) && r.shownBy(p) != nil:
		detail = fromColumn + r.inPlainWords(value)
	case r.isPicture(p):
		detail = path.Base(r.inPlainWords(strings.TrimSuffix(value, card.CleanSuffix)))
	case kind == "text", kind == "write", kind == "frame":
		detail = r.inPlainWords(value)
	case kind == "boxes":
		detail = r.inPlainWords(r.doc.Text(p.key("label")))
	case kind == "space" && value == "fill":
		detail = "all that is spare"
	}
	if each := r.repeatedFor(p); each != nil && r.doc.Has(p.key("each")) {
		detail = strings.TrimSpace(detail + " for each row of " + each.Title)
	}
	return detail
}

// longestName is in characters.
const longestName = 30

// shortName tells a part from its neighbours.
func (r reading) shortName(p part) string {
	name := []rune(kindNames[r.kindOf(p)])
	if detail := r.detail(p); detail != "" && r.kindOf(p) != "space" && !isGroup(r.kindOf(p)) {
		name = []rune(strings.TrimPrefix(detail, fromColumn))
	}
	if len(name) > longestName {
		return string(name[:longestName]) + "…"
	}
	return string(name)
}
