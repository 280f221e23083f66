package watch

import (
	"encoding/binary"
	"path/filepath"

	"golang.org/x/sys/windows"

	"zinedeck/layout/parallel"
)

// events passes on what Windows tells of a project, through one handle on its top folder.
//
// Package fsnotify holds a handle on every folder, and Windows renames no folder that has an open handle
// anywhere below it. A designer could then not rename art/, or put it in the Recycle Bin, if it held art/maps/.
type events struct {
	top  string
	hear func(event)
	// current is nil while the top folder is missing, or gives no events.
	current  *subscription
	isClosed bool
}

func newEvents(top string, hear func(event)) *events { return &events{top: top, hear: hear} }

// cover asks for the events of a folder. A handle goes with its folder when that is moved or
// deleted, so the top one is opened anew to see whether it is still the same.
func (e *events) cover(folder string) {
	if folder != e.top || e.isClosed {
		return
	}
	opened, err := openFolder(folder)
	if err != nil {
		e.release()
		return
	}
	if e.current != nil && e.current.isHearing(opened.id) {
		opened.close()
		return
	}
	e.release()
	e.current = subscribe(opened, e.hear)
}

func (e *events) release() {
	if e.current != nil {
		e.current.end()
		e.current = nil
	}
}

func (e *events) close() {
	e.isClosed = true
	e.release()
}

// folderID tells one folder from another, whatever their names.
type folderID struct{ volume, indexHigh, indexLow uint32 }

// heldFolder is a folder that is open, and that others may still write to, rename and delete.
type heldFolder struct {
	path   string
	handle windows.Handle
	id     folderID
}

func openFolder(path string) (heldFolder, error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return heldFolder{}, err
	}
	const (
		shareAll = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
		// Only with the first of these does Windows open a folder.
		flags = windows.FILE_FLAG_BACKUP_SEMANTICS | windows.FILE_FLAG_OVERLAPPED
	)
	handle, err := windows.CreateFile(name, windows.FILE_LIST_DIRECTORY, shareAll, nil, windows.OPEN_EXISTING, flags, 0)
	if err != nil {
		return heldFolder{}, err
	}
	var info windows.ByHandleFileInformation
	_ = windows.GetFileInformationByHandle(handle, &info) // With no ID, the clock finds a folder that was replaced.
	return heldFolder{path, handle, folderID{info.VolumeSerialNumber, info.FileIndexHigh, info.FileIndexLow}}, nil
}

func (f heldFolder) close() { _ = windows.CloseHandle(f.handle) }

// subscription reads the changes in a folder and all below it, until it is ended or the folder is deleted.
type subscription struct {
	folder heldFolder
	// request and records belong to Windows while a read is pending.
	request windows.Overlapped
	records []byte
	// stop is a Windows event that asks relay to return, and ended is closed once it has let the folder go.
	stop  windows.Handle
	ended chan struct{}
}

// recordsSize is the most that Windows takes for a folder on a network.
const recordsSize = 64 << 10

// subscribe takes the folder over. Its first read is pending when it returns, so no later change is missed.
// It returns nil if Windows has no events to give.
func subscribe(folder heldFolder, hear func(event)) *subscription {
	const manualReset = 1
	s := &subscription{folder: folder, records: make([]byte, recordsSize), ended: make(chan struct{})}
	s.stop, _ = windows.CreateEvent(nil, manualReset, 0, nil)
	s.request.HEvent, _ = windows.CreateEvent(nil, manualReset, 0, nil)
	if s.stop == 0 || s.request.HEvent == 0 || s.beginRead() != nil {
		s.letGo()
		s.end()
		return nil
	}
	go func() {
		_ = parallel.Catch(func() { s.relay(hear) }) // The clock still finds every change.
		s.letGo()
	}()
	return s
}

func (s *subscription) beginRead() error {
	const (
		withSubfolders = true
		changes        = windows.FILE_NOTIFY_CHANGE_FILE_NAME | windows.FILE_NOTIFY_CHANGE_DIR_NAME |
			windows.FILE_NOTIFY_CHANGE_SIZE | windows.FILE_NOTIFY_CHANGE_LAST_WRITE
	)
	return windows.ReadDirectoryChanges(s.folder.handle, &s.records[0], recordsSize, withSubfolders, changes, nil, &s.request, 0)
}

// awaitRead returns the records of the pending read. Even when it is stopped, it waits until Windows has done with them.
func (s *subscription) awaitRead() (records []byte, ok bool) {
	first, err := windows.WaitForMultipleObjects([]windows.Handle{s.stop, s.request.HEvent}, false, windows.INFINITE)
	isStopped := err != nil || first == windows.WAIT_OBJECT_0
	if isStopped {
		_ = windows.CancelIoEx(s.folder.handle, &s.request) // The read may have just ended.
	}
	var size uint32
	err = windows.GetOverlappedResult(s.folder.handle, &s.request, &size, true)
	return s.records[:size], err == nil && !isStopped
}

func (s *subscription) relay(hear func(event)) {
	for {
		records, ok := s.awaitRead()
		if !ok {
			return
		}
		for _, told := range decode(s.folder.path, records) {
			hear(told)
		}
		// Between two reads, Windows keeps the changes for us.
		if s.beginRead() != nil {
			return
		}
	}
}

func (s *subscription) letGo() {
	s.folder.close()
	_ = windows.CloseHandle(s.request.HEvent)
	close(s.ended)
}

func (s *subscription) isHearing(id folderID) bool {
	select {
	case <-s.ended:
		return false
	default:
		return s.folder.id == id
	}
}

func (s *subscription) end() {
	_ = windows.SetEvent(s.stop)
	<-s.ended
	_ = windows.CloseHandle(s.stop)
}

// recordHead is a FILE_NOTIFY_INFORMATION up to its name, which is a path from the top folder in UTF-16.
type recordHead struct{ BytesToNext, Action, NameBytes uint32 }

// decode reads a chain of records. There are none if more has changed than Windows had room to tell.
func decode(top string, records []byte) (all []event) {
	for {
		var head recordHead
		headSize, err := binary.Decode(records, binary.LittleEndian, &head)
		if err != nil || int(max(head.NameBytes, head.BytesToNext)) > len(records) {
			return append(all, event{})
		}
		name := make([]uint16, head.NameBytes/2)
		if _, err := binary.Decode(records[headSize:], binary.LittleEndian, name); err != nil {
			return append(all, event{})
		}
		isGone := head.Action == windows.FILE_ACTION_REMOVED || head.Action == windows.FILE_ACTION_RENAMED_OLD_NAME
		all = append(all, event{path: filepath.Join(top, windows.UTF16ToString(name)), isWrite: !isGone})
		if head.BytesToNext == 0 {
			return all
		}
		records = records[head.BytesToNext:]
	}
}
