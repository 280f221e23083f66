package build

import (
	"errors"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/audit"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/source"
	"zinedeck/layout/testtool"
)

const dot = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>A dot</title><circle cx="4" cy="4" r="4"/></svg>`

// layFiles lays out a project that has no error.
func layFiles(t testing.TB, files map[string]string) *Layout {
	t.Helper()
	home := t.TempDir()
	all := map[string]string{"zine.toml": "format = 3\ntitle = 'Test'\ntheme = 'rulebook'\n[budget]\nmin = 1\nmax = 2000\n", "chapters/a.md": "# A\n", "art/dot.svg": dot}
	maps.Copy(all, files)
	for name, text := range all {
		path := filepath.Join(home, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	l := Lay(project.At(home), project.Everything, nil)
	if l.Problems.HasErrors() {
		t.Fatalf("%v: %v", files, l.Problems)
	}
	return l
}

func findings(problems diag.List) string {
	var lines []string
	for _, d := range problems.Sorted() {
		if d.Code == "unprinted" || d.Code == "stray-mark" {
			lines = append(lines, d.Span.String()+" "+d.Message)
		}
	}
	return strings.Join(lines, "\n")
}

func TestTheAuditIsSilentOnWhatPrintsOrIsLeftOutOnPurpose(t *testing.T) {
	for name, chapter := range map[string]string{
		"styles":     "# Title #\n\nA *soft*, **loud**, un*believ*able, __bold__, ~~old~~, ==lit== `x_y` snake_case 5*STR and 2*3.\n\nUnder\n=====\n",
		"typography": "\"Don't\" -- she said --- wait... 6'2\" caf&eacute; &amp; Stra&szlig;e&nbsp;2 \\*one\\* hy&shy;phen\n\n## Große ΆΛΦΑ άλφα\n",
		"comments":   "One %% two\n\nthree %% four<!-- five -->teen, d%% and `%%` six %% seven %%\n\n[//]: # (eight)\n",
		"lists":      "1. a\n1. b\n1. c\n\ntext\n\n07. d\n8-9. e\n\n- [x] f\n  * [ ] g\n\n• h\n",
		"links":      "[[a]], [[#Part|words]], [web](https://example.com/a_(b) \"web\"), [ref][r], <https://example.com> ^here\n\n## Part\n\n[r]: https://example.com\n",
		"notes":      "One.^[Two.] Three.[^long]\n\n[^long]: Four\n    five.\n\n[^idle]: Named in\na message.\n",
		"pictures":   "![[dot.svg|A dot|1in]]\n\n![A dot](dot.svg \"The caption\")\n\n![Far](https://example.com/a.png)\n\n\\qr https://example.com Scan it\n",
		"boxes":      "> [!tip|wide]- Title\n> Words\n\n> [!ticket|No. 4]\n> More\n\n:::tip[Own]\nText\n:::\n\n!!! note \"Mk\"\n    Docs\n\n{{note,wide\nBrew\n}}\n",
		"html":       "<table><tr><th colspan=\"2\">H<tr><td>a<td>b</table>\n\n<details open><summary>S</summary>H<sub>2</sub>O <your name></details>\n",
		"commands":   "---\nkicker: \"Part one\"\ntags: [a, b]\n---\n# {title}\n\n\\columns 2 1\nLeft [red]{.accent}\n\\column\nName: ______\n\nAge: \\_\\_\\_\\_\n\\end\n\n\\lines 2\n",
		"code":       "```go\na := `b` ** {c=d} // %% e\n```\n\n`**not bold**` and \\*\\*nor this\\*\\*, `one\ntwo` or `\\`.\n",
		"folds":      "| d4 | Name | d4 | Name |\n|-|-|-|-|\n| 1 | Ann | 3 | Cy |\n| 2 | Bo | 4 | Di |\n",
		"tables":     "![[omens]]\n\n![[gear]]\n\n![[more#Second]]\n",
	} {
		l := layFiles(t, map[string]string{
			"chapters/a.md":   chapter,
			"more.md":         "## First\n\nNot placed.\n\n## Second\n\nPlaced,\nwhole.\n",
			"tables/omens.md": "---\nhide: Why\n---\n| Suit | Omen | Why |\n|-|-|-|\n| hearts | Rain | wet |\n| D | Fog | |\n| ♣, spades | Sun | hot |\n",
			"tables/gear.csv": "title: Kit;;\nName;Cost;Text\nRope;1,50;\"Two; \"\"long\"\"\n- lines\"\n\nLamp;2;Bright\n",
		})
		if found := findings(l.Problems); found != "" {
			t.Errorf("%s:\n%s", name, found)
		}
	}
}

const gearCards = `format = 2
rows = "gear"
copies = "{gear.Qty}"
when = "{gear.Kind} != junk"
[icons]
":coin:" = "dot.svg"
[[front]]
text = "{gear.Name}, {gear.Qty in words}"
[[front]]
text = "{gear.Text}"
when = "{gear.Kind} = tool"
`

