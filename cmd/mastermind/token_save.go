package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// blankToken is the line that config.example.env leaves to be filled in.
var blankToken = regexp.MustCompile(`(?m)^(\x{FEFF}?(?:export +)?DISCORD_TOKEN *=) *(?:""|'')?( +#[^\r\n]*)?(\r?)$`)

// saveToken puts the token in a settings file, which it makes private. The file changes in one step or not at all.
func saveToken(path, token string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600) // so a read-only file is left alone
	if err != nil {
		return err
	}
	before, err := io.ReadAll(file)
	if err := cmp.Or(err, file.Close()); err != nil {
		return err
	}
	after, err := withToken(string(before), token)
	if err != nil {
		return err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".config-*.env")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(after)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// withToken fills in the token's blank line, or adds one. It keeps the file's encoding and line ends.
func withToken(content, token string) (string, error) {
	charset := encoding.Nop
	if strings.HasPrefix(content, "\xff\xfe") {
		charset = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	} else if strings.HasPrefix(content, "\xfe\xff") {
		charset = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	text, err := charset.NewDecoder().String(content)
	if err != nil {
		return "", err
	}
	if blankToken.MatchString(text) {
		text = blankToken.ReplaceAllString(text, "${1}"+token+"${2}${3}")
	} else {
		newline := "\n"
		if strings.Contains(text, "\r\n") {
			newline = "\r\n"
		}
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += newline
		}
		text += "DISCORD_TOKEN=" + token + newline
	}
	if parseEnvFile("", text).entries["DISCORD_TOKEN"].value != token {
		return "", errors.New("it would not read back as it was written")
	}
	return charset.NewEncoder().String(text)
}
