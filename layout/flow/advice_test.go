package flow

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/diag"
)

// draft is a chapter as lines of Markdown. Those of prose start with "p", "- p" or "> p".
type draft []string

const orchard = "gather every windfall before the wasps notice a sweet one underfoot in October"

func randomDraft(r *rand.Rand) draft {
	kinds := strings.Fields(orchard)
	sentence := func(n int) string {
		words := []string{"p"}
		for range n {
			words = append(words, kinds[r.IntN(len(kinds))])
		}
		return strings.Join(words, " ")
	}
	d := draft{"# Title", ""}
	for range 5 + r.IntN(9) {
		d = append(d, [][]string{
			{sentence(10 + r.IntN(60))}, {sentence(30 + r.IntN(200))}, {sentence(5 + r.IntN(90))}, {"> " + sentence(30)},
			{"- " + sentence(12), "- " + sentence(25)}, {"## Heading", "", sentence(40)},
			{"![[ranks]]"}, {"![[suits]]"}, {"![[200x120.svg]]"}, {`\page`, "", sentence(20)},
		}[r.IntN(10)]...)
		d = append(d, "")
	}
	return d
}

// wordsOn returns the mark and the words of a line of prose. Any other line has no words.
func (d draft) wordsOn(i int) (mark string, words []string) {
	mark, text, found := strings.Cut(d[i], "p ")
	if !found || len(mark) > 2 {
		return "", nil
	}
	return mark, strings.Fields("p " + text)
}

// words counts those of the prose from one line to another, counted from 1.
func (d draft) words(from, to int) (count int) {
	for i := from - 1; i < to; i++ {
		_, words := d.wordsOn(i)
		count += len(words)
	}
	return count
}

// cut takes n words out of the prose, after skipping some from the start of a line.
func (d draft) cut(line, skip, n int) draft {
	d = slices.Clone(d)
	for i := line - 1; i < len(d) && n > 0; i++ {
		mark, words := d.wordsOn(i)
		skipped := min(skip, len(words))
		taken := min(n, len(words)-skipped)
		skip -= skipped
		n -= taken
		switch left := slices.Delete(words, skipped, skipped+taken); {
		case taken == 0:
		case len(left) == 0:
			d[i] = ""
		default:
			d[i] = mark + strings.Join(left, " ")
		}
	}
	return d
}

// trialOf is a random draft, in each format and in one or two columns by turns, with about how many of its words fill a line.
func trialOf(seed uint64) (d draft, p project, r *rand.Rand, wordsALine int) {
	r = rand.New(rand.NewPCG(seed, 1))
	p, wordsALine = project{format: 1 + int(min(seed%4, 2))}, 12
	if seed%8 > 4 {
		p.settings, wordsALine = twoColumns, 6
	}
	return randomDraft(r), p, r, wordsALine
}

func (p project) with(t *testing.T, d draft) result {
	t.Helper()
	p.chapters = []string{strings.Join(d, "\n")}
	return p.layout(t)
}

func (r result) overBudget() diag.List {
	return slices.DeleteFunc(slices.Clone(r.problems), func(d diag.Diagnostic) bool { return d.Code != "over-budget" })
}

var asksForCut = regexp.MustCompile(`^cut (\d+) words? from the prose on lines? (\d+)(?: to (\d+))?`)

// askedCut is a hint's number of words, and its lines.
type askedCut struct{ words, from, to int }

// cutsAsked reads the hints of an error. It is nil if one says that no cut would do.
func cutsAsked(problem diag.Diagnostic) (cuts []askedCut) {
	for _, hint := range problem.Hints {
		if strings.Contains(hint, `\page`) {
			return nil
		}
		if match := asksForCut.FindStringSubmatch(hint); match != nil {
			cuts = append(cuts, cutOf(match))
		}
	}
	return cuts
}

// cutOf reads the numbers that a pattern has found in a hint.
func cutOf(match []string) askedCut {
	words, _ := strconv.Atoi(match[1])
	from, _ := strconv.Atoi(match[2])
	to, _ := strconv.Atoi(cmp.Or(match[3], match[2]))
	return askedCut{words, from, to}
}

// following makes each cut, less some words, at a share of the way through its lines.
func (d draft) following(cuts []askedCut, less int, share float64) draft {
	for _, c := range cuts {
		words := max(c.words-less, 0)
		d = d.cut(c.from, int(share*float64(d.words(c.from, c.to)-words)), words)
	}
	return d
}

func TestTheCutIsEnoughWhereverItIsMadeAndIsNearTheLeast(t *testing.T) {
	t.Parallel()
	tried, tooFew, tooMany := 0, 0, 0
	for seed := range uint64(*seeds / 2) {
		d, p, r, wordsALine := trialOf(seed)
		p.budgets = []int{max(p.with(t, d).Written-1, 1)}
		over := p.with(t, d).overBudget()
		if len(over) > 1 {
			t.Errorf("seed %d: one chapter has %d errors", seed, len(over))
		}
		if len(over) == 0 || cutsAsked(over[0]) == nil {
			continue
		}
		tried++
		cuts := cutsAsked(over[0])
		if len(p.with(t, d.following(cuts, 0, r.Float64())).overBudget()) > 0 {
			tooFew++
		}
		fails := func(share float64) bool {
			return len(p.with(t, d.following(cuts, 4*wordsALine, share)).overBudget()) > 0
		}
		if !slices.ContainsFunc([]float64{0, 1, 0.5, 0.25, 0.75, 0.1, 0.9, 0.4, 0.6}, fails) {
			tooMany++
		}
	}
	t.Logf("of %d cuts, %d were too few, and %d over four lines too many", tried, tooFew, tooMany)
	if tried < *seeds/6 || 20*tooFew > tried || 20*tooMany > tried {
		t.Error("too few cuts were tried, or over one in twenty is wrong")
	}
}

