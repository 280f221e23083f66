package editor

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/merge"
	"zinedeck/cmd/zinedeck/internal/prose"
)

var writerRounds = flag.Int("writer-rounds", 120, "how many seeds the two writers try")

// piece is a paragraph or a row. Its last word is in no other piece, and in no other wording of this one.
type piece struct {
	id    int
	words string
}

func (p piece) mark() string { return p.words[strings.LastIndexByte(p.words, ' ')+1:] }

// manuscript is a kind of file that pieces are written in.
type manuscript struct {
	file, top, between string
	// row is the format of a piece's key and words. It is "" for paragraphs.
	row     string
	editors []draft.Scope
}

var manuscripts = []manuscript{
	{file: "chapters/story.md", top: "# Story\n\n", between: "\n\n", editors: []draft.Scope{draft.Part, draft.Chapter, draft.File}},
	{file: "tables/finds.md", top: "| Find | Text |\n|---|---|\n", between: "\n", row: "| %s | %s |", editors: []draft.Scope{draft.Part, draft.Table, draft.File}},
	{file: "tables/loot.csv", top: "Loot,Text\n", between: "\n", row: "%s,%s", editors: []draft.Scope{draft.Part, draft.Table, draft.File}},
}

func keyOf(p piece) string { return fmt.Sprint("Thing ", p.id) }

func (m manuscript) spell(pieces []piece) string {
	var all []string
	for _, p := range pieces {
		if m.row == "" {
			all = append(all, p.words)
		} else {
			all = append(all, fmt.Sprintf(m.row, keyOf(p), p.words))
		}
	}
	return strings.Join(all, m.between)
}

func (m manuscript) text(pieces []piece) string { return m.top + m.spell(pieces) + "\n" }

// author makes pieces up from few words, so that they are often alike.
type author struct {
	*rand.Rand
	made int
}

func (a *author) word() string {
	words := strings.Fields("the a of rain mill queen draws every card slowly under bridge lantern and two players eat soup at night")
	return words[a.IntN(len(words))]
}

func (a *author) piece() piece {
	words := make([]string, 3+a.IntN(6))
	for i := range words {
		words[i] = a.word()
	}
	a.made++
	return piece{a.made, fmt.Sprintf("So %s w%dx", strings.Join(words, " "), a.made)}
}

// reword changes a word or two, and now and then all of them.
func (a *author) reword(p piece) piece {
	fresh := a.piece()
	if a.IntN(5) == 0 {
		return piece{p.id, fresh.words}
	}
	words := strings.Fields(p.words)
	words[1+a.IntN(len(words)-2)] = a.word()
	words[len(words)-1] = fresh.mark()
	return piece{p.id, strings.Join(words, " ")}
}

// revise inserts, deletes, moves and rewords. It leaves at least the given number of pieces.
func (a *author) revise(pieces []piece, fewest int) []piece {
	pieces = slices.Clone(pieces)
	for range 1 + a.IntN(4) {
		if len(pieces) == 0 || a.IntN(4) == 0 {
			pieces = slices.Insert(pieces, a.IntN(len(pieces)+1), a.piece())
			continue
		}
		at := a.IntN(len(pieces))
		switch chosen, deed := pieces[at], a.IntN(4); {
		case deed == 0 && len(pieces) > fewest:
			pieces = slices.Delete(pieces, at, at+1)
		case deed == 1:
			pieces = slices.Delete(pieces, at, at+1)
			pieces = slices.Insert(pieces, a.IntN(len(pieces)+1), chosen)
		default:
			pieces[at] = a.reword(chosen)
		}
	}
	return pieces
}

// write opens one of the editors, and returns what was typed in it, with the pieces that the file would then have.
func (a *author) write(s *server, m manuscript, base []piece) (typed, []piece) {
	at, chosen := draft.Place{File: m.file, Scope: m.editors[a.IntN(len(m.editors))]}, a.IntN(len(base))
	if at.Scope == draft.Part {
		at.Line, at.Column = 1+strings.Count(m.top+strings.Repeat(m.between, chosen), "\n"), 1
	}
	o := do[opened](s, "open", at)
	t, pieces := typed{Place: at, Base: o.Base, Rows: o.Form.Rows}, a.revise(base, 1)
	switch {
	case at.Scope == draft.File:
		t.Rows[0].Cells[0] = strings.TrimSuffix(m.text(pieces), "\n")
	case at.Scope == draft.Chapter:
		// The settings and the title come first.
		const above = 2
		t.Rows = slices.Clone(t.Rows[:above])
		for _, p := range pieces {
			row := draft.Row{Was: draft.Added, Block: &prose.Block{Kind: prose.Paragraph, Words: m.spell([]piece{p})}}
			if was := indexOf(base, p.id); was >= 0 {
				row.Was = above + was
			}
			t.Rows = append(t.Rows, row)
		}
	case at.Scope == draft.Table:
		t.Rows = t.Rows[:1]
		for _, p := range pieces {
			row := draft.Row{Was: draft.Added, Cells: []string{keyOf(p), p.words}}
			if was := indexOf(base, p.id); was >= 0 {
				row.Was = 1 + was
			}
			t.Rows = append(t.Rows, row)
		}
	case m.row == "":
		own := a.revise(base[chosen:chosen+1], 0)
		t.Rows[0].Cells[0], pieces = m.spell(own), slices.Concat(base[:chosen], own, base[chosen+1:])
	default:
		pieces = slices.Clone(base)
		pieces[chosen] = a.reword(base[chosen])
		t.Rows[0].Cells[1] = pieces[chosen].words
	}
	return t, pieces
}

