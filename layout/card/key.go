package card

import (
	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
)

// cardKey names some cards as a table's first column would. What it means depends on the card's domain.
type cardKey struct{ setting }

// keyIn is a key as one domain reads it.
type keyIn struct {
	*cardKey
	domain *deck.Domain
}

// cardKey checks a key at once if the file says what its cards are. Those of a table's rows wait for Layout.
func (p *parser) cardKey(text, path string, ofSet bool) *cardKey {
	k := &cardKey{p.setting(text, path)}
	if p.domain != nil && ofSet {
		if _, err := parseKey(text, p.domain); err != nil {
			p.problems.Add(badKey(err, p.domain, k.at))
		}
	}
	return k
}

// parseKey reads a key of any deck of the domain's kind, so that one design serves with jokers or without.
func parseKey(text string, d *deck.Domain) (outcomes deck.Outcomes, err error) {
	if outcomes, err = d.Parse(text); err == nil {
		return outcomes, nil
	}
	if whole := map[deck.Kind]*deck.Domain{deck.PlayingCards: deck.WithJokers, deck.Tarot: deck.FullTarot}[d.Kind()]; whole != nil {
		if outcomes, other := whole.Parse(text); other == nil {
			return outcomes, nil
		}
	}
	// A table of rolls from 1 to 13 may be read by rank.
	if cards, other := deck.Standard.Parse(text); other == nil && d.ReadsRanks() {
		outcomes, _ = cards.In(d)
		return outcomes, nil
	}
	return outcomes, err
}

func badKey(err error, d *deck.Domain, at diag.Span) diag.Diagnostic {
	problem := diag.Errorf(diag.BadSetting, at, "%v", err)
	if d == deck.Standard {
		return problem.Hintf(`write "all", or cards as in a table's first column: "red", "hearts", "A-10", "Q♠"`)
	}
	return problem.Hintf("%s", d.Example())
}

// outcomesOf reads a key in the domain of a card, once.
func (m *matcher) outcomesOf(k *cardKey, s subject) deck.Outcomes {
	in := keyIn{k, s.outcomes.Domain()}
	outcomes, known := m.keys[in]
	if known || in.domain == nil {
		return outcomes
	}
	outcomes, err := parseKey(k.value, in.domain)
	// The key may be meant for the set's cards, and not for the rows of a table that a part repeats for, or the other way about.
	m.keys[in] = outcomes
	if err == nil {
		m.unread[k] = nil
	} else if _, tried := m.unread[k]; !tried {
		m.unread[k] = diag.List{badKey(err, in.domain, k.at)}
	}
	return outcomes
}
