package svg_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image/color"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/picture"
)

func TestWhatABrowserPassesOverIsOneWarning(t *testing.T) {
	const line, plain = `<path stroke="red" fill="none" `, square + `/>`
	inner := base64.StdEncoding.EncodeToString(drawing(square + ` stroke="url(#gone)"/>`))
	for _, c := range []struct{ body, sameAs, says string }{
		{`<?xml-stylesheet href="icons.css" type="text/css"?>` + plain, plain, `"icons.css"`},
		{`<style>@import url("more.css"); rect{fill:red}</style>` + plain, square + ` fill="red"/>`, `"more.css"`},
		{strings.Repeat(square+` stroke="url(#gone)"/>`, 30), strings.Repeat(plain, 30), "#gone"},
		{square + ` fill="url(#gone)" stroke="red"/>`, square + ` fill="none" stroke="red"/>`, "#gone"},
		{square + ` clip-path="url(#gone)" mask="url(#gone)"/>`, plain, "#gone"},
		{line + `d="M0 9h50" marker-end="url(#gone)"/>`, line + `d="M0 9h50"/>`, "#gone"},
		{`<use href="#gone"/>` + plain, plain, "#gone"},
		{`<g transform="scale(2) translate(undefined, NaN)">` + plain + `</g>`, plain, "for its transform"},
		{`<g fill="red">` + square + ` fill="hsl(240, 100%, NaN%)"/></g>`, square + ` fill="red"/>`, "for its fill"},
		{square + ` x="NaN"/>`, plain, "for its x"},
		{line + `d="M0 9h50L9,NaN h9"/>`, line + `d="M0 9h50"/>`, "only as far as"},
		{`<image width="100" height="100" href="data:image/svg+xml;base64,` + inner + `"/>`, plain, "inside this <image>"},
	} {
		loaded, problems := picture.Load("x.svg", drawing(c.body))
		if loaded == nil || len(problems) != 1 {
			t.Errorf("%s: want one warning, got %v", c.body, problems)
			continue
		}
		if p := problems[0]; p.Severity != diag.Warning || !strings.Contains(p.Message, c.says) || p.Span.Line != 2 {
			t.Errorf("%s: got %v, want a warning on line 2 that says %s", c.body, p, c.says)
		}
		if !bytes.Equal(pixelsOf(loaded).Pix, render(t, drawing(c.sameAs)).Pix) {
			t.Errorf("%s\ndiffers from\n%s", c.body, c.sameAs)
		}
	}
}

func TestAWarningHidesNoErrorOfTheSameElement(t *testing.T) {
	if loaded, problems := picture.Load("x.svg", drawing(square+` stroke="url(#gone)" fill="tomatoe"/>`)); loaded != nil || len(problems) != 2 {
		t.Errorf("got %v", problems)
	}
}

func TestStyleSheetsAreReadAsBrowsersReadThem(t *testing.T) {
	const red = square + ` fill="red"/>`
	for sheet, sameAs := range map[string]string{
		`rect{rx:4px;ry:4}`:                                        square + ` rx="4"/>`,
		`svg{--side:20px} rect{width:var(--side)}`:                 `<rect width="20" height="9"/>`,
		`rect{fill:red ! important} rect{fill:blue}`:               red,
		`g{font-family:"};/*"} rect{fill:red}`:                     red,
		`rect{oops;:;fill:red}`:                                    red,
		`rect{--ink: /* warm */ red;fill:var(--ink)}`:              red,
		`@keyframes k{to{fill:blue}} rect{fill:red}`:               red,
		`@media print{rect{fill:red}} @media tv{rect{fill:green}}`: red,
		`g{fill:blue;;} rect{FILL:red`:                             red,
	} {
		if !bytes.Equal(render(t, drawing("<style>"+sheet+"</style>"+square+"/>")).Pix, render(t, drawing(sameAs)).Pix) {
			t.Errorf("%s\ndiffers from\n%s", sheet, sameAs)
		}
	}
}

func TestALabelInATableCellStandsAtItsMiddle(t *testing.T) {
	label := func(outer, inner string) []byte {
		return drawing(`<foreignObject width="100" height="100"><div style="` + outer + `"><div style="` + inner + `">Tea</div></div></foreignObject>`)
	}
	cell := label("display:table;height:100%", "display:table-cell;vertical-align:middle")
	if !bytes.Equal(render(t, cell).Pix, render(t, label("display:flex;align-items:center", "")).Pix) {
		t.Error("it stands elsewhere")
	}
}

func TestColoursThatAreWorkedOut(t *testing.T) {
	const blackOrWhite = "color(from color(from %s srgb-linear clamp(0,((0.2*r + 0.7*g + 0.1*b) - 0.18)*1e9,1) 0 0 / 1) srgb calc(1 + -1*r) calc(1 - r) calc(1 - r))"
	for written, want := range map[string][3]uint8{
		"color-mix(in srgb, red, blue)":                    {128, 0, 128},
		"color-mix(in srgb,#fff 80%,#000 )":                {204, 204, 204},
		"color-mix(in srgb, black, 20% white)":             {51, 51, 51},
		"color-mix(in srgb, red 40%, transparent)":         {255, 153, 153},
		"color-mix(in srgb, black 10%, black 10%)":         {204, 204, 204},
		"color(srgb 1 0.2 40%)":                            {255, 51, 102},
		"color(srgb-linear 0.5 0 1)":                       {188, 0, 255},
		"rgb(from #102030 clamp(0, r + 5, 255) b g/alpha)": {21, 48, 32},
		"hsl(from red calc(h + 120) s calc(l - 20))":       {0, 153, 0},
		"hsl(from #336699 h s l)":                          {51, 102, 153},
		"hsla(0.5turn, 100%, 50%, 1)":                      {0, 255, 255},
		fmt.Sprintf(blackOrWhite, "navy"):                  {255, 255, 255},
		fmt.Sprintf(blackOrWhite, "gold"):                  {0, 0, 0},
	} {
		got := render(t, drawing(square+` fill="`+written+`"/>`)).RGBAAt(9, 9)
		if got != (color.RGBA{want[0], want[1], want[2], 255}) {
			t.Errorf("%s is %v, want %v", written, got, want)
		}
	}
}

// FuzzStyles holds that no style stops or traps the reader.
func FuzzStyles(f *testing.F) {
	f.Add(`@media print{a>b,c{fill:color-mix(in srgb,red 5%,rgb(from tan calc(r*2) g b));--a:{x}}}@-x-y (a);*b:1`)
	f.Fuzz(func(t *testing.T, style string) {
		escaped := html.EscapeString(style)
		loaded, problems := picture.Load("x.svg", drawing(`<style>`+escaped+`</style>`+square+` style="`+escaped+`"/>`))
		if (loaded == nil) != problems.HasErrors() {
			t.Fatalf("picture %v with problems %v", loaded, problems)
		}
	})
}