func indexOf(pieces []piece, id int) int {
	return slices.IndexFunc(pieces, func(p piece) bool { return p.id == id })
}

// saveAnswering saves, with any clashes answered as choose says. It returns those that were asked.
func (s *server) saveAnswering(t *typed, choose func() merge.Choice) []clash {
	s.Helper()
	status, body := s.send(http.MethodPost, "/edit/save", encoded(s, t), nil)
	if status == http.StatusOK {
		return nil
	}
	var r refusal
	must(s, json.Unmarshal(body, &r))
	equal(s, r.Message, status, http.StatusConflict)
	t.Answers.Version = r.Question.Version
	for range r.Question.Clashes {
		t.Answers.Choices = append(t.Answers.Choices, choose())
	}
	do[history](s, "save", t)
	return r.Question.Clashes
}

func wordsOf(cells [][]merge.Span) string {
	var texts []string
	for _, spans := range cells {
		text := ""
		for _, span := range spans {
			text += span.Text
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, " | ")
}

// round is two writers' versions of one file, and what came of saving both.
type round struct {
	manuscript
	base, mine, theirs []piece
	clashes            []clash
	choices            []merge.Choice
	result             string
}

// hasTouched reports whether a writer reworded or deleted a piece of the base.
func hasTouched(pieces []piece, old piece) bool { return !slices.Contains(pieces, old) }

// fault tells the first thing that is wrong with the result, or is "".
func (r round) fault() string {
	for i, c := range r.clashes {
		was := slices.IndexFunc(r.base, func(p piece) bool { return slices.Contains(c.Base, p.words) })
		if was < 0 || !hasTouched(r.mine, r.base[was]) || !hasTouched(r.theirs, r.base[was]) {
			return fmt.Sprintf("clash %d is not about a piece that both changed", i)
		}
	}
	for _, p := range slices.Concat(r.base, r.mine, r.theirs) {
		got, isOld := strings.Count(r.result, p.mark()), slices.Contains(r.base, p)
		want := 1
		if isOld && (hasTouched(r.mine, p) || hasTouched(r.theirs, p)) || !isOld && r.hasLost(p) {
			want = 0
		}
		if got != want || want == 1 && !strings.Contains(r.result, p.words) {
			return fmt.Sprintf("%q is there %d times, not %d", p.words, got, want)
		}
		// A paragraph typed in the place of a deleted one is that one reworded, for all that the text can tell.
		own := r.mine
		if !slices.Contains(own, p) {
			own = r.theirs
		}
		isShared := slices.ContainsFunc(r.base, func(old piece) bool {
			isIt := old.id == p.id || r.row == "" && hasTouched(own, old)
			return isIt && hasTouched(r.mine, old) && hasTouched(r.theirs, old)
		})
		if !isOld && want == 0 && !isShared {
			return fmt.Sprintf("%q was lost, and only one writer touched it", p.words)
		}
	}
	return r.faultOfShape()
}

// hasLost reports whether some words were shown in a clash, and chosen against.
func (r round) hasLost(p piece) bool {
	for i, c := range r.clashes {
		loser := map[merge.Choice][][]merge.Span{merge.Mine: c.Theirs, merge.Theirs: c.Mine}[r.choices[i]]
		if strings.Contains(wordsOf(loser), p.mark()) {
			return true
		}
	}
	return false
}

// faultOfShape finds paragraphs that have run together, and a table that has come apart or has a key twice.
func (r round) faultOfShape() string {
	body, hasTop := strings.CutPrefix(r.result+"\n", r.top)
	body = strings.TrimRight(body, "\n")
	isMisshapen := func(one string) bool { return one == "" || strings.Contains(one, "\n") }
	if !hasTop || body != "" && slices.ContainsFunc(strings.Split(body, r.between), isMisshapen) {
		return "the top or the blank lines are wrong"
	}
	for _, p := range slices.Concat(r.mine, r.theirs) {
		if strings.Count(body, keyOf(p)+",")+strings.Count(body, keyOf(p)+" |") > 1 {
			return keyOf(p) + " has two rows"
		}
	}
	return ""
}

func TestTwoWritersLoseNothingThatOnlyOneTouched(t *testing.T) {
	files := map[string]string{"game/zine.toml": "title = \"Sample\"\n"}
	for _, m := range manuscripts {
		files["game/"+m.file] = m.text([]piece{{1, "Words"}})
	}
	s, asked := newServer(t, files), 0
	for seed := range *writerRounds {
		a := &author{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		r := round{manuscript: manuscripts[seed%len(manuscripts)]}
		for range 2 + a.IntN(5) {
			r.base = append(r.base, a.piece())
		}
		s.write(r.file, r.text(r.base))
		var mine, theirs typed
		mine, r.mine = a.write(s, r.manuscript, r.base)
		theirs, r.theirs = a.write(s, r.manuscript, r.base)
		do[history](s, "save", theirs)
		r.clashes = s.saveAnswering(&mine, func() merge.Choice { return []merge.Choice{merge.Mine, merge.Theirs, merge.Both}[a.IntN(3)] })
		r.choices, r.result = mine.Answers.Choices, s.file(r.file)
		if fault := r.fault(); fault != "" {
			t.Errorf("seed %d: %s\nbase:\n%s\nmine:\n%s\ntheirs:\n%s\nwith %v:\n%s", seed, fault, r.text(r.base), r.text(r.mine), r.text(r.theirs), r.choices, r.result)
		}
		asked += len(r.clashes)
	}
	t.Logf("%d clashes", asked)
	if asked < *writerRounds/10 {
		t.Errorf("only %d clashes were asked about", asked)
	}
}