const gearSheet = "Name,Qty,Kind,Text,Notes\nRope,2,tool,Pay:coin:now,old\nLamp,0,tool,None made,\nBoot,1,junk,No card,\nHat,1,wear,Not shown,\n"

func TestTheAuditIsSilentOnCardsThatAreLeftOutOnPurpose(t *testing.T) {
	if found := findings(layFiles(t, map[string]string{"cards/gear.toml": gearCards, "tables/gear.csv": gearSheet}).Problems); found != "" {
		t.Error(found)
	}
}

func TestALineOfACardsLongTextIsNamedInMessages(t *testing.T) {
	cards := "rows = \"gear\"\n[[front]]\ntext = \"\"\"\n\n{gear.Name}\nFine\n**Half bold\n\"\"\"\n"
	found := findings(layFiles(t, map[string]string{"cards/gear.toml": cards, "tables/gear.csv": "Name,Text\nRope,a\n"}).Problems)
	if !strings.Contains(found, "cards/gear.toml:7:1 ") {
		t.Errorf("got %q", found)
	}
}

// The pages are made from one text, and audited against another that has more: as if a reader had dropped it.
func TestTheAuditReportsWhatAReaderDrops(t *testing.T) {
	for _, c := range []struct{ file, read, typed, want string }{
		{"chapters/a.md", "Carry 5STR and 10STR.", "Carry 5*STR and 10*STR.", `:1:8 "*" and "*" did not`},
		{"chapters/a.md", "Roll d or less.", "Roll d%% under 40, and d%% or less.", `:1:7 "%% under 40, and d%%" did not`},
		{"chapters/a.md", "Say aloud.", "Say <your name> aloud.", `:1:5 "<your name>" did not`},
		{"chapters/a.md", "21. a\n22. b", "21. a\n31. b", `:2:1 "31" did not`},
		{"chapters/a.md", "It costs 2.", "It costs −2.5.", `:1:10 "−" and "5." did not`},
		{"chapters/a.md", "| a | b |\n|-|-|\n| c | d |", "| a | b |\n|-|-|\n| c | d | c |", `:3:11 "c" did not`},
		{"chapters/a.md", "Look.\n\n", "Look.\n\n![[dot.svg]]", `:3:1 "![[dot.svg]]" did not`},
		{"chapters/a.md", "\n\n\nText", "---\nWords between rules\n---\nText", `:2:1 "Words between rules" did not`},
		{"tables/t.csv", "d4,Gain\n1-2,x\n3,\n4,y", "d4,Gain\n1-2,x\n3,3\n4,y", `t.csv:3:3 "3" did not`},
		{"tables/t.csv", "Name,Text\nNet,Gain Fish", "Name,Text\nNet,Gain [Fish](2)", `t.csv:2:16 "(2)" did not`},
		{"tables/gear.csv", gearSheet, gearSheet + "Oar,1,tool,Lost,\n", `gear.csv:6:1 "Oar,1,tool,Lost" did not`},
		{"tables/gear.csv", gearSheet, strings.Replace(gearSheet, "now", "now twice", 1), `gear.csv:2:26 "twice" did not`},
	} {
		files := map[string]string{"chapters/b.md": "# B\n\n![[t]]\n", "tables/t.csv": "a,b\nc,d\n", "cards/gear.toml": gearCards, "tables/gear.csv": gearSheet}
		files[c.file] = c.read + "\n"
		l := layFiles(t, files)
		typed := l.Source(c.file)
		for _, table := range l.Tables {
			if table.Source.File == c.file {
				typed = table.Typed()
			}
		}
		*typed = source.File{Path: c.file, Text: c.typed + "\n"}
		if found := findings(l.audit(false).problems); !strings.Contains(found, c.want) || strings.Contains(found, "\n") {
			t.Errorf("%q: got %q, want %q", c.typed, found, c.want)
		}
	}
}

func TestTheAuditReportsARowWithNoCard(t *testing.T) {
	l := layFiles(t, map[string]string{"cards/gear.toml": gearCards, "tables/gear.csv": gearSheet})
	l.Sets[0].Cards = l.Sets[0].Cards[:2]
	if found := findings(l.audit(false).problems); !strings.Contains(found, `gear.csv:5:1 the row "Hat" has no card in the set "gear"`) {
		t.Errorf("got %q", found)
	}
}

