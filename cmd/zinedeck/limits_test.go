//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// What a refusal may cost.
const (
	mostRefusalTime      = 2 * time.Second
	mostRefusalMegabytes = 500
)

// refusal is a project that is past one stated limit.
type refusal struct {
	name  string
	files func() map[string]string
	// slow ones must do a great deal of honest work first, so only the benchmark runs them.
	slow bool
}

func chapter(text func() string) func() map[string]string {
	return func() map[string]string { return map[string]string{"chapters/one.md": "# One\n\n" + text()} }
}

// placing is a file and a chapter that places it.
func placing(dir, name string, data func() string) func() map[string]string {
	return func() map[string]string {
		return map[string]string{"chapters/one.md": "# One\n\n![[" + name + "]]\n", dir + "/" + name: data()}
	}
}

func repeated(text string, times int) func() string {
	return func() string { return strings.Repeat(text, times) }
}

func manyChapters(count int, text func() string) func() map[string]string {
	return func() map[string]string {
		files, body := map[string]string{}, text()
		for i := range count {
			files[fmt.Sprintf("chapters/%d.md", i)] = body
		}
		return files
	}
}

func refusals() []refusal {
	prose := strings.Repeat("The ferry leaves when the tide allows, and not a minute sooner. ", 8) + "\n\n"
	return []refusal{
		{name: "text-file", files: chapter(repeated("word ", 1<<20))},
		{name: "settings-file", files: func() map[string]string { return map[string]string{"zine.toml": strings.Repeat("# note\n", 1<<20)} }},
		{name: "nested-quotes", files: chapter(repeated(">", 3<<20))},
		{name: "nested-lists", files: chapter(func() string { return strings.Repeat("- ", 1<<20) + "x" })},
		{name: "table-columns", files: chapter(func() string {
			return strings.Repeat("| a ", 5000) + "|\n" + strings.Repeat("|-", 5000) + "|\n" + strings.Repeat("| b |\n", 5000)
		})},
		{name: "csv-columns", files: placing("tables", "wide.csv", repeated(strings.Repeat("a,", 5000)+"\n", 300))},
		{name: "megapixels", files: placing("art", "huge.png", func() string { return pngHeader(20_001, 10_000) })},
		{name: "svg-reuse", files: placing("art", "reuse.svg", reusedDrawing)},
		{name: "workbook", files: placing("tables", "packed.xlsx", packedWorkbook), slow: true},
		{name: "cards", files: func() map[string]string {
			return map[string]string{"chapters/one.md": "# One\n", "cards/a.toml": "cards = 'all'\ncopies = 193\n" + plainCard}
		}},
		{name: "pages-by-breaks", files: chapter(repeated("x\n\n\\page\n\n", 2001))},
		{name: "pages-by-many-breaks", files: manyChapters(4, repeated("x\n\n\\page\n\n", 16_500)), slow: true},
		{name: "pages-by-paragraphs", files: manyChapters(4, repeated("x\n\n", 49_500)), slow: true},
		{name: "pages-by-chapters", files: manyChapters(2001, repeated("x\n", 1))},
		{name: "pages-by-budget", files: func() map[string]string {
			return map[string]string{"page-budget.md": "| Section | Pages |\n|-|-|\n| Unwritten | 1999 |\n| Another | 1999 |\n"}
		}},
		{name: "pages-by-prose", files: manyChapters(6, repeated(prose, 2000)), slow: true},
		{name: "all-marks", files: manyChapters(5, repeated("x\n\n", 49_500))},
		{name: "list-marks", files: chapter(repeated("- - - - - - - - x\n", 100_000))},
		{name: "all-text", files: manyChapters(20, repeated(prose, 8000)), slow: true},
	}
}

// pngHeader is a picture with no pixels, which can only be judged by its header.
func pngHeader(width, height uint32) string {
	chunk := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), width), height)
	chunk = append(chunk, 8, 6, 0, 0, 0)
	return "\x89PNG\r\n\x1a\n\x00\x00\x00\x0d" + string(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)))
}

// reusedDrawing would be a billion squares.
func reusedDrawing() string {
	text := `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><defs><rect id="g0" width="1" height="1"/>`
	for level := range 9 {
		text += fmt.Sprintf(`<g id="g%d">%s</g>`, level+1, strings.Repeat(fmt.Sprintf(`<use href="#g%d"/>`, level), 10))
	}
	return text + `</defs><use href="#g9"/></svg>`
}

// packedWorkbook unpacks to a gigabyte.
func packedWorkbook() string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range map[string]string{
		"xl/workbook.xml":            `<workbook xmlns:r="r"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
	} {
		part, _ := archive.Create(name)
		fmt.Fprint(part, text)
	}
	sheet, _ := archive.Create("xl/worksheets/sheet1.xml")
	spaces := strings.Repeat(" ", 1<<20)
	for range 1024 {
		fmt.Fprint(sheet, spaces)
	}
	_ = archive.Close()
	return packed.String()
}

func refuse(t testing.TB, home string) outcome {
	got := runIn(t, home, 1, "build", "--json")
	if !slices.Contains(got.codes(t), "over-limit") {
		t.Fatalf("it was not refused for its size:\n%.2000s", got.stdout)
	}
	return got
}

func TestInputPastEachLimitIsRefused(t *testing.T) {
	for _, c := range refusals() {
		if !c.slow {
			t.Run(c.name, func(t *testing.T) {
				t.Parallel()
				refuse(t, newProject(t, c.files()))
			})
		}
	}
}

// BenchmarkRefusal is "make limits". On Linux the peak is an upper bound: a child starts with its parent's.
func BenchmarkRefusal(b *testing.B) {
	for _, c := range refusals() {
		b.Run(c.name, func(b *testing.B) {
			home := newProject(b, c.files())
			var peak float64
			var busy time.Duration
			for b.Loop() {
				got := refuse(b, home)
				peak = max(peak, peakMegabytes(got))
				busy = got.state.UserTime() + got.state.SystemTime()
			}
			took := b.Elapsed() / time.Duration(b.N)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took.Seconds(), "s")
			b.ReportMetric(busy.Seconds(), "cpu-s")
			b.ReportMetric(peak, "MB")
			if took > mostRefusalTime || peak > mostRefusalMegabytes {
				b.Errorf("it took %v (%v of CPU) and %.0f MB; the most is %v and %d MB", took, busy, peak, mostRefusalTime, mostRefusalMegabytes)
			}
		})
	}
}

func peakMegabytes(o outcome) float64 {
	peak := float64(o.state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak / 1e6
	}
	return peak * 1024 / 1e6
}
