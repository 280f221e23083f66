package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// patience is long, for a busy machine. Nothing waits it out unless a test is failing.
const patience = 90 * time.Second

// driver is a browser with one tab. Keys are written as package kb of chromedp has them.
type driver interface {
	navigate(url string) error
	// evaluate awaits an expression whose value is a string.
	evaluate(expression string) (string, error)
	press(keys string, withCtrl bool) error
	click(x, y float64) error
	resize(width, height int) error
}

// launcher starts a browser that saves its downloads in a folder, and that ends with the test.
type launcher func(t testing.TB, downloads string) driver

// tab is a site, open in a browser.
type tab struct {
	*site
	driver
	downloads string
}

// probes are put into the page for the tests' expressions. Faults gathers what it throws or is refused.
const probes = `
	window.one = (selector) => document.querySelector(selector);
	window.face = (id) => one('[data-id="' + id + '"]');
	window.page = (n) => face("zine/" + n);
	window.drawn = (n) => { const img = page(n)?.querySelector("img"); return img?.complete && img.naturalWidth > 0 && img.currentSrc === img.src };
	window.says = (selector, text) => !!one(selector)?.checkVisibility() && one(selector).textContent.includes(text);
	window.sources = () => [...document.images].filter((img) => img.matches(".face img:not(.patch)")).map((img) => img.src.match(/name=\w+/)[0]);
	window.differing = (before) => sources().flatMap((src, i) => src === before[i] ? [] : [i + 1]).join(" ");
	window.inSight = (element) => { const a = element.getBoundingClientRect(), b = one("#desk").getBoundingClientRect();
		return a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.left >= b.left - 1 && a.right <= b.right + 1 };
	window.passages = (id) => fetch("passages?" + new URLSearchParams({ view: id.startsWith("zine") ? "pages" : "cards", face: id, secret: JSON.parse(localStorage.secret ?? '""') })).then((r) => r.json());
	window.prints = async (id, text) => (await passages(id)).some((p) => p.text.includes(text));
	window.typed = () => document.activeElement.closest("#editor") && document.activeElement.value;
	window.faults = [];
	for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
		addEventListener(kind, (e) => faults.push(kind + " " + (e.message ?? e.reason?.message ?? e.violatedDirective)));
	}`

func openTab(s *site, launch launcher) *tab {
	b := &tab{site: s, downloads: s.TempDir()}
	b.driver = launch(s, b.downloads)
	must(b, b.resize(1280, 720))
	must(b, b.navigate(s.url))
	return b
}

// sit takes some steps, after none of which may the page have thrown.
func (b *tab) sit(steps ...func(*tab)) {
	for _, step := range steps {
		step(b)
		b.holds(`faults.length === 0`)
	}
}

func (b *tab) try(expression string) (string, error) {
	return b.evaluate(`(async () => { if (!document.isProbed) { document.isProbed = true;` + probes + `} return JSON.stringify(await (` + expression + `) ?? null) })()`)
}

func value[T any](b *tab, expression string) (result T) {
	b.Helper()
	text, err := b.try(expression)
	must(b, err)
	must(b, json.Unmarshal([]byte(text), &result))
	return result
}

func (b *tab) run(statements string) {
	b.Helper()
	value[int](b, "(() => {"+statements+"; return 0 })()")
}

func (b *tab) holds(condition string) {
	b.Helper()
	if !value[bool](b, "!!("+condition+")") {
		b.Fatalf("false: %s\nthe page says:\n%s", condition, value[string](b, `document.body.innerText + "\nfocus: " + document.activeElement.outerHTML.slice(0, 200) + JSON.stringify([document.activeElement.value, faults])`))
	}
}

// eventually reports whether a condition came to hold.
func eventually(condition func() bool) bool {
	for start := time.Now(); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			return false
		}
	}
	return true
}

// await takes an error for "not yet", since the page may be loading.
func (b *tab) await(condition string) {
	b.Helper()
	if !eventually(func() bool {
		answer, _ := b.try("!!(" + condition + ")")
		return answer == "true"
	}) {
		b.holds(condition)
	}
}

func (b *tab) keys(keys string) { must(b, b.press(keys, false)) }

func (b *tab) ctrl(key string) { must(b, b.press(key, true)) }

// clickOn waits until the element with a selector and some text can be clicked and stands still, and clicks it.
func (b *tab) clickOn(selector, text string) {
	b.Helper()
	b.await(fmt.Sprintf(`(() => {
		const element = [...document.querySelectorAll(%q)].find((e) => e.checkVisibility() && !e.disabled && (e.textContent + e.ariaLabel).includes(%q));
		element?.scrollIntoView({ block: "nearest" });
		const box = element?.getBoundingClientRect();
		const before = String(window.target);
		window.target = box && [box.left + box.width / 2, box.top + box.height / 2];
		return box && before === String(target) && !one("#editor")?.getAnimations().length && element.contains(document.elementFromPoint(...target));
	})()`, selector, text))
	at := value[[2]float64](b, "target")
	must(b, b.click(at[0], at[1]))
}

// pointAt scrolls to where a face prints some text, and returns that place in the window.
func (b *tab) pointAt(id, text string) [2]float64 {
	b.Helper()
	b.await(fmt.Sprintf(`face(%q) && await prints(%[1]q, %q)`, id, text))
	return value[[2]float64](b, fmt.Sprintf(`passages(%q).then((all) => {
		const [x, y, w, h] = (all.find((p) => p.text === %[2]q) ?? all.find((p) => p.text.includes(%[2]q))).boxes.at(-1);
		face(%[1]q).scrollIntoView({ block: "nearest" });
		const box = face(%[1]q).getBoundingClientRect(), scale = box.width / face(%[1]q).face.width;
		return [box.left + (x + w / 2) * scale, box.top + (y + h / 2) * scale];
	})`, id, text))
}

func (b *tab) clickWords(id, text string) {
	b.Helper()
	at := b.pointAt(id, text)
	must(b, b.click(at[0], at[1]))
}

// clickWordsUntil clicks again if nothing comes of a click, since the pages may move between the aiming and the click.
func (b *tab) clickWordsUntil(id, text, condition string) {
	b.Helper()
	const betweenClicks = 5 * time.Second
	var clicked time.Time
	if !eventually(func() bool {
		if time.Since(clicked) > betweenClicks {
			b.clickWords(id, text)
			clicked = time.Now()
		}
		return value[bool](b, "!!("+condition+")")
	}) {
		b.holds(condition)
	}
}

// reload returns once the old page has gone.
func (b *tab) reload() {
	b.run(`document.isOld = true; setTimeout(() => location.reload())`)
	b.await(`!document.isOld && one(".face")`)
}

// downloaded waits until a file has arrived whole, and returns its path.
func (b *tab) downloaded(name string) string {
	b.Helper()
	path := filepath.Join(b.downloads, name)
	if !eventually(func() bool {
		info, err := os.Stat(path)
		parts, _ := filepath.Glob(filepath.Join(b.downloads, "*.part"))
		return err == nil && info.Size() > 0 && parts == nil
	}) {
		b.Fatalf("%s did not arrive; the page says:\n%s", name, value[string](b, "document.body.innerText + faults"))
	}
	return path
}