func TestPrintThatLooksLikeMarkupIsOneWarning(t *testing.T) {
	for typed, want := range map[string]string{
		"A [big]{size=30pt} word.":                 `:1:8 "{size=30pt}" looks like another program's settings`,
		"| a | b |\n|-|-|\n| c | d\nand e |":       `:4:7 "and e |" looks like a row of a table`,
		"| a | b |\n|-|-|\n| c | d |\n| e ^| f |":  `:4:5 "^" looks like a mark that joins two cells`,
		"It is **never closed.":                    `"**never closed." looks like a mark for bold`,
		"So [b]bold[/b] a plan.":                   `"[/b]" looks like a tag`,
		"Pay :coin: now.":                          `":coin:" looks like the name of an icon`,
		`It is \vspace{2em}.`:                      `looks like a command`,
		"Roll `dice: 1d6` now.":                    "looks like an instruction for another program",
		"```statblock\nname: Rat\nhp: 2\n```":      "a.md:1:1 \"```statblock\" looks like an instruction",
		"At 10:30:45 {HP=3}, a | b, 2**3 and x^2.": "",
		`A \{size=30pt} word, \:coin: and \*\*b.`:  "",
	} {
		found := findings(layFiles(t, map[string]string{"chapters/a.md": typed + "\n"}).Problems)
		if !strings.Contains(found, want) || strings.Contains(found, "\n") || want == "" && found != "" {
			t.Errorf("%q: got %q, want %q", typed, found, want)
		}
	}
	l := layFiles(t, map[string]string{"cards/c.toml": "[[front]]\ntext = '''\nOne\nand **two\n'''\n"})
	if found := findings(l.Problems); !strings.Contains(found, `c.toml:4:5 "**two"`) {
		t.Errorf("on a card: got %q", found)
	}
	l = layFiles(t, map[string]string{"zine.toml": "format = 3\ntitle = 'T'\nterms.rule = 'Go **fast'\nbudget.min = 1\n", "chapters/a.md": "{rule}, {rule}.\n"})
	if found := findings(l.Problems); found != `zine.toml:3:18 "**fast" looks like a mark for bold, and is printed as typed` {
		t.Errorf("in a term: got %q", found)
	}
}

var (
	auditedProject = flag.String("project", "", "a project from whose pages to take words, in place of the saved ones")
	rounds         = flag.Int("rounds", 60, "how many words to take off the pages of each project")
)

// Each round takes one word out of one run of text, and the audit must name its line.
func TestTheAuditMissesNoWordThatIsTakenOffAPage(t *testing.T) {
	homes := []string{testtool.Format2Game.Path(t, "content"), testtool.Format2Book.Path(t, "content")}
	if *auditedProject != "" {
		homes = []string{*auditedProject}
	}
	for _, home := range homes {
		l := Lay(project.At(home), project.Zine, nil)
		pages := l.Book.Document.Pages
		var runs []frame.Placed
		for _, page := range pages {
			for placed := range frame.Walk(page.Items) {
				if _, isText := placed.Item.(*frame.Text); isText && placed.Tag != nil {
					runs = append(runs, placed)
				}
			}
		}
		random, tried := rand.New(rand.NewPCG(1, 2)), 0
		for tried < *rounds {
			placed := runs[random.IntN(len(runs))]
			run := placed.Item.(*frame.Text)
			words := strings.Split(run.Text, " ")
			word := words[random.IntN(len(words))]
			if !isTypedAndPrintedOnce(l, placed, word, runs) {
				continue
			}
			tried++
			whole := run.Text
			run.Text = strings.Replace(" "+whole+" ", " "+word+" ", " ", 1)
			found := audit.Project{File: l.Source, Messages: l.Problems}.Zine(l.zine, pages)
			run.Text = whole
			isOnItsLine := func(d diag.Diagnostic) bool {
				return d.Span.File == placed.Source.File && d.Span.Line == placed.Source.Line
			}
			if !slices.ContainsFunc(found, isOnItsLine) {
				t.Errorf("%v: %q is not missed; the audit reports %v", placed.Source, word, found)
			}
		}
	}
}

// isTypedAndPrintedOnce is false of a word that a lookup or the theme supplied, of a key, of
// a line of the contents, and of a word in a table that is placed twice.
func isTypedAndPrintedOnce(l *Layout, placed frame.Placed, word string, runs []frame.Placed) bool {
	for tag := placed.Tag; tag != nil; tag = tag.Parent {
		if slices.Contains([]frame.Role{frame.RoleContents, frame.RoleRowHeader, frame.RoleCaption}, tag.Role) {
			return false
		}
	}
	isSupplied := placed.From != nil || strings.HasSuffix(placed.Source.File, ".toml")
	isPrintedAgain := slices.ContainsFunc(runs, func(other frame.Placed) bool { return other.Source == placed.Source && other.Tag != placed.Tag })
	return !isSupplied && !isPrintedAgain && strings.Contains(l.Line(placed.Source), word) && strings.ContainsFunc(word, unicode.IsLetter)
}

func BenchmarkAudit(b *testing.B) {
	l := Lay(project.At(testtool.Format2Game.Path(b, "content")), project.Everything, nil)
	for b.Loop() {
		l.audit(false)
	}
}
