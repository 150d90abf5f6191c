package main

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// decodeLines reads text in UTF-8, UTF-16 or Windows-1252. It decides line by
// line, because PowerShell's >> appends UTF-16 to whatever a file holds.
func decodeLines(data []byte) []string {
	var (
		text  strings.Builder
		order binary.ByteOrder // nil outside UTF-16
	)
	for len(data) > 0 {
		var line string
		order = byteOrder(data, order)
		if order == nil {
			line, data = cutNarrowLine(data)
		} else {
			line, data = cutWideLine(data, order)
		}
		text.WriteString(line)
	}
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.String()), "\n")
}

// byteOrder tells which UTF-16, if any, the next line is in, given that of the last.
func byteOrder(data []byte, last binary.ByteOrder) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	case bytes.IndexByte(data[:min(len(data), 8)], 0) >= 0:
		return last
	}
	return nil
}

func cutNarrowLine(data []byte) (line string, rest []byte) {
	end := bytes.IndexByte(data, '\n') + 1
	if end == 0 {
		end = len(data)
	}
	if utf8.Valid(data[:end]) {
		return string(data[:end]), data[end:]
	}
	runes := make([]rune, end)
	for i := range runes {
		runes[i] = charmap.Windows1252.DecodeByte(data[i])
	}
	return string(runes), data[end:]
}

func cutWideLine(data []byte, order binary.ByteOrder) (line string, rest []byte) {
	var units []uint16
	for len(data) >= 2 {
		unit := order.Uint16(data)
		units, data = append(units, unit), data[2:]
		if unit == '\n' {
			break
		}
	}
	return string(utf16.Decode(units)), data
}

// tidy undoes what word processors, web pages and editors add to pasted text.
func tidy(text string) string {
	var last rune
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		joins := last > unicode.MaxLatin1 && unicode.Is(unicode.Join_Control, r)
		last = r
		switch {
		case joins: // part of a word or an emoji in a file's name
		case unicode.Is(unicode.Cf, r), r == 0x1A: // byte-order marks, zero-width spaces, DOS's end of file
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, text))
}

// unquote removes one pair of quotes, straight or curly.
func unquote(text string) string {
	for _, pair := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"”", "”"}, {"„", "“"}, {"‘", "’"}, {"«", "»"}, {"`", "`"}} {
		if rest, opens := strings.CutPrefix(text, pair[0]); opens {
			if inner, closes := strings.CutSuffix(rest, pair[1]); closes {
				return strings.TrimSpace(inner)
			}
		}
	}
	return text
}
