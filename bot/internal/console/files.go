package console

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"mastermind/bot/internal/chat"
)

// save writes an attachment under a name that is free, unless it is there already.
func save(dir string, file chat.File) (path string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	name := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.L, unicode.Nd) || r == '.' || r == '-' {
			return r
		}
		return '_'
	}, file.Name)
	extension := filepath.Ext(name)
	stem := strings.Trim(strings.TrimSuffix(name, extension), ".")
	for n := 1; ; n++ {
		path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", stem, n, extension))
		out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			if holds(path, file.Data) {
				return path, nil
			}
			continue
		} else if err != nil {
			return "", err
		}
		_, err = out.Write(file.Data)
		if err = errors.Join(err, out.Close()); err != nil {
			os.Remove(path)
		}
		return path, err
	}
}

func holds(path string, data []byte) bool {
	if info, err := os.Stat(path); err != nil || info.Size() != int64(len(data)) {
		return false
	}
	found, err := os.ReadFile(path)
	return err == nil && bytes.Equal(found, data)
}
