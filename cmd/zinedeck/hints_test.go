package main

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A mending follows a hint: it takes a file's lines, the index of the one at fault, and the text that the hint proposes.
type mending func(lines []string, at int, text string) []string

func rewriteLine(lines []string, at int, text string) []string {
	return slices.Replace(lines, at, at+1, text)
}
func addAtTop(lines []string, _ int, text string) []string  { return slices.Insert(lines, 0, text) }
func addAtFoot(lines []string, _ int, text string) []string { return append(lines, text) }
func addFrontMatter(lines []string, _ int, text string) []string {
	return slices.Insert(lines, 0, "---", text, "---")
}
func addToFrontMatter(lines []string, _ int, text string) []string {
	return slices.Insert(lines, 1, text)
}
func endLine(lines []string, at int, text string) []string {
	return rewriteLine(lines, at, lines[at]+" "+text)
}
func moveToTop(lines []string, at int, _ string) []string {
	line := lines[at]
	return addAtTop(slices.Delete(lines, at, at+1), 0, line)
}
func addUnder(heading string) mending {
	return func(lines []string, _ int, text string) []string { return append(lines, heading, text) }
}
func inPlaceOf(old string) mending {
	return func(lines []string, at int, text string) []string {
		return rewriteLine(lines, at, strings.Replace(lines[at], old, text, 1))
	}
}

// hintCase is a faulty file, a pattern that finds the proposed text in its first message, and what a designer would do with it.
type hintCase struct {
	file, text, proposes string
	mend                 mending
	// in names the file to mend, if it is not the faulty one.
	in string
}

