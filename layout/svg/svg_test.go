package svg_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/picture"
	"zinedeck/layout/raster"
)

// drawing puts body on line 2 of a file.
func drawing(body string) []byte { return []byte("<svg viewBox='0 0 100 100'>\n" + body + "\n</svg>") }

const square = `<rect width="9" height="9"`

func TestWhatCannotBeDrawnIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct {
		body string
		code diag.Code
		says string
	}{
		{`<text>漢</text>`, "missing-character", "U+6F22"},
		{`<text>שלום</text>`, "unsupported-script", "Hebrew"},
		{`<text><tref/></text>`, "svg-unsupported", "<tref>"},
		{`<text x="left">A</text>`, "bad-svg", `"left" for its x`},
		{`<text><textPath>A</textPath></text>`, "bad-svg", "no path to follow"},
		{`<flowRoot><flowPara>Open</flowPara></flowRoot>`, "bad-svg", "no box"},
		{`<foreignObject><p><video/></p></foreignObject>`, "svg-unsupported", "<video>"},
		{`<filter id="f"><feSparkle/></filter>` + square + ` filter="url(#f)"/>`, "svg-unsupported", "<feSparkle>"},
		{square + ` style="filter: drop-shadow(red)"/>`, "bad-svg", "drop-shadow(red)"},
		{square + ` style="mix-blend-mode:plus-darker"/>`, "svg-unsupported", `"plus-darker"`},
		{`<image href="data:image/svg+xml,%3Csvg%3E%3Cvideo/%3E%3C/svg%3E"/>`, "svg-unsupported", "inside this <image>: zinedeck cannot draw <video>"},
		{square + ` style="--a:var(--a);fill:var(--a)"/>`, "bad-svg", "var(--a)"},
		{`<rectangle/>`, "svg-unsupported", "<rectangle>"},
		{`<meshgradient id="m"/>` + square + ` fill="url(#m)"/>`, "svg-unsupported", "<meshgradient>"},
		{`<pattern id="p"/>` + square + ` stroke="url(#p)"/>`, "svg-unsupported", "<pattern>"},
		{`<style>rect:first-child{fill:red}</style>`, "svg-unsupported", ":first-child"},
		{square + ` clip-path="circle(4px)"/>`, "svg-unsupported", "circle(4px)"},
		{`<style>circle{r:calc(4px)}</style><circle/>`, "svg-unsupported", `<circle> gets its "r" from a style`},
		{square + ` fill="color-mix(in oklab, red, blue)"/>`, "bad-svg", "oklab"},
		{square + ` fill="rgb(from red calc(r / 0) g b)"/>`, "bad-svg", "for its fill"},
		{square + ` style="rotate:20deg"/>`, "svg-unsupported", `"rotate"`},
		{square + ` style="fill:color(display-p3 1 0 0)"/>`, "bad-svg", "display-p3"},
		{`<image href="../photo.png"/>`, "svg-outside-reference", "../photo.png"},
		{`<image xlink:href="https://example.invalid/a.png"/>`, "svg-outside-reference", "example.invalid"},
		{`<use href="other.svg#a"/>`, "svg-outside-reference", "other.svg#a"},
		{square + ` fill="url(other.svg#a)"/>`, "svg-outside-reference", "other.svg#a"},
		{`<!ENTITY notes SYSTEM "notes.txt">`, "svg-outside-reference", "notes"},
		{`<image href="data:image/png;base64,iVBORw0KGgo="/>`, "damaged-picture", "inside this <image>: this PNG file is cut short"},
		{`<g id="a"><use href="#a"/></g>`, "bad-svg", "copy of itself"},
		{`<clipPath id="c" clip-path="url(#c)">` + square + `/></clipPath>` + square + ` clip-path="url(#c)"/>`, "bad-svg", "copy of itself"},
		{`<linearGradient id="g" href="#g"/>` + square + ` fill="url(#g)"/>`, "bad-svg", "copy of itself"},
		{`<path d="M0 0L5 five"/>`, "bad-svg", `"L5 five"`},
		{square + ` fill="tomatoe"/>`, "bad-svg", `"tomatoe" for its fill`},
		{square + ` transform="turn(3)"/>`, "bad-svg", "turn(3)"},
		{`<circle r="wide"/>`, "bad-svg", `"wide" for its r`},
		{`<circle r="1e30"/>`, "bad-svg", "thousands of times"},
		{`<g></a>`, "bad-svg", "before the <g> on line 2 is closed"},
		{`<rect width=9/>`, "bad-svg", "not written properly"},
	} {
		loaded, problems := picture.Load("x.svg", drawing(c.body))
		if loaded != nil || len(problems) != 1 {
			t.Errorf("%s: want one error, got %v", c.body, problems)
			continue
		}
		if p := problems[0]; p.Code != c.code || !strings.Contains(p.Message, c.says) || p.Span.Line != 2 || len(p.Hints) == 0 {
			t.Errorf("%s: got %v, want %s on line 2 saying %s, with a hint", c.body, p, c.code, c.says)
		}
	}
}