func TestTheRoomIsTrueToWithinTwoLines(t *testing.T) {
	t.Parallel()
	tried, tooMuch, tooLittle := 0, 0, 0
	for seed := range uint64(*seeds / 4) {
		d, p, _, _ := trialOf(seed)
		p.budgets = []int{p.with(t, d).Written}
		room := p.with(t, d).Room(0)
		// breaks reports whether so many more of the draft's own words are too many for some paragraph.
		breaks := func(count int) bool {
			more := strings.Fields(strings.Repeat(orchard+" ", count))[:count]
			for i := range d {
				if _, words := d.wordsOn(i); words != nil {
					longer := slices.Clone(d)
					longer[i] += " " + strings.Join(more, " ")
					if p.with(t, longer).Written > p.budgets[0] {
						return true
					}
				}
			}
			return false
		}
		const twoLines = 24
		if room == nil {
			continue
		}
		tried++
		if room.Words > twoLines && breaks(room.Words-twoLines) {
			tooMuch++
		}
		if !breaks(room.Words + twoLines) {
			tooLittle++
		}
	}
	t.Logf("of %d rooms, %d were too much, and %d too little", tried, tooMuch, tooLittle)
	if tried < *seeds/6 || 20*(tooMuch+tooLittle) > tried {
		t.Error("too few rooms were tried, or over one in twenty is wrong")
	}
}

func TestTheRoomIsThatOfTheTightestStretch(t *testing.T) {
	room := project{chapters: []string{"Short.\n\n\\page\n\n" + filler(350)}, budgets: []int{2}, format: 3}.layout(t).Room(0)
	if room.Words > 150 || room.From.Line != 5 || room.To.Line != 17 {
		t.Errorf("got %+v", room)
	}
	if room := layout(t, "No budget.").Room(0); room != nil {
		t.Errorf("a section with no budget has %+v", room)
	}
}

func TestTheCutLeavesRoomForTheChapterThatRunsOn(t *testing.T) {
	p := project{chapters: []string{filler(450), filler(450)}, budgets: []int{1, 1}, settings: runOn, format: 2}
	over := p.layout(t).overBudget()
	if len(over) != 1 {
		t.Fatalf("got %v", over)
	}
	if !strings.Contains(fmt.Sprint(over[0].Hints), `"c2" runs on from its last page`) {
		t.Errorf("no hint says why the cut is so large: %q", over[0].Hints)
	}
	words := strings.Fields(p.chapters[0])
	p.chapters[0] = ""
	for paragraph := range slices.Chunk(words[:len(words)-cutsAsked(over[0])[0].words], 50) {
		p.chapters[0] += strings.Join(paragraph, " ") + "\n\n"
	}
	p.layout(t).wantCodes(t)
}

func TestTheSmallerCutIsTrueAsItIsTold(t *testing.T) {
	t.Parallel()
	asksForLess := regexp.MustCompile(`^or only (\d+), from the end of the prose on lines? (\d+)(?: to (\d+))?`)
	tried := 0
	for seed := range uint64(*seeds / 2) {
		d, p, _, _ := trialOf(seed)
		p.budgets = []int{max(p.with(t, d).Written-1, 1)}
		for _, problem := range p.with(t, d).overBudget() {
			for _, hint := range problem.Hints {
				match := asksForLess.FindStringSubmatch(hint)
				if match == nil {
					continue
				}
				tried++
				if len(p.with(t, d.following([]askedCut{cutOf(match)}, 0, 1)).overBudget()) > 0 {
					t.Errorf("seed %d: not enough: %s", seed, hint)
				}
			}
		}
	}
	if tried == 0 {
		t.Error("no smaller cut was offered")
	}
}

func TestOneChapterTooLongIsOneErrorThatNamesPagesToSpare(t *testing.T) {
	r := project{chapters: []string{filler(1300), "Short.", "Short."}, budgets: []int{2, 2, 1}, format: 3}.layout(t)
	r.wantCodes(t, "over-budget")
	if hints := r.problems[0].Hints; !strings.HasSuffix(hints[len(hints)-1], `"c2" has one to spare`) {
		t.Errorf("got %q", hints)
	}
	if more := r.CheckTotal(1, 4, diag.Span{}); len(more) > 0 {
		t.Errorf("the same fault is reported again: %v", more)
	}
	if len(r.CheckTotal(1, 3, diag.Span{})) == 0 {
		t.Error("a total that the cut would not mend is not reported")
	}
}

func TestTheBudgetSaysWhenCuttingProseCannotHelp(t *testing.T) {
	r := project{chapters: []string{"Some words.\n\n" + strings.Repeat("![[ranks]]\n\n", 3)}, budgets: []int{1}}.layout(t)
	r.wantCodes(t, "over-budget")
	if r.Overflows[0].Words != 0 || !strings.Contains(fmt.Sprint(r.problems[0].Hints), "cutting prose cannot help") {
		t.Errorf("got %v %v", r.problems, r.problems[0].Hints)
	}
}
