// Package disk makes up for two ways in which files differ on Windows.
package disk

import (
	"errors"
	"io/fs"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

const (
	// patience outlasts a virus scanner's look at a new file. It is also the wait before a lasting refusal is reported.
	patience     = 2 * time.Second
	longestPause = 50 * time.Millisecond
)

// IsFile reports whether a mode is that of a file with bytes to read, and not of a folder, link, pipe or device.
// Unlike IsRegular it takes the placeholders of OneDrive and its like, which Windows fills in as they are read.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// Retry repeats an attempt to rename, remove or make a file while Windows refuses it, as it does whenever a virus
// scanner, the search index or OneDrive has the file open. On other systems there is one attempt.
//
// Package robustio's own functions go by path, so they would follow a link out of an os.Root.
func Retry(attempt func() error) error {
	deadline := time.Now().Add(patience)
	for pause := time.Millisecond; ; pause = min(2*pause, longestPause) {
		err := attempt()
		if !mayPass(err) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}

// mayPass leaves out a missing file, which robustio would wait for, and which our callers often expect.
func mayPass(err error) bool {
	return robustio.IsEphemeralError(err) && !errors.Is(err, fs.ErrNotExist)
}
