package flow

import (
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

func randomDraft(r *rand.Rand) draft {
	kinds := strings.Fields("gather every windfall before the wasps notice a sweet one underfoot in October")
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

// cut takes n words from the end of the prose that ends on a line, as a designer would.
func (d draft) cut(line, n int) draft {
	d = slices.Clone(d)
	for i := line - 1; i >= 0 && n > 0; i-- {
		mark, text, found := strings.Cut(d[i], "p ")
		if !found || len(mark) > 2 {
			continue
		}
		words := strings.Fields("p " + text)
		taken := min(n, len(words))
		if d[i], n = mark+strings.Join(words[:len(words)-taken], " "), n-taken; taken == len(words) {
			d[i] = ""
		}
	}
	return d
}

func TestCuttingWhatTheBudgetAsksClearsItAndIsNearTheLeast(t *testing.T) {
	asks := regexp.MustCompile(`^cut (\d+) words? from the prose on lines? (?:\d+ to )?(\d+)`)
	const twoLines = 28 // words
	tried := 0
	for seed := range uint64(80) {
		r := rand.New(rand.NewPCG(seed, 1))
		d, p := randomDraft(r), project{format: 1 + int(seed%2)}
		if seed%4 == 3 {
			p.settings = "[text]\ncolumns = 2"
		}
		lay := func(d draft) (result, diag.List) {
			p.chapters = []string{strings.Join(d, "\n")}
			laid := p.layout(t)
			return laid, slices.DeleteFunc(laid.problems, func(d diag.Diagnostic) bool { return d.Code != "over-budget" })
		}
		free, _ := lay(d)
		p.budgets = []int{max(free.Written-1-r.IntN(5)/4, 1)}
		_, over := lay(d)
		enough, tooFew := d, d
		for _, problem := range over {
			asked := asks.FindStringSubmatch(problem.Hints[0])
			if asked == nil {
				if _, left := lay(d.cut(len(d), 1<<20)); len(left) == 0 && strings.Contains(problem.Hints[0], "cannot help") {
					t.Errorf("seed %d: cutting prose does help", seed)
				}
				enough = nil
				break
			}
			words, _ := strconv.Atoi(asked[1])
			line, _ := strconv.Atoi(asked[2])
			enough, tooFew = enough.cut(line, words), tooFew.cut(line, words-twoLines)
		}
		if len(over) == 0 || enough == nil {
			continue
		}
		tried++
		if _, left := lay(enough); len(left) > 0 {
			t.Errorf("seed %d: after following %q there is still %v", seed, over[0].Hints, left)
		}
		if _, left := lay(tooFew); len(left) == 0 {
			t.Errorf("seed %d: two lines less than %q would do", seed, over[0].Hints)
		}
	}
	if tried < 30 {
		t.Errorf("only %d chapters were over, with prose to cut", tried)
	}
}

func TestTheBudgetSaysWhenCuttingProseCannotHelp(t *testing.T) {
	r := project{chapters: []string{"Some words.\n\n" + strings.Repeat("![[ranks]]\n\n", 3)}, budgets: []int{1}}.layout(t)
	if r.wantCodes(t, "over-budget"); r.Overflows[0].Words != 0 || !strings.Contains(fmt.Sprint(r.problems[0].Hints), "cutting prose cannot help") {
		t.Errorf("got %v %v", r.problems, r.problems[0].Hints)
	}
}
