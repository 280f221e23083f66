package keep

import (
	"slices"

	"zinedeck/layout/geom"
	"zinedeck/layout/internal/strip"
)

// Floats says how many strips may overtake each float, and fixes those in place that none may.
func Floats(strips []strip.Strip, pageHeight geom.Length) {
	for i := range strips {
		if strips[i].Float == nil {
			continue
		}
		float := *strips[i].Float
		own, rest := strips[i:i+float.Len], strips[i+float.Len:]
		float.Slack = slack(own[0].OpensTable, rest)
		// Its place in the reading order is held below the strip before, which a plate has no room for.
		afterPlate := i > 0 && strips[i-1].Plate != nil && own[0].Plate == nil
		if float.Slack == 0 || afterPlate || !canMove(own, pageHeight) {
			strips[i].Float = nil
			continue
		}
		if rest[0].StartsSection() {
			float.Closed = max(float.Closed, rest[0].Space)
		}
		strips[i].Float = &float
	}
}

// slack counts the strips that may overtake a float. A table stays in its section, and a
// picture under its "##" heading. Neither passes another float.
func slack(isTable bool, rest []strip.Strip) int {
	count := slices.IndexFunc(rest, func(s strip.Strip) bool {
		return s.Float != nil || s.Tie == strip.NewPage || s.NewColumn || s.StartsTopic() || isTable && s.StartsSection()
	})
	if count < 0 {
		return len(rest)
	}
	if isTable && rest[count].OpensTable {
		// The next table's lead-in would be taken for this one's.
		for count > 0 && rest[count].Tie >= strip.AfterLeadIn {
			count--
		}
	}
	return count
}

// canMove reports whether a float's strips could stand together somewhere else.
func canMove(own []strip.Strip, pageHeight geom.Length) bool {
	first := &own[0]
	// A picture may leave its heading to the text that follows, but nothing leaves its entry or the words that introduce it.
	introduced := first.Tie.IsIntroduced() && (first.OpensTable || first.Tie != strip.UnderHeading)
	isFixed := func(s strip.Strip) bool {
		return s.Columns != first.Columns || len(s.Notes)+len(s.Pictures) > 0 || s.IsGreedy()
	}
	return !introduced && !first.NewColumn && strip.Height(own) <= pageHeight && !slices.ContainsFunc(own, isFixed)
}
