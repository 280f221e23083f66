package markdown

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

func TestInlines(t *testing.T) {
	checkExamples(t, []example{
		{"~5 or ~10, 2~3 or 4~5, ~~a~~ ~~www.a.org~~", "p(~5 or ~10, 2~3 or 4~5, s{a} <s{www.a.org}→http://www.a.org>)", ""},
		{"==a=b== ~~2~3~~ ==c= d", "p(h{a=b} s{2~3} ==c= d)", ""},
		{"1d6*2 or *2d6*3 at most*", "p(1d6*2 or i{2d6*3 at most})", ""},
		{"*a* **b** ***c*** ~~d~~ ==e *f*== `g  h`", "p(i{a} b{b} i{b{c}} s{d} h{e }h{i{f}} c{g  h})", ""},
		{"a == b, a === b, 2 * 3 * 4, snake_case_name, #tag", "p(a == b, a === b, 2 * 3 * 4, snake_case_name, #tag)", ""},
		{"&amp; &hearts; &#233; &nbsp;&nosuch; \\* \\a", "p(& ♥ é \u00a0&nosuch; * \\a)", ""},
		{"a \t  b\u2028c", "p(a b⏎c)", ""},
		{"[a *b*]{.smallcaps} [c]{.underline .sup} [d]{.smalcaps} [e]{f}", "p(caps{a }caps{i{b}} sup{u{c}} d [e]{f})", "1:42 unknown-style"},
		{"[a](https://a.example) <b@c.example> www.d.example. [](e.md#My%20Head)",
			"p(<a→https://a.example> <b@c.example→mailto:b@c.example> <www.d.example→http://www.d.example>. <title→e.md#My Head>)", ""},
		{"https://a.example/x--y...z", "p(<https://a.example/x--y...z→https://a.example/x--y...z>)", ""},
		{"[[a]] [[b#C#D|it's]] [[#^e]] [[]] [[f", "p(<title→a#> <it’s→b#D> <title→#^e> [[]] [[f)", ""},
	})
}

func TestFootnotes(t *testing.T) {
	checkExamples(t, []example{
		{"a![^N] b^[c *d* [e](f.md)].\n\n[^n]: one\n\n    two", "p(a!note{p(one) p(two)} bnote{p(c i{d} <e→f.md#>)}.)", ""},
		{"a[^1]", "p(a[^1])", "1:2 footnote"},
		{"a\n\n[^1]: b", "p(a)", "3:1 unused-definition"},
		{"a[^1]\n\n[^1]: b\n[^1]: c", "p(anote{p(b)})", "4:1 footnote"},
		{"a[^1]\n\n[^1]: b[^1] c^[d]", "p(anote{p(b[^1] c (d))})", "3:8 footnote"},
		{"a^[b", "p(a^[b)", ""},
	})
	chapter, _ := parse("a[^1] b[^1]\n\n[^1]: c")
	if text := chapter.Blocks[0].(*doc.Paragraph).Text; text[1].Note == nil || text[1].Note != text[3].Note {
		t.Error("two marks for one footnote do not share it")
	}
}

func TestHTML(t *testing.T) {
	checkExamples(t, []example{
		{"a<br>b<BR/>\nc", "p(a⏎b⏎c)", ""},
		{"<u>a *b*</u> <span class=x>c</span>", "p(u{a }u{i{b}} c)", "1:1 html, 1:14 html"},
		{"<div>\n**a**\n</div>\n<p>b</p>", "p(b{a}⏎b)", "1:1 html, 4:1 html"},
		{"<table><tr><td>a</td><td>b</td></tr><tr><td>c</table>", "p(a b⏎c)", "1:1 html, 1:8 html, 1:12 html, 1:22 html, 1:37 html, 1:41 html"},
		{`<a href="https://a.example">b</a>`, "p(<b→https://a.example>)", "1:1 html"},
		{`<img src="a%20b.png" alt="c" width="96">`, "figure(a b.png 72pt×0pt¦c¦)", "1:1 html"},
		{"Dear <your name>,", "p(Dear <your name>,)", "1:6 html"},
		{"<style>\np { color: red }\n</style>\na", "p(a)", "1:1 html"},
	})
}

