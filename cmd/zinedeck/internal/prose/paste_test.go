package prose

import (
	"slices"
	"testing"
)

func TestPastedHTMLKeepsItsShape(t *testing.T) {
	for name, c := range map[string]struct {
		html string
		want []Block
	}{
		"a web page": {
			`<h2><b>Rules</b></h2><p>Roll <b>two </b>dice,<br>then <a href="https://a.example/x(1)"><i>look</i></a> at 2*3.</p>` +
				"<ol>\n<li>One<ul><li><p>Inner</p></li></ul></li>\n<li>Two</li></ol>",
			[]Block{
				{Kind: Heading, Level: 2, Words: "Rules"},
				{Kind: Paragraph, Words: "Roll **two** dice,\nthen [*look*](https://a.example/x%281%29) at 2\\*3."},
				{Kind: Number, Words: "One"}, {Kind: Bullet, Level: 1, Words: "Inner"}, {Kind: Number, Words: "Two"},
			},
		},
		"a wrapper that is bold only by its tag": {
			`<b style="font-weight:normal;"><p><span style="font-weight:700">Big</span><span style="font-weight:700"> deal</span><span>. Go.</span></p></b>`,
			[]Block{{Kind: Paragraph, Words: "**Big deal**. Go."}},
		},
		"items that are paragraphs": {
			`<head><style>p {}</style></head><p style="mso-list:l0 level1 lfo1"><span style="mso-list:Ignore">1.<span>&nbsp;</span></span>Trim</p>` +
				`<p style="mso-list:l0 level2 lfo1"><span style="mso-list:Ignore">o</span>North</p>`,
			[]Block{{Kind: Number, Words: "Trim"}, {Kind: Bullet, Level: 1, Words: "North"}},
		},
		"nothing that plain text lacks": {`<div># Title</div><div><a href="javascript:x">words</a></div>`, nil},
		"a table":                       {`<table><tr><td><b>a</b></td><td>b</td></tr></table>`, nil},
	} {
		if got := FromHTML(c.html); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
