package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"mastermind/storage"
)

// containerMark is set by the Dockerfile. Runtimes have no common sign, and theirs are also found on machines that last.
const containerMark = "MASTERMIND_CONTAINER"

// mounts is the text of /proc/self/mounts.
type mounts string

// containerMounts is empty outside a container.
func containerMounts() mounts {
	if os.Getenv(containerMark) == "" {
		return ""
	}
	table, _ := os.ReadFile("/proc/self/mounts") // without it, nothing is known
	return mounts(table)
}

// gamesAtRisk is a warning, or "" if the games outlast the container.
func (m mounts) gamesAtRisk(c config) string {
	if strings.Contains(c.database, "://") || !m.loses(c.database) {
		return ""
	}
	return fmt.Sprintf("GAMES WILL BE LOST when this container is replaced, since %s is not on a volume. "+
		"Mount one at its folder, as in docker run -v mastermind:/data, or set DATABASE to a postgres:// URL. "+
		"To keep the games so far, first run mastermind backup in this container, and copy the file out", realPath(c.database))
}

// backupsAtRisk is a warning, or "" if the backups outlast the container.
func (m mounts) backupsAtRisk(c config) string {
	if m == "" || c.backupKeep == 0 {
		return ""
	}
	status, _ := storage.DailyBackups(c.database, c.backupDir) // only its folder matters here
	if !m.loses(status.Folder) {
		return ""
	}
	return fmt.Sprintf("the daily backups in %s go when this container is replaced: mount a volume there, "+
		"or set BACKUP_KEEP=0 if the database is backed up in another way", realPath(status.Folder))
}

// loses reports whether a path lies in the container's own files, or in memory.
func (m mounts) loses(path string) (lost bool) {
	path = realPath(path) + "/"
	unescape := strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)
	nearest := 0
	for line := range strings.Lines(string(m)) {
		fields := strings.Split(line, " ") // a device, where it is mounted, and its kind
		if len(fields) < 3 {
			continue
		}
		// Of two at one place, the later hides the earlier.
		if at := strings.TrimSuffix(unescape.Replace(fields[1]), "/") + "/"; strings.HasPrefix(path, at) && len(at) >= nearest {
			nearest, lost = len(at), at == "/" || fields[2] == "tmpfs" || fields[2] == "ramfs"
		}
	}
	return lost
}

// realPath is absolute, and follows the links in as much of a path as exists.
func realPath(path string) string {
	path, _ = filepath.Abs(path) // fails only without a working folder
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}
