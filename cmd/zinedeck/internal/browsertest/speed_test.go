package browsertest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/testtool"
)

// savedGame opens a copy of the saved game in Chromium, at so many times its size.
func savedGame(b *testing.B, command string, times int) *tab {
	s := &site{TB: b, command: command, dir: testtool.EnlargedGame(b, times), url: "http://127.0.0.1:0"}
	s.start()
	return openTab(s, launchChromium)
}

// explorePage is the face that has the start of the chapter "Explore". Longer contents put it later.
func explorePage(t *tab) string {
	t.await(`drawn(1)`)
	return value[string](t, `[...document.querySelectorAll("#side-list li")].find((row) => row.textContent.startsWith("Explore")).dataset.first`)
}

// whenDrawn is a promise of the time at which a face's next picture or patch has been loaded, and a frame drawn with it.
const whenDrawn = `new Promise((done) => face(watched).addEventListener("load",
	() => requestAnimationFrame(() => setTimeout(() => done(performance.now()))), { once: true, capture: true }))`

// BenchmarkKeystroke times, by the browser's clock, from a key's event until the face with that letter is drawn.
// Each key waits until the last has been dealt with.
func BenchmarkKeystroke(b *testing.B) {
	for _, c := range []struct{ name, view, card, words string }{
		{"paragraph", "1", "", "Head for the kitchen."},
		{"row", "1", "", "Has a clipboard."},
		{"card", "3", "cards/overlay/front/2♥", "Has a clipboard."},
	} {
		for _, times := range []int{1, 10} {
			b.Run(c.name+"/"+strconv.Itoa(times)+"x", func(b *testing.B) {
				t := savedGame(b, "edit", times)
				face := cmp.Or(c.card, explorePage(t))
				t.keys(c.view)
				t.openOn(face, c.words)
				timeKeys(b, t, face)
			})
		}
	}
}

func timeKeys(b *testing.B, t *tab, face string) {
	t.run(`window.watched = "` + face + `"; addEventListener("keydown", (event) => (window.pressed = event.timeStamp), true)`)
	t.await(`face(watched).querySelector("img").complete`)
	t.run(`const field = document.activeElement; field.setSelectionRange(field.value.length, field.value.length)`)
	t.keys("!")
	t.await(`await prints(watched, "!") && one("#changes").checkVisibility() && !one(".patch")`)
	var times []float64
	for b.Loop() {
		t.run(`performance.clearResourceTimings(); window.wasDrawn = ` + whenDrawn)
		// Each letter replaces the last, so that the words go on fitting and no picture is one that was drawn before.
		t.run(`const field = document.activeElement; field.setSelectionRange(field.value.length - 1, field.value.length)`)
		t.keys(string(rune('a' + len(times)%26)))
		times = append(times, value[float64](t, `await wasDrawn - pressed`))
		t.await(`performance.getEntriesByType("resource").some(({ name }) => name.includes("/changes"))`)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*9/10], "p90-ms")
}

// BenchmarkSaveToScreen runs from the save of a chapter until Chromium has drawn its changed page.
func BenchmarkSaveToScreen(b *testing.B) {
	const chapter = "chapters/explore.md"
	t := savedGame(b, "preview", 1)
	face := explorePage(t)
	t.pointAt(face, "Head for the kitchen.")
	t.await(`face("` + face + `").querySelector("img").complete`)
	text, saves := t.file(chapter), 0
	for b.Loop() {
		b.StopTimer()
		t.run(`performance.clearResourceTimings(); window.watched = "` + face + `"; window.wasDrawn = ` + whenDrawn)
		saves++
		b.StartTimer()
		t.save(chapter, strings.Replace(text, ". ", ". Take "+strconv.Itoa(saves)+". ", 1))
		value[float64](t, `wasDrawn`)
	}
}