func hintCases() []hintCase {
	const (
		head    = "format = 2\ntitle = \"T\"\n"
		foot    = "\n[budget]\nmin = 1\n"
		written = `^write (.+ = .+)$`
		meant   = `did you mean "(.+)"\?`
		example = `as in ("[^"]+")`
		card    = "size = \"poker\"\n[[front]]\ntext = \"Hi\"\n[sheet]\n"
	)
	top := func(line, proposes string, mend mending) hintCase {
		return hintCase{file: "zine.toml", text: head + line + foot, proposes: proposes, mend: mend}
	}
	under := func(lines, proposes string, mend mending) hintCase {
		return hintCase{file: "zine.toml", text: head + foot + lines, proposes: proposes, mend: mend}
	}
	chapter := func(text, proposes string, mend mending, in ...string) hintCase {
		return hintCase{file: "chapters/one.md", text: "# One\n\n" + text + "\n", proposes: proposes, mend: mend, in: strings.Join(in, "")}
	}
	part := func(text, proposes string, mend mending) hintCase {
		return hintCase{file: "cards/a.toml", text: "[[front]]\n" + text, proposes: proposes, mend: mend}
	}
	return []hintCase{
		under(`max = 20"`, written, rewriteLine),
		under(`max: 20`, written, rewriteLine),
		top(`author = Me`, written, rewriteLine),
		top(`author = Me"`, written, rewriteLine),
		top(`author: Me`, written, rewriteLine),
		top(`author: "Me"`, written, rewriteLine),
		top(`author = Jo "Dice" Bell`, written, rewriteLine),
		top(`author = "Jo "Dice" Bell"`, written, rewriteLine),
		top(`author = 'Jo O'Neil'`, written, rewriteLine),
		top(`rights = see C:\games`, written, rewriteLine),
		top(`bleed = 3mm`, written, rewriteLine),
		top(`bleed = "3,5mm"`, example, inPlaceOf(`"3,5mm"`)),
		top(`bleed = "wide"`, example, inPlaceOf(`"wide"`)),
		top(`bleed = 0.125`, example, inPlaceOf("0.125")),
		top(`trim = "5 by"`, example, inPlaceOf(`"5 by"`)),
		top(`date = "soon"`, example, inPlaceOf(`"soon"`)),
		top(`language = "the Queen's"`, `such as ("[^"]+")`, inPlaceOf(`"the Queen's"`)),
		top(`authr = "Me"`, meant, inPlaceOf("authr")),
		top(`theme = "dinner"`, meant, inPlaceOf("dinner")),
		under("[text]\nhyphenate = Yes", written, rewriteLine),
		under("[text]\nalign = \"even\"", `write ("[^"]+")`, inPlaceOf(`"even"`)),
		under("[styles.title]\nsize = \"xem\"", `write ("[^"]+")`, inPlaceOf(`"xem"`)),
		under("[colors]\naccent = \"#12\"", example, inPlaceOf(`"#12"`)),
		under("[colors]\naccent = \"cmyk(1)\"", example, inPlaceOf(`"cmyk(1)"`)),
		under(`author = "Me"`, `(move it to the top)`, moveToTop),
		under("[colors]\nauthor = \"Me\"", `^(move it to the top)`, moveToTop),
		under("[fonts]\nedition = \"Second\"", `^(move it to the top)`, moveToTop),
		under("[labels]\ntrim = \"a5\"", `^(move it to the top)`, moveToTop),
		under("[terms]\ntrim = \"a5\"", `^(move it to the top)`, moveToTop),
		under("[terms]\nauthor = \"Me\"", `(move this line to the top)`, moveToTop),
		under("[[voice]]\nban = []", `write it as (.+)`, rewriteLine),
		under("[press]\nvendor = \"mixan\"", meant, inPlaceOf("mixan")),
		{file: "zine.toml", text: "format = \"a5\"\ntitle = \"T\"" + foot, proposes: written, mend: rewriteLine},
		{file: "zine.toml", text: foot, proposes: `at the top: (.+)`, mend: addAtTop},
		{file: "zine.toml", text: head + foot + "[[voice]]\nban = [\"words\"]", proposes: `end the line with: (.+)`, mend: endLine, in: "chapters/one.md"},
		chapter("#Two", `write (\\#)`, inPlaceOf("#")),
		chapter(`Go to \page now.`, `write (\S+) to print`, inPlaceOf(`\page`)),
		chapter(`\qr`, `write (\\qr \S+)`, rewriteLine),
		chapter(`\lines many`, `write (\\lines \d+)`, rewriteLine),
		chapter("See[^a].", `starts with (\S+)`, func(lines []string, _ int, text string) []string { return append(lines, text+" A note.") }),
		chapter("See [[Onr]].", meant, inPlaceOf("Onr")),
		chapter("![[skys]]", meant, inPlaceOf("skys")),
		chapter("![[sky#red]]", `place it with (.+)`, addAtFoot),
		chapter("![[sky#blue]]\n\n![[sky#black]]", `write (\S+) or`, rewriteLine),
		chapter("![[dot.svg]]", `as in (.+)`, rewriteLine),
		chapter("> [!warnin]\n> Hot.", `add (\[\S+\]) to`, addAtFoot, "zine.toml"),
		chapter("The {crew}.", `write (.+)`, inPlaceOf("{crew}")),
		chapter("The {first mate}.", `zine.toml: (.+)`, addUnder("[terms]"), "zine.toml"),
		chapter("By {author}.", `zine.toml: (.+)`, addAtTop, "zine.toml"),
		chapter("It is {sky}.", `as in (.+)`, inPlaceOf("{sky}")),
		chapter("It is {sky for Z}.", `as in (.+)`, inPlaceOf("{sky for Z}")),
		{file: "page-budget.md", text: "| Section | Pages |\n|-|-|\n| [[two]] | 1 |", proposes: `page-budget.md: (.+)`, mend: addAtFoot, in: "page-budget.md"},
		part(`text = "{sky}"`, `of the file: (.+)`, addAtTop),
		part(`text = "{sky}"`, `as in (.+)`, inPlaceOf("{sky}")),
		part(`text = "{rank}"`, `of the file: (.+)`, addAtTop),
		part(`text = "a } b"`, `double it: (.+)`, inPlaceOf("}")),
		part(`text = "a { b"`, `double it: (.+)`, inPlaceOf("{")),
		part(`list = [["a"]]`, `write it as (.+)`, inPlaceOf(`["a"]`)),
		part("text = \"a\"\nturn = \"up\"", `write ("[^"]+")`, inPlaceOf(`"up"`)),
		part("text = \"a\"\nat = \"top\"\nshift = 3", example, inPlaceOf("3")),
		part("text = \"a\"\nstyle = \"titel\"", meant, inPlaceOf("titel")),
		part("text = \"a\"\nstyle = \"enormous\"", `headed (\[\S+\])`, addAtFoot),
		part("text = \"a\"\nwidth = 900", `use (width = .+)`, func(lines []string, at int, text string) []string { return rewriteLine(lines, at+1, text) }),
		{file: "cards/a.toml", text: "rows = \"sky\"\n[[front]]\ntext = \"{rank}\"", proposes: `write: (.+)`, mend: func(lines []string, _ int, text string) []string {
			return rewriteLine(lines, 0, text)
		}},
		{file: "cards/a.toml", text: "title = \"A\"\n[[back]]\ntext = \"b\"", proposes: `under it, (.+)`, mend: addUnder("[[front]]")},
		{file: "cards/a.toml", text: "size = \"round 1 mm\"\n[[front]]\ntext = \"a\"", proposes: example, mend: inPlaceOf(`"round 1 mm"`)},
		{file: "tables/t.csv", text: "Rank,Pay\n1,a\n2-4,b", proposes: `write "(keys: names)"`, mend: addAtTop},
		{file: "tables/t.csv", text: "Gear,\nBy me,\n\nName,Pay\na,1\nb,2\nc,3", proposes: `that is right, write "(.+)" in a new row`, mend: addAtTop},
		{file: "tables/t.csv", text: "Gear,v2\nName,Pay\na,1\nb,2", proposes: `that line is the head, write "(.+)" in a new row`, mend: addAtTop},
		{file: "tables/t.csv", text: "Oar,1\nNet,2\nLamp,3", proposes: `no head, write "(.+)" in a new row`, mend: addAtTop},
		{file: "tables/t.csv", text: "Level,1\nSlots,2\nDice,3", proposes: `is the head, write "(.+)" in a new row`, mend: addAtTop},
		{file: "tables/t.csv", text: "Name,Pay\nOar,1,\nNet,2,\nLamp,3,\nHook", proposes: `write "(sep=.)"`, mend: addAtTop},
		{file: "tables/t.csv", text: "red,a\nblack,b", proposes: `no head, write "(.+)" in a new row`, mend: addAtTop},
		{file: "tables/t.csv", text: "head: 1\nName,Pay\na,1\nb,2", proposes: `^write "(head: \d+)"`, mend: rewriteLine},
		{file: "tables/t.md", text: "| | |\n|-|-|\n| Level | 1 |\n| Slots | 2 |", proposes: `is the head, write "(.+)" at the top`, mend: addFrontMatter},
		{file: "tables/t.md", text: "---\ntitle: T\n---\n| | |\n|-|-|\n| Level | 1 |\n| Slots | 2 |", proposes: `is the head, write "(.+)" on a new line`, mend: addToFrontMatter},
		{file: "tables/t.csv", text: "Rank,Is\nA-3,a\n6-4,b\n7-K,c", proposes: `as in (\S+)`, mend: inPlaceOf("6-4")},
		{file: "tables/t.csv", text: "d6,Is\n1-3,a\n6-4,b", proposes: `as in (\S+)`, mend: inPlaceOf("6-4")},
		{file: "tables/t.csv", text: "Card,Is\nThe Fool,a\nI-XV,a\nXXI-XVI,b", proposes: `as in (\S+)`, mend: inPlaceOf("XXI-XVI")},
		{file: "tables/t.csv", text: "Rank,Is\nA-3,a\n6-Apr,b\n7-K,c", proposes: `band, (.+) is also`, mend: inPlaceOf("6-Apr")},
		{file: "tables/t.csv", text: "deck: jokres\nCard,Is\nany,a", proposes: meant, mend: inPlaceOf("jokres")},
		{file: "tables/t.csv", text: "hide: Ntoes\nName,Notes\na,b", proposes: meant, mend: inPlaceOf("Ntoes")},
		{file: "cards/a.toml", text: card + `layout = "avery-5388"`, proposes: `or (layout = \S+)`, mend: func(lines []string, _ int, text string) []string {
			return rewriteLine(lines, len(lines)-1, text)
		}},
		{file: "cards/a.toml", text: strings.Replace(card, "poker", "9 x 12 in", 1), proposes: `write (layout = \S+)`, mend: addAtFoot},
	}
}

