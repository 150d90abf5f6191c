package socket

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"mastermind/storage/internal/disk"
)

const (
	name = "socket"
	// pointerName is a file that holds the socket's path, when the socket is not beside it.
	pointerName = "address"
	// maxAddress is the shortest limit of any system on a socket's path.
	maxAddress = 100
	// canLink is false where ordinary users may not make symbolic links.
	canLink = runtime.GOOS != "windows"
)

// folderOf is where the socket lives. A private folder keeps other users out
// from the first instant, which a socket's own mode cannot do.
func folderOf(database string) string {
	if target, err := filepath.EvalSymlinks(database); err == nil {
		database = target
	}
	return database + ".run"
}

// addressIn returns a path to the socket that is short enough to bind or dial.
// A folder that lies too deep is reached through a temporary symbolic link.
func addressIn(folder string) (address string, forget func(), err error) {
	if moved, err := os.ReadFile(filepath.Join(folder, pointerName)); err == nil {
		return string(moved), func() {}, nil
	}
	if folder, err = filepath.Abs(folder); err != nil { // a path that starts with @ names an abstract socket, which any user can reach
		return "", nil, err
	}
	address = filepath.Join(folder, name)
	if len(address) <= maxAddress {
		return address, func() {}, nil
	}
	shortcut, err := shortFolder()
	if err != nil {
		return "", nil, err
	}
	link := filepath.Join(shortcut, "run")
	forget = func() {
		os.Remove(link)
		os.Remove(shortcut)
	}
	if err := os.Symlink(folder, link); err != nil {
		forget()
		return "", nil, err
	}
	return filepath.Join(link, name), forget, nil
}

// moveIfTooDeep gives the socket a temporary folder, and leaves its path in folder. A link is
// better where one can be made, since a service's temporary folder may be hidden from other processes.
func moveIfTooDeep(folder string) error {
	if full, err := filepath.Abs(folder); err != nil || len(filepath.Join(full, name)) <= maxAddress {
		return err
	}
	short, err := shortFolder()
	if err != nil {
		return err
	}
	address := filepath.Join(short, name)
	if len(address) > maxAddress {
		err = errors.New("the paths of both the database and the temporary folder are too long for a socket; set TMP to a shorter one")
	} else {
		err = os.WriteFile(filepath.Join(folder, pointerName), []byte(address), disk.PrivateFile)
	}
	if err != nil {
		os.Remove(short)
	}
	return err
}

func shortFolder() (string, error) {
	parent := os.TempDir()
	if len(parent) > maxAddress/2 && runtime.GOOS != "windows" {
		parent = "/tmp"
	}
	return os.MkdirTemp(parent, "mastermind")
}

// removeFolder deletes the socket, wherever it is, and the folders that were made for it.
func removeFolder(folder string) {
	pointer := filepath.Join(folder, pointerName)
	if moved, err := os.ReadFile(pointer); err == nil && filepath.Base(string(moved)) == name {
		os.Remove(string(moved))
		os.Remove(filepath.Dir(string(moved)))
	}
	os.Remove(pointer)
	os.Remove(filepath.Join(folder, name))
	os.Remove(folder)
}
