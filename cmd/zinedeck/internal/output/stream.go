package output

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"

	"zinedeck/cmd/zinedeck/internal/disk"
)

const bufferSize = 64 << 10

// put stages what write makes for a name, and returns its size and checksum. If the file of that name
// holds the same bytes already it will be left be: that spares the flush that replacing a file costs,
// and on Windows lets a build pass while a viewer holds the file open.
func (out *folder) put(ctx context.Context, stagedAs, name string, write func(io.Writer) error) (size int, sum uint32, err error) {
	file, err := out.root.Create(stagedAs)
	if err != nil {
		return 0, 0, out.fault(name, err)
	}
	defer file.Close() //nolint:errcheck // It is closed below unless write panics.
	to := &stream{ctx: ctx, file: file}
	if old := out.openPlain(name); old != nil {
		defer old.Close() //nolint:errcheck // Nothing was written.
		to.old = old
	}
	buffered := bufio.NewWriterSize(to, bufferSize)
	err = write(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	if fault := cmp.Or(to.fault, file.Close()); fault != nil {
		return 0, 0, out.fault(name, fault)
	}
	if err != nil {
		return 0, 0, fmt.Errorf("making %s: %w", name, err)
	}
	if to.matchedAll() {
		out.unchanged.Store(name, true)
	}
	return to.size, to.sum, nil
}

// openPlain returns nil for anything but an ordinary file.
func (out *folder) openPlain(name string) *os.File {
	if info, err := out.root.Lstat(name); err != nil || !disk.IsFile(info.Mode()) {
		return nil
	}
	file, _ := out.root.Open(name)
	return file
}

// stream writes a staged file, and compares it on the way with the one that it is to replace.
type stream struct {
	ctx  context.Context
	file io.Writer
	// old is nil once the two are known to differ.
	old     io.Reader
	scratch []byte

	size int
	sum  uint32
	// fault is the disk's.
	fault error
}

func (s *stream) Write(data []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	s.compare(data)
	s.size += len(data)
	s.sum = crc32.Update(s.sum, crc32.IEEETable, data)
	count, err := s.file.Write(data)
	s.fault = cmp.Or(s.fault, err)
	return count, err
}

func (s *stream) compare(data []byte) {
	for s.old != nil && len(data) > 0 {
		count := min(len(data), bufferSize)
		if len(s.scratch) < count {
			s.scratch = make([]byte, count)
		}
		if _, err := io.ReadFull(s.old, s.scratch[:count]); err != nil || !bytes.Equal(s.scratch[:count], data[:count]) {
			s.old = nil
		}
		data = data[count:]
	}
}

func (s *stream) matchedAll() bool {
	if s.old == nil {
		return false
	}
	_, err := s.old.Read(make([]byte, 1))
	return errors.Is(err, io.EOF)
}
