// Package picturecache keeps prepared pictures in the user's cache folder, for every target and the preview.
// It only ever saves time: a file that is missing, damaged or cannot be written costs some work and nothing else.
package picturecache

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// A file is magic, its key, its data, and a big-endian CRC-32 of all that.
const magic = "zinedeck picture 1\n"

// folderPrefix begins the name of each project's folder.
const folderPrefix = "pictures-"

// Cache is one project's pictures. It is safe for concurrent use.
type Cache struct {
	// dir is "" if the system has no cache folder.
	dir string
	// untrimmed counts down the bytes that may be saved before the next trim.
	untrimmed atomic.Int64
}

// For returns the cache of the project in a folder. Nothing is made on disk until a picture is saved.
func For(projectDir string) *Cache {
	base, err := os.UserCacheDir()
	if err != nil {
		return &Cache{}
	}
	sum := sha256.Sum256([]byte(projectDir))
	return &Cache{dir: filepath.Join(base, "zinedeck", folderPrefix+hex.EncodeToString(sum[:8]))}
}

func (c *Cache) path(key [32]byte) string { return filepath.Join(c.dir, hex.EncodeToString(key[:])) }

// Load returns what was saved under a key, or nil.
func (c *Cache) Load(key [32]byte) []byte {
	if c.dir == "" {
		return nil
	}
	file, err := os.ReadFile(c.path(key))
	head, end := magic+string(key[:]), len(file)-crc32.Size
	if err != nil || end < len(head) || string(file[:len(head)]) != head || crc32.ChecksumIEEE(file[:end]) != binary.BigEndian.Uint32(file[end:]) {
		return nil
	}
	// A file's time is that of its last use.
	_ = os.Chtimes(c.path(key), time.Time{}, time.Now())
	return file[len(head):end]
}

// Save keeps data under a key. Another build that reads it meanwhile finds all of it or nothing.
func (c *Cache) Save(key [32]byte, data []byte) {
	if c.dir == "" || os.MkdirAll(c.dir, 0o700) != nil {
		return
	}
	file, err := os.CreateTemp(c.dir, "new-*")
	if err != nil {
		return
	}
	head := append([]byte(magic), key[:]...)
	sum := binary.BigEndian.AppendUint32(nil, crc32.Update(crc32.ChecksumIEEE(head), crc32.IEEETable, data))
	for _, part := range [][]byte{head, data, sum} {
		_, failed := file.Write(part)
		err = errors.Join(err, failed)
	}
	if errors.Join(err, file.Close()) != nil || robustio.Rename(file.Name(), c.path(key)) != nil {
		_ = os.Remove(file.Name())
	}
	if c.untrimmed.Add(-int64(len(head)+len(data))) < 0 {
		c.untrimmed.Store(savedBetweenTrims)
		c.trim(room, time.Now().Add(-longestUnused))
	}
}
