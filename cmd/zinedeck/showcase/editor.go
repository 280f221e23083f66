package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"time"

	"github.com/chromedp/chromedp"

	"zinedeck/cmd/zinedeck/internal/cli"
	"zinedeck/layout/parallel"
)

const (
	// The browser's window is measured in CSS pixels, each of which is windowScale pixels of the picture.
	windowWidth, windowHeight = 1200, 750
	windowScale               = 1.2

	patience = 3 * time.Minute
)

// waiting opens each script. Its function "until" awaits a condition, and then lets what is moving come to rest.
const waiting = `
	const until = async (condition) => {
		const pause = (ms) => new Promise((done) => setTimeout(done, ms));
		while (!condition()) await pause(50);
		await pause(1500);
	};`

// findParagraph brings a page into view, and gives the place in the window of its longest passage, as JSON.
const findParagraph = `(async () => {` + waiting + `
	const face = () => document.querySelector('[data-id="zine/%d"]');
	await until(face);
	const { goTo } = await import("./place.js");
	const { passagesOf } = await import("./source.js");
	goTo(face());
	await until(() => face().querySelector("img")?.naturalWidth);
	const passages = await passagesOf(face());
	const longest = passages.filter(({ isContent }) => isContent).reduce((a, b) => (b.text.length > a.text.length ? b : a));
	const [x, y, width, height] = longest.boxes[0];
	const box = face().getBoundingClientRect();
	const scale = box.width / face().face.width;
	return JSON.stringify({ x: box.left + (x + width / 2) * scale, y: box.top + (y + height / 2) * scale });
})()`

const awaitEditor = `(async () => {` + waiting + `
	await until(() => document.activeElement.closest("#editor"));
	return "";
})()`

// photographEditor runs "zinedeck edit" on a project, and returns its window with a paragraph of a page open for typing.
func photographEditor(dir string, page int) (image.Image, error) {
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	said, stdout := io.Pipe()
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		_ = parallel.Catch(func() { cli.Run(ctx, []string{"edit", "-C", dir, "--json", "--port", "0"}, stdout, os.Stderr) })
		_ = stdout.Close()
	}()
	var started struct{ URL string }
	err := json.NewDecoder(said).Decode(&started)
	_ = said.Close() // Nothing that it says later is wanted.
	if err != nil || started.URL == "" {
		return nil, errors.New("the editor did not start")
	}
	picture, err := photograph(ctx, started.URL, page)
	stop()
	<-stopped
	return picture, err
}

func photograph(ctx context.Context, address string, page int) (image.Image, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-lcd-text", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	defer stopBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(windowWidth, windowHeight, chromedp.EmulateScale(windowScale)), chromedp.Navigate(address)); err != nil {
		return nil, fmt.Errorf("opening the editor in Chromium: %w", err)
	}
	answer, err := chromedp.Run(ctx, chromedp.Evaluate[string](fmt.Sprintf(findParagraph, page), chromedp.EvalAwaitPromise))
	if err != nil {
		return nil, fmt.Errorf("finding a paragraph on page %d: %w", page, err)
	}
	var words struct{ X, Y float64 }
	if err := json.Unmarshal([]byte(answer), &words); err != nil {
		return nil, err
	}
	if err := chromedp.Do(ctx, chromedp.MouseClickXY(words.X, words.Y)); err != nil {
		return nil, err
	}
	if _, err := chromedp.Run(ctx, chromedp.Evaluate[string](awaitEditor, chromedp.EvalAwaitPromise)); err != nil {
		return nil, fmt.Errorf("opening the paragraph: %w", err)
	}
	encoded, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(encoded))
}
