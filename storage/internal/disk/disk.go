// Package disk makes files that appear whole or not at all, and says plainly why it could not.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
)

// Databases and backups hold live secrets, so only their owner may read them.
const (
	PrivateFile   = 0o600
	PrivateFolder = 0o700
)

// DraftSuffix ends the name of every file that is still being written.
const DraftSuffix = ".partial"

// Draft creates a private file beside path, to be given that name once it is whole.
func Draft(path string) (*os.File, error) {
	return os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*"+DraftSuffix)
}

// Publish moves a finished draft to path, or fails with fs.ErrExist if that name is taken.
func Publish(draft, path string) error {
	err := os.Link(draft, path)
	if err == nil {
		err = os.Remove(draft)
	} else if _, statErr := os.Lstat(path); errors.Is(statErr, fs.ErrNotExist) {
		err = os.Rename(draft, path) // FAT and some network drives have no links
	} else if statErr == nil {
		err = fs.ErrExist
	}
	if err != nil {
		return err
	}
	return SyncFolder(filepath.Dir(path))
}

// WriteNew makes a private file, or fails with fs.ErrExist if its name is taken.
func WriteNew(path string, content io.Reader) error {
	draft, err := Draft(path)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = io.Copy(draft, content)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return Publish(draft.Name(), path)
}

// SyncFolder makes the names in a folder survive a power cut, where the system can.
func SyncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	err = folder.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return errors.Join(err, folder.Close())
}

// Explain words the failure to do something with path, without the names of
// system calls and drafts.
func Explain(action, path string, err error) error {
	folder := filepath.Dir(path)
	if _, statErr := os.Stat(folder); errors.Is(statErr, fs.ErrNotExist) {
		return fmt.Errorf("cannot %s %s: the folder %s does not exist", action, path, folder)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", action, path, err)
}

// DeleteDrafts deletes the drafts of path that a killed process has left.
func DeleteDrafts(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // the next draft reports an unusable folder
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), "."+filepath.Base(path)+".")
		if _, err := strconv.Atoi(strings.TrimSuffix(rest, DraftSuffix)); ours && err == nil && strings.HasSuffix(rest, DraftSuffix) {
			os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}