func TestFollowingAHintClearsItsMessage(t *testing.T) {
	t.Parallel()
	for _, c := range hintCases() {
		home := newProject(t, map[string]string{
			"zine.toml":       strings.Replace(smallSettings, "format = 1", "format = 2", 1),
			"chapters/one.md": "# One\n\nSome words.\n",
			"chapters/two.md": "# Two\n",
			"tables/sky.md":   "| Card | Sky |\n|-|-|\n| red | Sun |\n| black | Rain |\n",
			"art/dot.svg":     `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>`,
		})
		putFile(t, filepath.Join(home, "content", c.file), c.text)
		before := messagesOf(t, home)
		if len(before) == 0 {
			t.Errorf("%q gives no message", c.text)
			continue
		}
		told, text := before[0], ""
		for _, line := range slices.Backward(append(told.Hints, told.Message)) {
			if match := regexp.MustCompile(c.proposes).FindStringSubmatch(line); match != nil {
				text = match[1]
			}
		}
		if c.in == "" {
			c.in = c.file
		}
		lines := strings.Split(filesIn(t, filepath.Join(home, "content"))[c.in], "\n")
		putFile(t, filepath.Join(home, "content", c.in), strings.Join(c.mend(lines, told.Line-1, text), "\n"))
		if after := messagesOf(t, home); text == "" || len(after) > 0 {
			t.Errorf("%q is told %q; with %q it is told %q", c.text, told, text, after)
		}
	}
}

type message struct {
	Line    int
	Message string
	Hints   []string
}

func (m message) String() string { return m.Message + ": " + strings.Join(m.Hints, "; ") }

func messagesOf(t *testing.T, home string) []message {
	command := zinedeckIn(t, home, "check", "--json")
	must(t, command.Start())
	var printed struct{ Diagnostics []message }
	must(t, json.Unmarshal([]byte(awaitOutcome(t, command).stdout), &printed))
	return printed.Diagnostics
}
