package storage

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/disk"
)

// serverDamage takes the place of a file's name in that of PostgreSQL's damaged bytes.
const serverDamage = "mastermind"

// keepDamage saves what a repair is about to overwrite: beside a file, and otherwise with the backups.
func keepDamage(location, backupFolder string, records []*damaged, header []byte) (file string, err error) {
	var text []byte
	for _, d := range records {
		text = fmt.Appendf(text, "# %s\nkey %x\nvalue %x\n\n", d.trueKey().describe(), d.Key, d.Value)
	}
	if header != nil {
		text = fmt.Appendf(text, "# the file's two headers\npages %x\n", header)
	}
	name := location
	if !isPath(location) {
		name = filepath.Join(newBackupDir(location, backupFolder).folder, serverDamage)
		_ = os.MkdirAll(filepath.Dir(name), disk.PrivateFolder) // the write reports an unusable folder
	}
	name += ".damaged-" + time.Now().UTC().Format(backupTimeLayout)
	file = name + ".txt"
	for n := 2; ; n++ {
		if err = disk.WriteNew(file, bytes.NewReader(text)); !errors.Is(err, fs.ErrExist) {
			break
		}
		file = fmt.Sprintf("%s-%d.txt", name, n)
	}
	if err != nil {
		return "", fmt.Errorf("%w; the damaged bytes must be kept first, so nothing was changed", disk.Explain("write", file, err))
	}
	return file, nil
}

// damagedHeaders returns a file's headers as they were when one was found damaged, or nil if none was.
func damagedHeaders(location string) ([]byte, error) {
	if !isPath(location) {
		return nil, nil
	}
	if damaged, err := bolt.HeaderDamaged(location); !damaged {
		return nil, err
	}
	return os.ReadFile(bolt.HeaderCopy(location))
}

func forgetHeaderDamage(path string) error {
	if err := os.Remove(bolt.HeaderCopy(path)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
