package deck

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/names"
)

// A tarot deck is the 22 major arcana, in the order of Waite's, and then four suits of 14.
const (
	majors    = 22
	suitSize  = 14
	lastTarot = majors + 4*suitSize - 1
)

// The tarot deck, and its two parts, which many games use alone.
var (
	FullTarot   = &Domain{Tarot, "the 78 tarot cards", runs{{0, lastTarot}}, tarot{}}
	MajorArcana = &Domain{Tarot, "the 22 major arcana", runs{{0, majors - 1}}, tarot{majorsOnly: true}}
	MinorArcana = &Domain{Tarot, "the 56 minor arcana", runs{{majors, lastTarot}}, tarot{}}
)

var (
	majorNames = [majors]string{
		"The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor", "The Hierophant", "The Lovers", "The Chariot",
		"Strength", "The Hermit", "Wheel of Fortune", "Justice", "The Hanged Man", "Death", "Temperance", "The Devil",
		"The Tower", "The Star", "The Moon", "The Sun", "Judgement", "The World",
	}
	// majorWords has the words that tell each of the major arcana, in any of the common decks.
	majorWords = [majors]string{
		"fool", "magician magus", "priestess popess", "empress", "emperor", "hierophant pope", "lovers lover", "chariot",
		"strength fortitude", "hermit", "wheel fortune", "justice", "hanged hangman", "death", "temperance", "devil",
		"tower", "star", "moon", "sun", "judgement judgment", "world universe",
	}
	numerals = [majors]string{
		"0", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV", "XVI", "XVII", "XVIII", "XIX", "XX", "XXI",
	}
	tarotSuits     = [4]string{"wands", "cups", "swords", "pentacles"}
	tarotSuitWords = [4]string{"wand rod stave staff baton", "cup chalice", "sword", "pentacle coin disk disc"}
	tarotRanks     = [suitSize]string{"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Page", "Knight", "Queen", "King"}
)

func tarotIndex(n int) Index {
	if n < majors {
		return Index{numerals[n], "major", "major"}
	}
	suit := tarotSuits[(n-majors)/suitSize]
	return Index{tarotRanks[(n-majors)%suitSize], suit, suit}
}

// tarot reads a bare number as a rank of the suits, unless the deck has none.
type tarot struct{ majorsOnly bool }

func (t tarot) parse(text string) (set runs, _ error) {
	// In "Page, Knight or King of Cups" the last suit serves the ranks before it.
	var suits []int
	for _, words := range slices.Backward(splitKey(text)) {
		words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains([]string{"the", "high", "man", "arcana"}, word) })
		entry, isMajor, err := t.parseMajors(words)
		if isMajor {
			suits = nil
		} else {
			entry, suits, err = parseMinors(words, suits)
		}
		if err != nil {
			return nil, err
		}
		set = set.union(entry)
	}
	return set, nil
}

func wordIndex(lists []string, word string) int {
	return slices.IndexFunc(lists, func(list string) bool {
		return strings.Contains(list, word) && slices.Contains(strings.Fields(list), word)
	})
}

// parseMajors takes a name over a number beside it, since decks number Strength and Justice differently.
func (t tarot) parseMajors(words []string) (_ runs, isMajor bool, _ error) {
	var named, numbered []int
	unknown := ""
	for _, word := range words {
		number, err := strconv.Atoi(word)
		numeral := slices.Index(numerals[:], strings.ToUpper(word))
		switch name := wordIndex(majorWords[:], word); {
		case name >= 0:
			named, isMajor = append(named, name), true
		case numeral >= 0:
			numbered, isMajor = append(numbered, numeral), true
		case err == nil && number < majors:
			numbered, isMajor = append(numbered, number), isMajor || t.majorsOnly
		case word == "major" || word == "majors" || word == "trump" || word == "trumps":
			isMajor = true
		case word != "-":
			unknown = word
		}
	}
	if len(named) == 0 {
		named = numbered
	}
	named = slices.Compact(named)
	switch {
	case !isMajor:
		return nil, false, nil
	case unknown != "":
		return nil, true, fmt.Errorf("%q is none of the major arcana", unknown)
	case len(named) == 0:
		return MajorArcana.all, true, nil
	case len(named) == 1:
		return one(named[0]), true, nil
	case len(named) > 2 || !slices.Contains(words, "-"):
		return nil, true, errors.New("put commas between the cards")
	case named[0] > named[1]:
		return nil, true, fmt.Errorf("a band runs upward, as in %s–%s", numerals[named[1]], numerals[named[0]])
	}
	return runs{{named[0], named[1]}}, true, nil
}

