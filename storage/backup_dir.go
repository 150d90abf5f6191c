package storage

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"mastermind/storage/internal/disk"
)

const (
	backupTimeLayout = "20060102T150405Z"
	// serverBackups is where PostgreSQL's backups go by default, since there is no file to put them beside.
	serverBackups = "mastermind.backups"
)

// Backups says where the daily backups are, and how many are kept.
type Backups struct {
	Folder string // empty for the default
	Keep   int    // with 0 the bot makes no backups of any kind, and keeps no journal
}

// fileKind is what follows the database's name in the backups' folder. TIME stands for when the file was made, which so
// survives being copied.
type fileKind string

const (
	dailyFile    fileKind = "-daily-TIME.backup"
	upgradeFile  fileKind = "-upgrade-TIME.backup"
	replacedFile fileKind = "-replaced-TIME.backup"
	journalFile  fileKind = "-journal-TIME.log"
)

// backupDir is one database's files, in a folder that may hold anything else.
type backupDir struct {
	folder, name string
}

func newBackupDir(location, folder string) backupDir {
	if isPath(location) {
		return backupDir{cmp.Or(folder, location+".backups"), filepath.Base(location)}
	}
	return backupDir{cmp.Or(folder, serverBackups), fmt.Sprintf("postgres-%08x", crc32.ChecksumIEEE([]byte(Describe(location))))}
}

// backupDirsIn lists the databases that have daily backups or a journal in some folders. One that has moved has a new name.
func backupDirsIn(folders ...string) (dirs []backupDir) {
	names := regexp.MustCompile(`^(.+)-(daily|journal)-\d{8}T\d{6}Z\.(backup|log)$`)
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // a missing folder tells nothing
		for _, entry := range entries {
			if name := names.FindStringSubmatch(entry.Name()); name != nil && !slices.Contains(dirs, backupDir{folder, name[1]}) {
				dirs = append(dirs, backupDir{folder, name[1]})
			}
		}
	}
	return dirs
}

func (d backupDir) file(kind fileKind, made time.Time) string {
	return filepath.Join(d.folder, d.name+strings.Replace(string(kind), "TIME", made.UTC().Format(backupTimeLayout), 1))
}

// newFile makes the folder, and returns a name that is free.
func (d backupDir) newFile(kind fileKind, made time.Time) (string, error) {
	for _, err := os.Lstat(d.file(kind, made)); err == nil; _, err = os.Lstat(d.file(kind, made)) {
		made = made.Add(time.Second)
	}
	return d.file(kind, made), os.MkdirAll(d.folder, disk.PrivateFolder)
}

// list returns when the files of a kind were made, oldest first.
func (d backupDir) list(kind fileKind) (times []time.Time, err error) {
	files, err := datedFiles(d.folder, regexp.QuoteMeta(d.name+string(kind)))
	for _, f := range files {
		times = append(times, f.made)
	}
	return times, err
}

// dailies passes over backups from the future, or a clock that was once wrong would hold off new ones for years.
func (d backupDir) dailies(now time.Time) ([]time.Time, error) {
	times, err := d.list(dailyFile)
	return slices.DeleteFunc(times, func(made time.Time) bool { return made.Sub(now) >= backupInterval }), err
}

type datedFile struct {
	path string
	made time.Time
}

// datedFiles lists the files whose whole names match a pattern, in which the last TIME stands for when they were made.
func datedFiles(folder, pattern string) (files []datedFile, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	at := strings.LastIndex(pattern, "TIME")
	names, badName := regexp.Compile("^" + pattern[:at] + `(?P<time>\d{8}T\d{6}Z)` + pattern[at+len("TIME"):] + "$")
	if badName != nil {
		return nil, badName
	}
	for _, entry := range entries {
		if match := names.FindStringSubmatch(entry.Name()); match != nil && entry.Type().IsRegular() {
			if made, err := time.Parse(backupTimeLayout, match[names.SubexpIndex("time")]); err == nil {
				files = append(files, datedFile{filepath.Join(folder, entry.Name()), made})
			}
		}
	}
	return files, err
}
