package merge

import (
	"cmp"
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// absent is the index of a unit that a version lacks.
const absent = -1

const (
	// alikeInPlace and alikeElsewhere are the least likeness at which a unit is taken for a rewording of another.
	alikeInPlace   = 0.35
	alikeElsewhere = 0.7
	// sameKeyBonus is added to the likeness of two rows that start with the same cell.
	sameKeyBonus = 0.35
	// mostComparisons bounds the search for rewordings. Past it, a unit is compared only with those near its place.
	mostComparisons = 250_000
	fewestCompared  = 8
)

// side is one version, and how it came from the base.
type side struct {
	part
	// partner indexes this side's units by the base's, and origin the base's by this side's. Either may be absent.
	partner, origin []int
	// stays marks the base's units that are neither moved nor removed.
	stays []bool
}

// align pairs the units of the base with those of a version, from the surest pairs to the least sure.
func align(base, version part) *side {
	s := &side{
		part:    version,
		partner: slices.Repeat([]int{absent}, len(base.units)),
		origin:  slices.Repeat([]int{absent}, len(version.units)),
	}
	s.pairUnique(base.units, func(u *unit) string { return u.name })
	s.pairUnique(base.units, (*unit).content)
	s.pairRepeated(base.units)
	s.pairAlike(base.units)
	s.pairUnique(base.units, (*unit).rowKey)
	s.rejoinSplit(base.units)
	s.pairRewritten(base.units)
	s.stays = make([]bool, len(base.units))
	for _, i := range s.inOrder() {
		s.stays[i] = true
	}
	return s
}

func (s *side) pair(was, now int) { s.partner[was], s.origin[now] = now, was }

// pairUnique pairs the units whose key occurs once in each version, wherever they stand. This is patience diff's start.
func (s *side) pairUnique(base []unit, keyOf func(*unit) string) {
	index := func(units []unit) map[string]int {
		places := map[string]int{}
		for i := range units {
			key := keyOf(&units[i])
			if _, isRepeated := places[key]; isRepeated || key == "" {
				places[key] = absent
			} else {
				places[key] = i
			}
		}
		return places
	}
	later := index(s.units)
	for key, was := range index(base) {
		now, found := later[key]
		if found && was != absent && now != absent && s.partner[was] == absent && s.origin[now] == absent {
			s.pair(was, now)
		}
	}
}

// inOrder returns the longest run of paired units of the base that are still in their order. The others have moved.
func (s *side) inOrder() []int {
	// ends[n] is the unit that ends the best run of n+1 so far, and previous leads back through each run.
	var ends []int
	previous := make([]int, len(s.partner))
	for was, now := range s.partner {
		if now == absent {
			continue
		}
		length, _ := slices.BinarySearchFunc(ends, now, func(end, now int) int { return s.partner[end] - now })
		previous[was] = absent
		if length > 0 {
			previous[was] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, was)
		}
		ends[length] = was
	}
	for n := len(ends) - 1; n > 0; n-- {
		ends[n-1] = previous[ends[n]]
	}
	return ends
}

// stretch is the unpaired units of the base and of the side that lie between two that are in order.
type stretch struct{ was, now []int }

func (s *side) stretches() (all []stretch) {
	unpaired := func(pairs []int, from, to int) (indexes []int) {
		for i := from; i < to; i++ {
			if pairs[i] == absent {
				indexes = append(indexes, i)
			}
		}
		return indexes
	}
	was, now := 0, 0
	for _, anchor := range append(s.inOrder(), len(s.partner)) {
		end := len(s.origin)
		if anchor < len(s.partner) {
			end = s.partner[anchor]
		}
		all = append(all, stretch{unpaired(s.partner, was, anchor), unpaired(s.origin, now, end)})
		was, now = anchor+1, end+1
	}
	return all
}

// pairRepeated pairs equal units that occur more than once, by their order within a stretch.
func (s *side) pairRepeated(base []unit) {
	contents := func(units []unit, indexes []int) (all []string) {
		for _, i := range indexes {
			all = append(all, units[i].content())
		}
		return all
	}
	for _, between := range s.stretches() {
		if between.was == nil || between.now == nil {
			continue
		}
		for was, now := range matches(contents(base, between.was), contents(s.units, between.now)) {
			if now != absent {
				s.pair(between.was[was], between.now[now])
			}
		}
	}
}

