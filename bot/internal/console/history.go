package console

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mastermind/bot/internal/chat"
)

// The methods in this file need c.mu to be held.

// maxHistory is how far back a button can be pressed.
const maxHistory = 200

// The IDs of the buttons that the terminal adds.
const (
	menuButton = "console:menu"
	exitButton = "console:exit"
)

// message is a message in a channel.
type message struct {
	chat.Message
	id, channel uint64
	reader      uint64 // the one user who sees it; 0 for everyone
	nonce       string
	isMenu      bool
}

// key is a button, and what to type for it.
type key struct {
	chat.Button
	shortcut string
	on       *message
}

// remember makes m the latest message, as it is on the screen.
func (c *Console) remember(m *message) {
	c.history = append(slices.DeleteFunc(c.history, func(old *message) bool { return old.id == m.id }), m)
	if len(c.history) > maxHistory {
		c.history = slices.Delete(c.history, 0, 1)
	}
}

// recall returns the latest message that matches, or nil.
func (c *Console) recall(matches func(*message) bool) *message {
	for _, m := range slices.Backward(c.history) {
		if matches(m) {
			return m
		}
	}
	return nil
}

func (c *Console) pressable(m *message) bool {
	return len(m.Rows) > 0 && m.channel == c.channel && (m.reader == 0 || m.reader == c.player)
}

// keys gives a message's buttons their shortcuts, and adds Menu and Exit. A keypad's
// button goes by its one character; the others get the numbers that are left.
func (c *Console) keys(m *message) [][]key {
	if len(m.Rows) == 0 {
		return nil
	}
	labelled := func(label string) bool {
		return slices.ContainsFunc(slices.Concat(m.Rows...), func(b chat.Button) bool { return b.Label == label || b.Letter == label })
	}
	own := []chat.Button{{ID: exitButton, Label: c.language.Say("console.exit")}}
	if menu := c.language.Say("console.menu"); !m.isMenu && !labelled(menu) {
		own = slices.Insert(own, 0, chat.Button{ID: menuButton, Label: menu})
	}
	buttons := append(slices.Clone(m.Rows), own)
	if last := len(m.Rows) - 1; len(m.Rows[last]) <= 3 {
		buttons = append(buttons[:last], slices.Concat(m.Rows[last], own))
	}

	rows, number := make([][]key, len(buttons)), 0
	for i, row := range buttons {
		for _, button := range row {
			k := key{button, cmp.Or(button.Letter, button.Label), m}
			if r, size := utf8.DecodeRuneInString(k.shortcut); size != len(k.shortcut) || !unicode.In(r, unicode.L, unicode.Nd) {
				for number++; labelled(strconv.Itoa(number)); {
					number++
				}
				k.shortcut = strconv.Itoa(number)
			}
			rows[i] = append(rows[i], k)
		}
	}
	return rows
}

// findKey takes a number to mean one of the latest buttons, and looks further back for a label.
func (c *Console) findKey(typed string) (key, bool) {
	for _, m := range slices.Backward(c.history) {
		if !c.pressable(m) {
			continue
		}
		for _, k := range slices.Concat(c.keys(m)...) {
			if strings.EqualFold(typed, k.shortcut) || strings.EqualFold(typed, k.Label) {
				return k, true
			}
		}
		if isButtonNumber(typed) {
			break
		}
	}
	return key{}, false
}

// isButtonNumber reports whether a line is one or two digits, too few for a guess.
func isButtonNumber(line string) bool {
	_, err := strconv.ParseUint(line, 10, 8)
	return err == nil && len(line) <= 2
}
