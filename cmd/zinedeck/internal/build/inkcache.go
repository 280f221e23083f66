package build

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash/crc32"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// inkCache keeps pictures converted for press in the user's cache folder. It only ever saves time:
// a file that is missing, damaged or cannot be written costs a conversion and nothing else.
//
// A file is inkCacheMagic, the key, then width, height and channels, the pixels, and a CRC-32 of all that.
// Numbers take four bytes, big-endian.
type inkCache struct{}

const (
	inkCacheMagic = "zinedeck inks 1\n"
	// Past inkCacheBytes, the files that have gone longest unused are removed.
	inkCacheBytes = 1 << 30
)

func (inkCache) path(key [32]byte) (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "zinedeck", "inks", hex.EncodeToString(key[:])), err
}

func (c inkCache) Load(key [32]byte) image.Image {
	name, err := c.path(key)
	if err != nil {
		return nil
	}
	data, err := os.ReadFile(name)
	head := inkCacheMagic + string(key[:])
	end := len(data) - 4
	if err != nil || end < len(head)+12 || string(data[:len(head)]) != head || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil
	}
	number := func(i int) int { return int(binary.BigEndian.Uint32(data[len(head)+4*i:])) }
	bounds, stride, pixels := image.Rect(0, 0, number(0), number(1)), number(0)*number(2), data[len(head)+12:end]
	if stride <= 0 || len(pixels) == 0 || len(pixels)%stride != 0 || len(pixels)/stride != bounds.Dy() {
		return nil
	}
	_ = os.Chtimes(name, time.Time{}, time.Now())
	switch number(2) {
	case 1:
		return &image.Gray{Pix: pixels, Stride: stride, Rect: bounds}
	case 4:
		return &image.CMYK{Pix: pixels, Stride: stride, Rect: bounds}
	}
	return nil
}

func (c inkCache) Save(key [32]byte, picture image.Image) {
	var pixels []byte
	var channels int
	switch p := picture.(type) {
	case *image.Gray:
		pixels, channels = p.Pix, 1
	case *image.CMYK:
		pixels, channels = p.Pix, 4
	}
	name, err := c.path(key)
	if err != nil || os.MkdirAll(filepath.Dir(name), 0o700) != nil {
		return
	}
	head := append([]byte(inkCacheMagic), key[:]...)
	for _, number := range []int{picture.Bounds().Dx(), picture.Bounds().Dy(), channels} {
		head = binary.BigEndian.AppendUint32(head, uint32(number))
	}
	sum := binary.BigEndian.AppendUint32(nil, crc32.Update(crc32.ChecksumIEEE(head), crc32.IEEETable, pixels))

	file, err := os.CreateTemp(filepath.Dir(name), "new-*")
	if err != nil {
		return
	}
	for _, part := range [][]byte{head, pixels, sum} {
		_, failed := file.Write(part)
		err = errors.Join(err, failed)
	}
	if errors.Join(err, file.Close()) != nil || os.Rename(file.Name(), name) != nil {
		_ = os.Remove(file.Name())
	}
	trimFolder(filepath.Dir(name), inkCacheBytes)
}

// trimFolder keeps the most recently used files that fit in room bytes.
func trimFolder(dir string, room int64) {
	entries, _ := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		if room -= file.Size(); room < 0 {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}
