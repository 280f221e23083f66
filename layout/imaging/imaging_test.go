package imaging

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/klauspost/compress/zlib"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const side = 600

func painted(at func(x, y, grain int) (level, alpha int)) *image.NRGBA {
	picture, random := image.NewNRGBA(image.Rect(0, 0, side, side)), rand.New(rand.NewPCG(1, 2))
	for i := range side * side {
		level, alpha := at(i%side, i/side, random.IntN(12))
		copy(picture.Pix[4*i:], []uint8{uint8(level), uint8(level), uint8(level), uint8(alpha)})
	}
	return picture
}

func isLine(x, y int) bool { return (x+y/3)%60 < 4 }

func choose(condition bool, yes, no int) int {
	if condition {
		return yes
	}
	return no
}

func photograph() *image.NRGBA {
	return painted(func(x, y, grain int) (int, int) { return 120 + int(100*math.Sin(float64(x+y)/50)) + grain, 255 })
}

func penOnClear() *image.NRGBA {
	return painted(func(x, y, _ int) (int, int) { return 0, choose(isLine(x, y), 255, 0) })
}

// counted defers some pixels, and counts how often they are made.
func counted(t *testing.T, pixels image.Image, r Recipe, count *int) *frame.Bitmap {
	r.Size, r.Make = pixels.Bounds().Size(), func(v View) (image.Image, error) {
		*count++
		return Render(&frame.Bitmap{Pixels: pixels}, v), nil
	}
	return Defer(sha256.Sum256([]byte(t.Name())), r)
}

func atInches(b *frame.Bitmap, inches geom.Length) Use {
	return Use{Part: b.Pixels.Bounds(), Width: inches * geom.Inch, Height: inches * geom.Inch}
}

func mustPack(t *testing.T, b *frame.Bitmap, use Use, q Quality) Packed {
	t.Helper()
	packed, err := Pack(b, use, q)
	if err != nil {
		t.Fatal(err)
	}
	return packed
}

var screen = Quality{PPI: 150, LinePPI: 300, JPEG: 85}