func TestOneRunReportsEveryElementOnce(t *testing.T) {
	_, problems := picture.Load("x.svg", drawing("<text id='a'>漢</text><video/>\r\n<use href='#a'/>\r  <path d='x'/>"))
	var got []string
	for _, p := range problems {
		got = append(got, p.Span.String())
	}
	if want := "x.svg:2:1 x.svg:2:22 x.svg:4:3"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	for path, data := range files(t, "testdata/illustrator.svg", "testdata/inkscape.svg") {
		for end := range len(bytes.TrimSpace(data)) {
			loaded, problems := picture.Load(path, data[:end])
			if loaded != nil || len(problems) != 1 || end > 200 && !strings.Contains(problems[0].Message, "cut short") {
				t.Fatalf("%s cut at %d: %v", path, end, problems)
			}
		}
	}
}

func TestSize(t *testing.T) {
	for attributes, want := range map[string]string{
		`width="2in" height="25.4mm"`:                    "144 × 72",
		`width="96" height="48px" viewBox="0 0 1 1"`:     "72 × 36",
		`viewBox="5,5,200,100"`:                          "150 × 75",
		`width="100%" height="100%" viewBox="0 0 40 80"`: "30 × 60",
		`width="30pt" viewBox="0 0 1 2"`:                 "30 × 60",
		`height="30pt" viewBox="0 0 1 2"`:                "15 × 30",
		``:                                               "300 × 30",
	} {
		loaded, problems := picture.Load("x.svg", []byte(`<svg `+attributes+`><rect width="400" height="40"/></svg>`))
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		if got := loaded.Size.W.Number(geom.Pt) + " × " + loaded.Size.H.Number(geom.Pt); got != want {
			t.Errorf("%s: %s points, want %s", attributes, got, want)
		}
	}
}

func TestEncodings(t *testing.T) {
	const title, undeclared = "Café ☺<3 & co", `<?xml version="1.0"?><svg viewBox="0 0 1 1"><title> Café &#x263A;&lt;3 & co </title></svg>`
	declared := func(name string) string { return strings.Replace(undeclared, "?>", ` encoding="`+name+`"?>`, 1) }
	for name, c := range map[string]struct {
		text    string
		in      encoding.Encoding
		isGuess bool
	}{
		"UTF-8":                   {undeclared, unicode.UTF8, false},
		"UTF-8 with a mark":       {undeclared, unicode.UTF8BOM, false},
		"UTF-16":                  {declared("UTF-16"), unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), false},
		"big-endian UTF-16":       {undeclared, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), false},
		"Latin-1":                 {declared("iso-8859-1"), charmap.ISO8859_1, false},
		"Mac Roman":               {declared("macintosh"), charmap.Macintosh, false},
		"saved again as UTF-8":    {declared("iso-8859-1"), unicode.UTF8, false},
		"saved again as Latin-1":  {declared("utf-8"), charmap.Windows1252, true},
		"Latin-1 with no word":    {undeclared, charmap.Windows1252, true},
		"UTF-16 without its mark": {undeclared, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), true},
	} {
		data, _ := c.in.NewEncoder().String(c.text) // Each has every letter.
		loaded, problems := picture.Load("x", []byte(data))
		if loaded == nil || loaded.Title != title || (len(problems) == 1 && problems[0].IsNewerThan(diag.Format2)) != c.isGuess {
			t.Errorf("%s: %+v, %v", name, loaded, problems)
		}
	}
}

