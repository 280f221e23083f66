package preview

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"zinedeck/layout/testtool"
)

// tab is a site, open in headless Chromium.
type tab struct {
	*site
	ctx context.Context
}

// probes are put into the page for the tests' expressions. Faults gathers what it throws or is refused.
const probes = `
	window.one = (selector) => document.querySelector(selector);
	window.page = (n) => one('[data-id="zine/' + n + '"]');
	window.drawn = (n) => { const img = page(n)?.querySelector("img"); return img?.complete && img.naturalWidth > 0 && img.currentSrc === img.src };
	window.says = (selector, text) => !!one(selector)?.checkVisibility() && one(selector).textContent.includes(text);
	window.sources = () => [...document.images].map((img) => img.src);
	window.differing = (before) => sources().flatMap((src, i) => src === before[i] ? [] : [i + 1]).join(" ");
	window.faults = [];
	for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
		addEventListener(kind, (e) => faults.push(kind + " " + (e.message ?? e.reason ?? e.violatedDirective)));
	}`

func openTab(s *site) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testtool.Need(s, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	s.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(allocator)
	s.Cleanup(closeTab)
	b := &tab{s, ctx}
	b.do(chromedp.EmulateViewport(1200, 700), chromedp.Navigate(s.url))
	b.run(probes)
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b, chromedp.Do(b.ctx, steps...))
}

func evaluate[T any](b *tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(b, err)
	return value
}

func (b *tab) run(statements string) { evaluate[int](b, "{"+statements+"}; 0") }

func (b *tab) press(keys string) { b.do(chromedp.KeyEvent(keys)) }

func (b *tab) holds(condition string) {
	b.Helper()
	if !evaluate[bool](b, "!!("+condition+")") {
		b.Fatalf("false: %s\nthe page says:\n%s", condition, evaluate[string](b, "document.body.innerText + faults"))
	}
}

func (b *tab) await(condition string) {
	b.Helper()
	for start := time.Now(); !evaluate[bool](b, "!!("+condition+")"); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			b.holds(condition)
		}
	}
}