func TestMarks(t *testing.T) {
	for _, c := range []struct{ language, typed, want string }{
		{"en", `*Gerald*'s 'big' day`, "i{Gerald}’s ‘big’ day"},
		{"en", `the '90s, the 1990's, 6'2" tall, 5" wide, 30' long`, "the ’90s, the 1990’s, 6′2″ tall, 5″ wide, 30′ long"},
		{"en", `"I am 6'2"," she said. "Flip 7"`, "“I am 6′2″,” she said. “Flip 7”"},
		{"en", `"'Tis rock 'n' roll," ("the cooks' 'best'")`, "“’Tis rock ’n’ roll,” (“the cooks’ ‘best’”)"},
		{"en", `"*Wait*..." "...but--" 2--6 a---b --flag ----`, "“i{Wait}…” “…but–” 2–6 a—b --flag ----"},
		{"en", `"[[a]]" and "` + "`b`" + `"`, "“<title→a#>” and “c{b}”"},
		{"en", "\\\"a\\\" &quot; `\"b\" --`", `"a" " c{"b" --}`},
		{"en", `“typed" 7" ‘as is’`, "“typed” 7″ ‘as is’"},
		{"de", `"Wie geht's, 'Koch'?"`, "„Wie geht’s, ‚Koch‘?“"},
		{"de-CH", `"Grüezi"`, "«Grüezi»"},
		{"fr", `"L'été" : " oui " ! « non »`, "«_L’été_»_: «_oui_»_! «_non_»"},
		{"es", `"¿Qué 'tal'?"`, "«¿Qué “tal”?»"},
		{"xx", `"a"`, "“a”"},
	} {
		text, _ := ParseText(c.typed, diag.Span{}, Options{Language: c.language})
		if got := strings.ReplaceAll(dumpText(text), noBreakSpace, "_"); got != c.want {
			t.Errorf("%s %s\n got %s\nwant %s", c.language, c.typed, got, c.want)
		}
	}
	const typed = `"It's"... --`
	if text, _ := ParseText(typed, diag.Span{}, Options{Verbatim: true}); text.String() != typed {
		t.Errorf("verbatim text became %s", text)
	}
}

func places(text doc.Text) string {
	var parts []string
	for _, piece := range text {
		parts = append(parts, fmt.Sprintf("%q@%d:%d", piece.Text, piece.Source.Line, piece.Source.Column))
	}
	return strings.Join(parts, " ")
}

func TestPiecesKnowTheirPlace(t *testing.T) {
	chapter, _ := parse("---\ntitle: T\n---\n%% a\nb %%\n\t•\té **♥** %% c %% `d`\r\n\n| x |  ÿ |\n|-|-|\n\n> e %% f\ng %% h\n> i")
	var got []string
	for text := range doc.Texts(chapter.Blocks) {
		got = append(got, places(text))
	}
	const want = `"é "@6:4 "♥"@6:8 " "@6:11 "d"@6:21; "x"@8:3; "ÿ"@8:8; "e "@11:3 "h "@12:6 "i"@13:3`
	if strings.Join(got, "; ") != want {
		t.Errorf("\n got %s\nwant %s", strings.Join(got, "; "), want)
	}
}

func TestParseText(t *testing.T) {
	text, problems := ParseText("# 1. *a*\nb ^c\n\nd", diag.Span{File: "x.toml", Line: 4, Column: 9}, Options{})
	const want = `"# 1. "@4:9 "a"@4:15 " "@4:17 "b ^c"@5:1 ""@7:1 "d"@7:1`
	if got := places(text); got != want || len(problems) > 0 || text[0].Source.File != "x.toml" {
		t.Errorf("got %s %v\nwant %s", got, problems, want)
	}
}