// matches tells where each of some strings stands in a later list, or that it is absent.
func matches(earlier, later []string) []int {
	places := slices.Repeat([]int{absent}, len(earlier))
	was, now := 0, 0
	for _, change := range append(lcs.DiffLines(earlier, later), lcs.Diff{Start: len(earlier)}) {
		for ; was < change.Start; was, now = was+1, now+1 {
			places[was] = now
		}
		was, now = change.End, change.ReplEnd
	}
	return places
}

// leftover is a unit that has no equal in the other version.
type leftover struct {
	*unit
	index, stretch int
	bag            bag
}

// pairAlike pairs reworded units by the words that they share, the most alike first.
func (s *side) pairAlike(base []unit) {
	var earlier, later []leftover
	for n, between := range s.stretches() {
		for _, i := range between.was {
			earlier = append(earlier, leftover{&base[i], i, n, bagOf(base[i].content())})
		}
		for _, i := range between.now {
			later = append(later, leftover{&s.units[i], i, n, bagOf(s.units[i].content())})
		}
	}
	type candidate struct {
		was, now int
		score    float64
	}
	var candidates []candidate
	for n, was := range earlier {
		reach := max(mostComparisons/len(earlier), fewestCompared)
		middle := n * len(later) / len(earlier)
		for _, now := range later[max(middle-reach, 0):min(middle+reach, len(later))] {
			if score := scoreOf(was, now); score > 0 {
				candidates = append(candidates, candidate{was.index, now.index, score})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	for _, c := range candidates {
		if s.partner[c.was] == absent && s.origin[c.now] == absent {
			s.pair(c.was, c.now)
		}
	}
}

// scoreOf is how surely one unit is a rewording of another, or 0 if it is not one.
func scoreOf(was, now leftover) float64 {
	if !mayPair(was.unit, now.unit) {
		return 0
	}
	score := was.bag.likeness(now.bag)
	if was.isRow() && was.cells[0].value == now.cells[0].value {
		score += sameKeyBonus
	}
	// Of two that are as alike, the one that has not moved is the likelier.
	const inPlaceBonus = 0.1
	switch {
	case was.stretch == now.stretch && score >= alikeInPlace:
		return score + inPlaceBonus
	case score >= alikeElsewhere:
		return score
	}
	return 0
}

// mayPair rules out units that cannot be versions of each other. A row is the same row while it keeps either its
// first cell or all its others. So one that takes the place of a removed row is not mistaken for it.
func mayPair(was, now *unit) bool {
	switch {
	case was.kind != now.kind:
		return false
	case was.name != "" && now.name != "":
		return was.name == now.name
	case was.kind != bodyRow:
		return true
	}
	old, present := was.values(), now.values()
	keepsAll := !slices.ContainsFunc(old, func(value string) bool { return !slices.Contains(present, value) })
	return old[0] == present[0] || slices.Equal(old[1:], present[1:]) || keepsAll
}

// pairRewritten pairs units that share no words, where as many took the place of as many.
func (s *side) pairRewritten(base []unit) {
	for _, between := range s.stretches() {
		if len(between.was) != len(between.now) {
			continue
		}
		for n, was := range between.was {
			if now := between.now[n]; mayPair(&base[was], &s.units[now]) {
				s.pair(was, now)
			}
		}
	}
}

// rejoinSplit makes one unit again of a paragraph that the side has split, so that all of it is asked about at once.
func (s *side) rejoinSplit(base []unit) {
	var units []unit
	var origin []int
	for now, u := range s.units {
		units = append(units, u)
		origin = append(origin, s.origin[now])
		for last := len(units) - 1; last > 0 && isSplit(base, units[last-1:], origin[last-1:]); last-- {
			units[last-1].text += units[last].gap + units[last].text
			origin[last-1] = max(origin[last-1], origin[last])
			units, origin = units[:last], origin[:last]
		}
	}
	s.units, s.origin = units, origin
	for now, was := range origin {
		if was != absent {
			s.partner[was] = now
		}
	}
}

// isSplit reports whether, of two neighbours, one is paired and the other is made of words that the first has lost.
func isSplit(base, two []unit, origins []int) bool {
	paired, added := 0, 1
	if origins[0] == absent {
		paired, added = 1, 0
	}
	if origins[paired] == absent || origins[added] != absent || two[0].kind != block || two[1].kind != block {
		return false
	}
	lost := bagOf(base[origins[paired]].text).without(bagOf(two[paired].text))
	return bagOf(two[added].text).isWithin(lost)
}
