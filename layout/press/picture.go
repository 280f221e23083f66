package press

import (
	"crypto/sha256"
	"fmt"
	"image"
	"sync"

	"zinedeck/layout/frame"
)

// picture returns a placed picture's pixels in inks, over a plain ground.
func (j *Job) picture(item *frame.Image, at place, ground frame.Color) *frame.Bitmap {
	if _, isGray := item.Bitmap.Pixels.(*image.Gray); isGray {
		return item.Bitmap
	}
	// A press shows nothing of resolution far above what it asks for, and a phone's photograph can have ten times that.
	enough := j.Vendor.PPI * 4 / 3
	step := int(min(max(item.PPI(at.transform)/enough, 1), 1<<10))
	key := j.key("picture", item.Bitmap.Key, step, ground)
	return j.separate(key, at, func() image.Image { return j.Inks.Picture(item.Bitmap.Pixels, step, ground) })
}

// key stands for the inks that come of some content.
func (j *Job) key(content ...any) [32]byte {
	return sha256.Sum256(fmt.Appendln(nil, j.Inks.Fingerprint(), content))
}

// separate does the work for a key once in a job, and not at all if the store has its result.
func (j *Job) separate(key [32]byte, at place, work func() image.Image) *frame.Bitmap {
	once, _ := j.separated.LoadOrStore(key, sync.OnceValue(func() *frame.Bitmap {
		bitmap := &frame.Bitmap{Key: key}
		if j.Store != nil {
			if bitmap.Pixels = j.Store.Load(key); bitmap.Pixels != nil {
				return bitmap
			}
		}
		if j.Progress != nil {
			j.Progress(at.source.String())
		}
		if bitmap.Pixels = work(); j.Store != nil {
			j.Store.Save(key, bitmap.Pixels)
		}
		return bitmap
	}))
	return once.(func() *frame.Bitmap)()
}