// clickWords clicks where a page prints some text.
func (b *tab) clickWords(page int, text string) {
	at := evaluate[[2]float64](b, fmt.Sprintf(`fetch("passages?view=pages&face=zine/%d").then((r) => r.json()).then((passages) => {
		const [x, y, w, h] = passages.find((p) => p.text.includes(%q)).boxes[0];
		const figure = page(%[1]d), box = figure.getBoundingClientRect(), scale = box.width / figure.face.width;
		return [box.left + (x + w / 2) * scale, box.top + (y + h / 2) * scale];
	})`, page, text))
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// TestInABrowser is one sitting, because a browser is slow to start.
func TestInABrowser(t *testing.T) {
	files := sample()
	files["zine.toml"] = "format = 99\n"
	b := openTab(newSite(t, files))
	for _, step := range []func(*tab){
		recoversFromABrokenStart, replacesOnlyTheEditedPage, showsErrorsOverTheLastGoodPages, marksOverflow,
		tellsFileAndLine, worksByKeyboard, showsTextAsText, fitsANarrowWindow, outlivesARestart,
	} {
		step(b)
		b.holds(`faults.length === 0`)
	}
}

func recoversFromABrokenStart(b *tab) {
	b.await(`says("#problems", "newer-format") && says("#desk", "once the errors are mended")`)
	b.save("zine.toml", settings)
	b.await(`drawn(1) && says("#status", "No problems") && one("#problems").hidden`)
	b.holds(`page(2).getBoundingClientRect().right === page(3).getBoundingClientRect().left`)
	b.holds(`says("#total", "4 pages") && document.querySelectorAll("#side-list .bar").length === 4`)
}

func replacesOnlyTheEditedPage(b *tab) {
	b.run(`one("#desk").scrollTop = 640; window.figure = page(2)`)
	b.await(`drawn(2) && drawn(3) && drawn(4)`)
	inPlace := func(name, text string) { must(b, os.WriteFile(filepath.Join(b.dir, name), []byte(text), 0o666)) }
	for i, save := range []func(name, text string){b.save, b.save, inPlace} {
		b.run(`window.before = sources(); performance.clearResourceTimings()`)
		save("chapters/second.md", secondText+strings.Repeat("\nAnother line.\n", i+1))
		b.await(`differing(before) === "2" && drawn(2)`)
		b.await(`performance.getEntriesByType("resource").filter((entry) => entry.name.includes("/picture")).length === 1`)
		b.holds(`one("#desk").scrollTop === 640 && page(2) === figure && figure.matches(".changed")`)
	}
}

func showsErrorsOverTheLastGoodPages(b *tab) {
	b.run(`window.before = sources()`)
	b.save("tables/colours.md", strings.Replace(colours, "| ♦ | Amber", "| ♥ | Ochre", 1))
	b.await(`says("#problems", "tables/colours.md:4") && says("#held", "last good pages")`)
	b.holds(`differing(before) === "" && drawn(3) && one("#desk").scrollTop === 640`)
	b.press("d")
	b.await(`differing(before) === "3" && says("#held", "as they stand")`)
	b.save("tables/colours.md", colours)
	b.await(`one("#problems").hidden && says("#status", "No problems") && differing(before) === ""`)
	b.holds(`one("#desk").scrollTop === 640`)
}

func marksOverflow(b *tab) {
	b.save("chapters/second.md", tooLong)
	b.await(`says("#problems", "over-budget") && says(".face.over", "Over by") && says("#side-list .over", "Second")`)
	b.do(chromedp.Click("#problem-list button"))
	b.await(`document.activeElement === page(3) && says("#source", "chapters/second.md:")`)
	b.save("chapters/second.md", secondText)
	b.await(`!one(".over") && says("#status", "No problems") && one("#source").hidden`)
}

func tellsFileAndLine(b *tab) {
	b.clickWords(3, "Moss")
	b.await(`says("#source-place", "tables/colours.md:5")`)
	b.clickWords(2, "A closing line.")
	b.await(`says("#source-place", "chapters/second.md:5") && page(2).querySelector(".marks i") && !page(3).querySelector(".marks i")`)
	b.save("chapters/second.md", "\n"+secondText)
	b.await(`says("#source-place", "chapters/second.md:6")`)
	b.press(kb.Escape)
	b.holds(`one("#source").hidden`)
}

func worksByKeyboard(b *tab) {
	b.press(kb.Home + kb.ArrowRight + kb.Enter)
	b.await(`document.activeElement === page(2) && says("#source", "chapters/second.md:2")`)
	b.press(kb.ArrowDown)
	b.holds(`says("#source", "chapters/second.md:4") && says("#source", "An opening line.")`)
	b.press(kb.Escape + kb.End + "g")
	b.holds(`document.activeElement === page(4) && says("#legend", "Safe area") && getComputedStyle(one(".marks"), "::before").borderStyle === "dashed"`)
	b.run(`window.width = page(4).offsetWidth`)
	b.press("g+")
	b.holds(`page(4).offsetWidth > width && one("#legend").hidden`)
	b.press("0")

	b.save("chapters/first.md", "# First\n\nOther words.\n")
	b.await(`says("#news", "Updated page 1")`)
	b.press("u")
	b.holds(`document.activeElement === page(1) && one("#desk").scrollTop === 0`)

	b.run(`one("#desk").scrollTop = 500`)
	b.press("3")
	b.await(`says("#desk", "Back of 4 cards")`)
	b.press("4")
	b.await(`says("#desk", "zine-booklet.pdf")`)
	b.press("1")
	b.await(`says("#total", "4 pages") && one("#desk").scrollTop === 500`)
	b.press("2")
	b.await(`says("#desk.plan", "Fourth")`)
	b.press(kb.End + kb.Enter)
	b.await(`!one(".plan") && document.activeElement === page(4) && one("#desk").scrollTop > 700`)
	b.press("?")
	b.holds(`one("#keys").open`)
	b.do(chromedp.Click("#keys-close"))
}

func showsTextAsText(b *tab) {
	const markup = "<u id=made>x</u>"
	b.save("zine.toml", strings.Replace(settings, "Sample", markup, 1))
	b.await(`says("#title", "` + markup + `")`)
	b.save("chapters/fourth.md", "# Fourth\n\n`"+markup+"`\n")
	b.await(`page(4).matches(".changed") && fetch("passages?view=pages&face=zine/4").then((r) => r.text()).then((t) => window.text = t) && window.text?.includes("made")`)
	b.clickWords(4, "made")
	b.await(`says("#source-text", "` + markup + `")`)
	b.save("chapters/first.md", "# First\n\n`"+markup+"` ![[nowhere.png]]\n")
	b.await(`says("#problems .quote", "` + markup + `")`)
	b.holds(`!one("#made")`)
	b.save("chapters/first.md", "# First\n")
	b.await(`one("#problems").hidden`)
}

func fitsANarrowWindow(b *tab) {
	b.do(chromedp.EmulateViewport(360, 700))
	b.await(`one("#side").hidden && page(2).offsetTop < page(3).offsetTop`)
	b.holds(`[one("#desk"), one("header")].every((part) => part.scrollWidth <= part.clientWidth)`)
	b.press("b")
	b.do(chromedp.Click("#side-list li:nth-child(3) button"))
	b.holds(`one("#side").hidden && document.activeElement === page(3)`)
}

func outlivesARestart(b *tab) {
	b.run(`window.scrolled = one("#desk").scrollTop`)
	b.stop()
	b.await(`says("#status", "Preview stopped")`)
	b.start(strings.TrimPrefix(b.url, "http://"))
	b.await(`says("#status", "No problems") && drawn(3) && one("#desk").scrollTop === scrolled`)
	b.await(`history.state.pages?.id === "zine/3"`)
	scrolled := evaluate[int](b, `scrolled`)
	b.do(chromedp.Reload())
	b.run(probes)
	b.await(fmt.Sprintf(`one("#desk").scrollTop === %d`, scrolled))
}
