package picture

import (
	"bytes"
	"image"
	"image/jpeg"

	"zinedeck/layout/imaging"
	"zinedeck/layout/internal/jpegcodec"
	"zinedeck/layout/internal/resample"
)

// image/jpeg takes less memory than our decoder, and can name damage. Ours is for the sound files that it refuses.

func jpegHeader(data []byte) (image.Config, error) {
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		if config, ok := jpegcodec.Config(data); ok {
			return config, nil
		}
	}
	return config, err
}

func decodeJPEG(data []byte) (image.Image, error) {
	pixels, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		if pixels := jpegcodec.Decode(data); pixels != nil {
			return pixels, nil
		}
	}
	return pixels, err
}

// scaledJPEG lets the decoder do most of the scaling, and leaves enough to the filter to hide its blocks.
func scaledJPEG(data []byte, v imaging.View) image.Image {
	// leastLeft is the factor that the filter must still scale by, and the decoder can do no more than mostShrink.
	const leastLeft, mostShrink = 1.4, 8
	file := jpegcodec.NewReader(data)
	if file == nil {
		return nil
	}
	shrink := mostShrink
	ratio := min(float64(v.Part.Dx())/float64(v.Size.X), float64(v.Part.Dy())/float64(v.Size.Y))
	for shrink > 1 && ratio < leastLeft*float64(shrink) {
		shrink /= 2
	}
	format := resample.RGB
	if file.IsGray() {
		format = resample.Gray
	}
	scaler := resample.New(format, file.Size, shrink, v.Part, v.Size)
	if !file.Rows(shrink, scaler.Reads(), scaler.Push) {
		return nil
	}
	return scaler.Image()
}
