package press

import (
	"crypto/sha256"
	"fmt"
	"image"
	"sync"

	"zinedeck/layout/frame"
	"zinedeck/layout/imaging"
)

// picture returns a placed picture in inks, over a plain ground.
func (j *Job) picture(item *frame.Image, at place, ground frame.Color) *frame.Bitmap {
	bitmap := item.Bitmap
	if imaging.IsGray(bitmap) {
		return bitmap
	}
	if imaging.Opaque(bitmap) {
		ground = frame.White()
		if j.Inks == nil {
			return bitmap
		}
	}
	neutral := sync.OnceValue(func() bool { return imaging.Neutral(bitmap) })
	inked := imaging.Derive(bitmap, j.key("picture", bitmap.Key, ground), true, func(part image.Image) image.Image {
		if j.Inks == nil {
			return overGround(part, ground)
		}
		return j.Inks.Part(part, neutral(), ground)
	})
	// A press shows nothing of resolution far above what it asks for, and a phone's photograph can have ten times that.
	enough, view := j.Vendor.PPI*4/3, imaging.Whole(inked)
	step := int(min(max(item.PPI(at.transform)/enough, 1), 1<<10))
	view.Size = view.Size.Add(image.Pt(step-1, step-1)).Div(step)
	return j.deliver(inked, view, at)
}

// key stands for the inks that come of some content.
func (j *Job) key(content ...any) [32]byte {
	if j.Inks == nil {
		return sha256.Sum256(fmt.Appendln(nil, SRGB, content))
	}
	return sha256.Sum256(fmt.Appendln(nil, j.Inks.Fingerprint(), content))
}

// deliver returns a deferred bitmap if the job's are to be so. Otherwise it returns a view of it,
// which it makes once in a job, and not at all if the store has it.
func (j *Job) deliver(deferred *frame.Bitmap, view imaging.View, at place) *frame.Bitmap {
	if j.Pictures != nil {
		return deferred
	}
	key := j.key(deferred.Key, view)
	once, _ := j.delivered.LoadOrStore(key, sync.OnceValue(func() *frame.Bitmap {
		bitmap := &frame.Bitmap{Key: key}
		if j.Store != nil {
			if bitmap.Pixels = j.Store.Load(key); bitmap.Pixels != nil {
				return bitmap
			}
		}
		if j.Progress != nil {
			j.Progress(at.source.String())
		}
		bitmap.Pixels = imaging.Render(deferred, view)
		if j.Store != nil {
			j.Store.Save(key, bitmap.Pixels)
		}
		return bitmap
	}))
	return once.(func() *frame.Bitmap)()
}