// parseMinors reads ranks and suits. It returns the suits that bare ranks before these would share.
func parseMinors(words []string, shared []int) (set runs, suits []int, _ error) {
	var ranks runs
	last, inBand, whole := -1, false, false
	for _, word := range words {
		switch rank, suit := tarotRank(word), wordIndex(tarotSuitWords[:], strings.TrimSuffix(word, "s")); {
		case word == "-":
			inBand = last >= 0
		case rank >= 0 && inBand && rank < last:
			return nil, nil, fmt.Errorf("a band runs upward, as in %s–%s", tarotRanks[rank], tarotRanks[last])
		case rank >= 0 && inBand:
			ranks, inBand = ranks.union(runs{{last, rank}}), false
		case rank >= 0:
			ranks, last = ranks.union(one(rank)), rank
		case suit >= 0:
			suits, inBand = append(suits, suit), false
		case word == "court" || word == "courts" || word == "face" || word == "faces":
			ranks = ranks.union(runs{{10, suitSize - 1}})
		case word == "minor" || word == "minors":
			whole = true
		default:
			return nil, nil, fmt.Errorf("%q is no tarot card, rank or suit", word)
		}
	}
	switch {
	case inBand:
		return nil, nil, errors.New("the band has no end")
	case ranks == nil && suits == nil && !whole:
		return nil, nil, errors.New("it names no card")
	case suits == nil && ranks != nil:
		suits = shared
	}
	shared = suits
	if ranks == nil {
		ranks, shared = runs{{0, suitSize - 1}}, nil
	}
	for suit := range tarotSuits {
		if suits == nil || slices.Contains(suits, suit) {
			set = set.union(ranks.shifted(majors + suit*suitSize))
		}
	}
	return set, shared, nil
}

// tarotRank counts from 0 for the ace. It is -1 for a word that is no rank.
func tarotRank(word string) int {
	switch strings.TrimSuffix(word, "s") {
	case "page", "knave", "princes":
		return 10
	case "knight":
		return 11
	case "queen", "q":
		return 12
	case "king", "k":
		return 13
	}
	if rank := rankNamed(word); rank <= 10 {
		return int(rank) - 1
	}
	return -1
}

func (tarot) key(set runs) string {
	if slices.Equal(set, FullTarot.all) {
		return "any"
	}
	var parts []string
	for _, s := range set.intersect(MajorArcana.all) {
		switch s.high - s.low {
		case 0:
			parts = append(parts, majorNames[s.low])
		case majors - 1:
			parts = append(parts, "major")
		default:
			parts = append(parts, numerals[s.low]+"–"+numerals[s.high])
		}
	}
	var ranks [4]runs
	alike := true
	for suit := range ranks {
		ranks[suit] = set.shifted(-majors - suit*suitSize).intersect(runs{{0, suitSize - 1}})
		alike = alike && slices.Equal(ranks[suit], ranks[0])
	}
	if alike {
		return strings.Join(append(parts, rankBands(ranks[0], "minor", "")...), ", ")
	}
	for suit, name := range tarotSuits {
		parts = append(parts, rankBands(ranks[suit], names.Capitalised(name), " of "+names.Capitalised(name))...)
	}
	return strings.Join(parts, ", ")
}

func rankBands(ranks runs, whole, suffix string) (parts []string) {
	for _, s := range ranks {
		switch s.high - s.low {
		case 0:
			parts = append(parts, tarotRanks[s.low]+suffix)
		case suitSize - 1:
			parts = append(parts, whole)
		default:
			parts = append(parts, tarotRanks[s.low]+"–"+tarotRanks[s.high]+suffix)
		}
	}
	return parts
}

func (t tarot) describe(set runs) string {
	key := t.key(set)
	if key == "major" || key == "minor" {
		return "the " + key + " arcana"
	}
	return key
}

// show keeps the designer's words, since decks name their cards differently.
func (tarot) show(typed string, _ runs) string { return strings.ReplaceAll(typed, "-", "–") }

func (tarot) example() string {
	return "a key is a card, a band, a rank or a suit: The Tower, XVI, I–V, 3 of cups, knights, cups, major"
}