// These are features that librsvg lacks or draws otherwise, so each is held to a plainer way of saying the same.
func TestEquivalents(t *testing.T) {
	const line = `<path d="M10 50h80" stroke="red" `
	const ring, blot = `<path d="M0 0h40v40H0zM10 10h20v20H10z" clip-rule="evenodd" fill-rule="evenodd"/>`, `<path d="M25 25v30h30V25z"/>`
	dot := `href="data:image/png;base64,` + base64.StdEncoding.EncodeToString(raster.PNG(image.NewRGBA(image.Rect(0, 0, 2, 1)), 96)) + `"/>`
	for body, plain := range map[string]string{
		`<style>svg{background:gold}</style>`:                                                                                                                 `<rect width="100" height="100" fill="gold"/>`,
		`<image width="auto" height="20" ` + dot:                                                                                                              `<image width="40" height="20" ` + dot,
		square + ` fill="red" style="fill:color(display-p3 1 0 0);width:9px;rx:auto"/>`:                                                                       square + ` fill="red"/>`,
		`<mask id="m">` + square + ` fill="#fff"/><path d="M0 5h6v6H0zM3 5h6v6H3z"/></mask>` + square + ` mask="url(#m)"/>`:                                   `<rect width="9" height="5"/>`,
		square + ` stroke="null" opacity="undefined"/>`:                                                                                                       square + `/>`,
		`<clipPath id="c">` + ring + blot + `</clipPath><rect width="99" height="99" clip-path="url(#c)"/>`:                                                   ring + blot,
		square + ` fill="var(--fill-0, #c33)"/>`:                                                                                                              square + ` fill="#cc3333"/>`,
		`<style>:root{--ink:teal}</style>` + square + ` style="fill:var(--ink)"/>`:                                                                            square + ` fill="#008080"/>`,
		square + ` fill="#c33 icc-color(press, 0, 1, 1, 0)"/>`:                                                                                                square + ` fill="#c33"/>`,
		`<style>@media print{rect{fill:red}}</style>` + square + `/>`:                                                                                         square + ` fill="red"/>`,
		line + `pathLength="8" stroke-dasharray="1"/>`:                                                                                                        line + `stroke-dasharray="10"/>`,
		square + `/><path d="MZ"/><path d="M"/>`:                                                                                                              square + `/>`,
		square + ` fill="light-dark(rgb(255, 0, 0), var(--dark, #111))"/>`:                                                                                    square + ` fill="red"/>`,
		`<g style="--red:204;--ink:var(--own, rgb(var(--red), 51, 51))">` + square + ` fill="var(--fill,var(--ink))"/></g>`:                                   square + ` fill="#c33"/>`,
		`<style>g [id$="-a.b"]{fill:red} rect[rx]{fill:blue} [id=x]{fill:tan}</style><g>` + square + ` id="x-a.b"/></g>`:                                      square + ` fill="red"/>`,
		square + ` filter="url(#gone)"/>`:                                                                                                                     square + `/>`,
		`<filter id="f"><feBlend mode="multiply" in2="BackgroundImage"/></filter>` + square + ` fill="cyan"/>` + square + ` fill="yellow" filter="url(#f)"/>`: square + ` fill="lime"/>`,
		line + `stroke-dasharray="0 0"/>`:                                                                                                                     line + `/>`,
		line + `transform="matrix(1 0 0 5 0 -200)" vector-effect="non-scaling-stroke"/>`:                                                                      line + `/>`,
	} {
		if !bytes.Equal(render(t, drawing(body)).Pix, render(t, drawing(plain)).Pix) {
			t.Errorf("%s\ndiffers from\n%s", body, plain)
		}
	}
}

// doubling draws leaf, whose id is n0, 2^levels times.
func doubling(leaf string, levels int) string {
	body := "<defs>" + leaf
	for i := range levels {
		body += fmt.Sprintf(`<g id="n%d"><use href="#n%d"/><use href="#n%[2]d"/></g>`, i+1, i)
	}
	return body + fmt.Sprintf(`</defs><use href="#n%d"/>`, levels)
}