func TestEachKindOfPictureGetsItsSizeAndCompression(t *testing.T) {
	pen := painted(func(x, y, _ int) (int, int) { return choose(isLine(x, y), 0, 255), 255 })
	pencil := painted(func(x, y, grain int) (int, int) { return choose(isLine(x, y), 90, 235) + grain, 255 })
	type result struct {
		side             int
		isJPEG, hasAlpha bool
	}
	for name, c := range map[string]struct {
		pixels  image.Image
		origin  Origin
		inches  geom.Length
		quality Quality
		want    result
	}{
		"a photograph":            {photograph(), Exact, 1, screen, result{150, true, false}},
		"one that is not to lose": {photograph(), Exact, 1, Quality{PPI: 150}, result{150, false, false}},
		"one with few pixels":     {photograph(), Lossy, 9, screen, result{side, true, false}},
		"one with a few to spare": {photograph(), Lossy, 1, Quality{PPI: 550, JPEG: 85}, result{side, true, false}},
		"a pen drawing":           {pen, Exact, 1, screen, result{300, false, false}},
		"one that was a JPEG":     {pen, Lossy, 1, screen, result{300, true, false}},
		"one on a clear ground":   {penOnClear(), Exact, 1, screen, result{300, false, true}},
		"pencil on grainy paper":  {pencil, Exact, 1, screen, result{300, true, false}},
		"a rendering of shapes":   {photograph(), Drawn, 1, screen, result{side, false, false}},
	} {
		b := counted(t, c.pixels, Recipe{Origin: c.origin}, new(int))
		packed := mustPack(t, b, atInches(b, c.inches), c.quality)
		if got := (result{packed.Size.X, packed.IsJPEG, packed.Alpha != nil}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestLosslessRowsHoldThePixels(t *testing.T) {
	for _, pixels := range []*image.NRGBA{photograph(), penOnClear()} {
		_, alpha := gridOf(pixels).split()
		for _, g := range []grid{gridOf(pixels), alpha} {
			unpacker, _ := zlib.NewReader(bytes.NewReader(deflateRows(g)))
			rows, _ := io.ReadAll(unpacker)
			channels := g.space.Channels()
			width := 1 + side*channels
			for i := range rows {
				x, y := i%width-1, i/width
				if x >= 0 && y > 0 && filter(rows[y*width]) == fromAbove {
					rows[i] += rows[i-width]
				}
				if len(rows) != side*width || x >= 0 && rows[i] != g.row(y)[x/channels*g.depth()+x%channels] {
					t.Fatalf("byte %d of row %d is wrong", x, y)
				}
			}
		}
	}
}

func TestAJPEGThatNeedsNothingIsNotCompressedAgain(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, photograph(), nil); err != nil {
		t.Fatal(err)
	}
	b := counted(t, photograph(), Recipe{Origin: Lossy, Opaque: true, JPEG: file.Bytes}, new(int))
	cropped := atInches(b, 4)
	cropped.Part.Max.X /= 2
	if !bytes.Equal(mustPack(t, b, atInches(b, 4), screen).Colors, file.Bytes()) || mustPack(t, b, cropped, screen).Size.X != side/2 {
		t.Error("the whole file was changed, or half of it was not")
	}
}

func TestUsesHoldAllThatShowsAtItsLargest(t *testing.T) {
	b, inch := &frame.Bitmap{Pixels: photograph()}, geom.Rect{W: geom.Inch, H: geom.Inch}
	placed := func(x, y, side geom.Length) frame.Item {
		return &frame.Image{Rect: geom.Rect{X: x * geom.Inch, Y: y * geom.Inch, W: side * geom.Inch, H: side * geom.Inch}, Bitmap: b}
	}
	uses := Uses{}
	uses.Add([]frame.Item{placed(5, 5, 1)}, inch)
	if uses.Of(b).Part.Dx() != 1 {
		t.Errorf("a picture off the page keeps %v", uses.Of(b).Part)
	}
	masked := &frame.Group{Transform: geom.Identity(), Mask: &frame.Mask{Items: []frame.Item{placed(-2, 0, 6)}}}
	uses.Add([]frame.Item{placed(0, 0, 4), masked}, inch)
	if got, want := uses.Of(b), (Use{Part: image.Rect(0, 0, 304, 160), Width: 6 * geom.Inch, Height: 6 * geom.Inch, isMask: true}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

type mapStore map[[32]byte][]byte

func (s mapStore) Load(key [32]byte) []byte       { return s[key] }
func (s mapStore) Save(key [32]byte, data []byte) { s[key] = data }

func TestTheStoreSparesEveryStep(t *testing.T) {
	store := mapStore{}
	ask := func(q Quality) (made int, answer []byte) {
		recent = recentSamples{}
		source := counted(t, penOnClear(), Recipe{Store: store}, &made)
		b := Derive(source, [32]byte{1}, false, func(pixels image.Image) image.Image { return pixels })
		_, file := ForBrowser(b, 100)
		answer = bytes.Join([][]byte{mustPack(t, b, atInches(b, 1), q).marshal(), gridOf(Sample(b, WholeWithin(b, 50))).pix, file}, nil)
		return made, answer
	}
	_, first := ask(screen)
	if made, second := ask(screen); made != 0 || !bytes.Equal(first, second) {
		t.Errorf("the second time made pixels %d times, or gave other bytes", made)
	}
	if made, _ := ask(Quality{PPI: 100}); made != 1 {
		t.Errorf("another quality made pixels %d times", made)
	}
}

func TestNothingMadeOfAFailureIsStored(t *testing.T) {
	store, broken := mapStore{}, errors.New("broken")
	source := Defer([32]byte{2}, Recipe{Size: image.Pt(9, 9), Store: store, Make: func(View) (image.Image, error) { return nil, broken }})
	b := Derive(source, [32]byte{3}, false, func(pixels image.Image) image.Image { return pixels })
	mustPack(t, b, atInches(b, 1), screen)
	Sample(b, Whole(b))
	Verify(source)
	if !errors.Is(Fault(source), broken) || len(store) > 0 {
		t.Errorf("the fault is %v, and %d results were stored", Fault(source), len(store))
	}
}

func TestWorkBeyondTheRoomIsRefusedBeforeItBegins(t *testing.T) {
	LimitMemory(func() int64 { return 500e6 })
	defer room.Store(nil)
	b := Defer([32]byte{4}, Recipe{Size: image.Pt(10_000, 10_000), Opaque: true, Make: func(View) (image.Image, error) {
		t.Fatal("it began")
		return nil, nil
	}})
	if _, err := Pack(b, atInches(b, 100), screen); err == nil || err.Error() != (&MemoryError{1200e6, 500e6}).Error() {
		t.Errorf("got %v", err)
	}
}
