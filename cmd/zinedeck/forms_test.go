package main

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"zinedeck/layout/testtool"
)

const (
	formCard = `format = 1
size = "index-3x5"
front = [
  { write = "Client" },
  { write = "Why this meal matters", height = 22 },
  { write = "", alt = "More", height = 22 },
  { boxes = 3, label = "Urgency", one-of = "Urgency" },
]
`
	shortAnswer = "Q♥ from Łódź, Ψ and Ж"
	longAnswer  = "It is the last supper before the comet comes back, and nobody in town remembers the recipe"
)

func formFile(t *testing.T) string {
	home := newProject(t, map[string]string{"cards/job.toml": formCard})
	runIn(t, home, 0, "build", "cards")
	return filepath.Join(home, "out/cards-job.pdf")
}

// answers returns the values of a file's fields by their names, and which boxes show a tick.
func answers(t *testing.T, path string) (values map[string]string, ticked []string) {
	var file struct {
		Acroform struct {
			Fields []struct {
				Fullname, Value string
				Annotation      struct{ Appearancestate string }
			}
		}
	}
	must(t, json.Unmarshal([]byte(testtool.Run(t, "qpdf", "--warning-exit-0", "--json", "--json-key=acroform", path)), &file))
	values = map[string]string{}
	for _, field := range file.Acroform.Fields {
		values[field.Fullname] = strings.TrimPrefix(field.Value, "u:")
		if state := field.Annotation.Appearancestate; state != "" && state != "/Off" {
			ticked = append(ticked, field.Fullname+state)
		}
	}
	return values, ticked
}

// shownText is the text that a filled file's saved appearances draw.
func shownText(t *testing.T, path string) string {
	return strings.Join(strings.Fields(testtool.Run(t, "pdftotext", "-raw", path, "-")), " ")
}

func TestACardFilledInChromiumKeepsItsAnswers(t *testing.T) {
	t.Parallel()
	path := formFile(t)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testtool.Need(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	limited, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	defer stop()
	allocator, stopBrowser := chromedp.NewExecAllocator(limited, options...)
	defer stopBrowser()
	tab, closeTab := chromedp.NewContext(allocator)
	defer closeTab()
	must(t, chromedp.Do(tab, chromedp.EmulateViewport(1200, 900), chromedp.Navigate("file://"+path+"#toolbar=0&zoom=100")))
	viewer := pdfViewer(tab, t)
	type point struct{ X, Y float64 }
	corner := inViewer[point](viewer, t, `(async () => {
		while (window.viewer?.loadState_ !== "success") await new Promise((done) => setTimeout(done, 50));
		const {x, y} = viewer.viewport.getPageScreenRect(0);
		return {X: x, Y: y};
	})()`)
	// The first card's first line is here, in points from the sheet's top left.
	const across, down, pixelsPerPoint = 250, 113, 96.0 / 72
	must(t, chromedp.Do(tab, chromedp.Sleep(time.Second), chromedp.MouseClickXY(corner.X+across*pixelsPerPoint, corner.Y+down*pixelsPerPoint)))
	// Until the viewer has heard that a field has the focus, it takes a space for "page down".
	inViewer[bool](viewer, t, `(async () => {
		for (let i = 0; i < 200 && viewer.formFieldFocus_ !== "text"; i++) await new Promise((done) => setTimeout(done, 50));
		return true;
	})()`)
	for _, keys := range []string{shortAnswer, "\t", longAnswer, "\t", " ", "\t\t", " ", "\t"} {
		must(t, chromedp.Do(tab, chromedp.KeyEvent(keys), chromedp.Sleep(time.Second/2)))
	}
	saved, err := base64.StdEncoding.DecodeString(inViewer[string](viewer, t, `viewer.currentController.save("EDITED").then((file) => new Uint8Array(file.dataToSave).toBase64())`))
	must(t, err)
	putFile(t, path, string(saved))

	values, ticked := answers(t, path)
	if values["Client 1"] != shortAnswer || values["Why this meal matters 2"] != longAnswer || fmt.Sprint(ticked) != "[Urgency 3/2]" {
		t.Errorf("the saved answers are %q, with ticks in %q", values, ticked)
	}
	if text := shownText(t, path); !strings.Contains(text, shortAnswer) || !strings.Contains(text, longAnswer) {
		t.Errorf("the saved card shows %q", text)
	}
}

// pdfViewer waits for the frame in which Chromium shows a PDF.
func pdfViewer(tab context.Context, t *testing.T) context.Context {
	for {
		targets, err := chromedp.Targets(tab)
		must(t, err)
		for _, target := range targets {
			if strings.HasPrefix(target.URL, "chrome-extension://") && strings.HasSuffix(target.URL, "/index.html") {
				viewer, _ := chromedp.NewContext(tab, chromedp.WithTargetID(target.TargetID))
				return viewer
			}
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func inViewer[T any](viewer context.Context, t *testing.T, expression string) T {
	t.Helper()
	value, err := chromedp.Run(viewer, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(t, err)
	return value
}

func TestACardFilledInMuPDFKeepsItsAnswers(t *testing.T) {
	t.Parallel()
	path := formFile(t)
	filled := filepath.Join(t.TempDir(), "filled.pdf")
	script := filepath.Join(t.TempDir(), "fill.js")
	putFile(t, script, fmt.Sprintf(`var file = new PDFDocument(%q), page = file.loadPage(0), fields = page.getWidgets();
		fields[0].setTextValue(%q);
		fields[1].setTextValue(%q);
		fields[2].toggle();
		fields[4].toggle();
		page.update();
		file.save(%q);`, path, shortAnswer, longAnswer, filled))
	testtool.Run(t, "mutool", "run", script)
	values, ticked := answers(t, filled)
	if values["Client 1"] != shortAnswer || values["Why this meal matters 2"] != longAnswer || fmt.Sprint(ticked) != "[Urgency 3/2]" {
		t.Errorf("the saved answers are %q, with ticks in %q", values, ticked)
	}
	// MuPDF draws answers in fonts of its own, which have no ♥ or Ł.
	if text := shownText(t, filled); !strings.Contains(text, longAnswer) {
		t.Errorf("the saved card shows %q", text)
	}
}