func pastTheLimits() map[string][]byte {
	entities, chain := `<!ENTITY e0 "0123456789">`, `<g id="n0"/>`
	for i := range 100 {
		entities += fmt.Sprintf(`<!ENTITY e%d "&e%d;&e%[2]d;">`, i+1, i)
		chain += fmt.Sprintf(`<use id="n%d" href="#n%d"/>`, i+1, i)
	}
	holed := `<path clip-rule="evenodd" d="M0 0h9v9zM1 1h2v2z"/>`
	return map[string][]byte{
		"nesting":    drawing(strings.Repeat("<g>", 100_000)),
		"chain":      drawing(chain),
		"elements":   drawing(strings.Repeat("<g/>", 250_001)),
		"attributes": drawing("<g" + strings.Repeat(` a=""`, 300) + "/>"),
		"copies":     drawing(doubling(square+` id="n0"/>`, 25)),
		"points":     drawing(doubling(`<path id="n0" d="M0 0`+strings.Repeat("h1v1h-1v-1", 5000)+`"/>`, 10)),
		"styles":     drawing(doubling(`<g id="n0" fill="`+strings.Repeat(" ", 1<<20)+`red"/>`, 14)),
		"selectors":  drawing("<style>a " + strings.Repeat("g ", 30) + "{fill:red}</style>" + strings.Repeat("<g>", 60) + strings.Repeat("</g>", 60)),
		"tiles":      drawing(`<pattern id="p" width=".0001" height=".0001">` + square + `/></pattern>` + square + ` fill="url(#p)"/>`),
		"dashes":     drawing(`<path stroke="red" stroke-dasharray=".01" d="M0 0` + strings.Repeat("h99h-99", 500) + `"/>`),
		"clips":      drawing(`<clipPath id="c">` + holed + holed + `</clipPath>` + strings.Repeat(`<g clip-path="url(#c)">`, 40) + square + "/>" + strings.Repeat("</g>", 40)),
		"shadows":    drawing(strings.Repeat(`<g style="filter:drop-shadow(1px 1px)">`, 40) + square + "/>" + strings.Repeat("</g>", 40)),
		"letters":    drawing(doubling(`<text id="n0">`+strings.Repeat("word ", 200)+`</text>`, 10)),
		"entities":   []byte(`<!DOCTYPE svg [` + entities + `]><svg><title>&e99;</title></svg>`),
	}
}

func TestLimits(t *testing.T) {
	for name, data := range pastTheLimits() {
		if _, problems := picture.Load("x.svg", data); len(problems) != 1 || problems[0].Code != diag.OverLimit {
			t.Errorf("%s: got %v", name, problems)
		}
	}
	if _, problems := picture.Load("x.svg", drawing(doubling(square+` id="n0"/>`, 12))); len(problems) > 0 {
		t.Errorf("4096 copies: %v", problems)
	}
}

func BenchmarkRefuse(b *testing.B) {
	for name, data := range pastTheLimits() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				picture.Load("x.svg", data)
			}
		})
	}
}

// FuzzSVG holds that any file gives either errors or a picture that can be drawn.
func FuzzSVG(f *testing.F) {
	for _, data := range files(f, "testdata/*.svg", "testdata/filters/*.svg") {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		loaded, problems := picture.Load("x.svg", data)
		if (loaded == nil) != problems.HasErrors() {
			t.Fatalf("picture %v with problems %v", loaded, problems)
		}
		if loaded == nil {
			return
		}
		if loaded.Size.W <= 0 || loaded.Size.H <= 0 {
			t.Fatalf("size %v", loaded.Size)
		}
		box := geom.Rect{W: geom.Inch, H: geom.Inch}
		items := []frame.Item{loaded.Place(box, frame.Meta{})}
		for placed := range frame.Walk(items) {
			if path, ok := placed.Item.(*frame.Path); ok && (len(path.Shape) == 0 || path.Shape[0].Op != frame.MoveTo) {
				t.Fatalf("a shape with no start: %v", path.Shape)
			}
		}
		raster.Items(items, box, 16, 16)
	})
}
