package chat

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
)

// MaxContent is the longest content that everyone sees, by Length. Screens are made to fit it.
const MaxContent = 2000

const (
	maxOverflow    = 4096 // an embed's description
	maxCommandText = 8000 // counting each text's longest translation
	maxChoices     = 25
	maxFileBytes   = 10 << 20
	maxUploadBytes = 25 << 20
)

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`) // a bound here would cost a megabyte

// Length counts UTF-16 units. Discord does not say what a character is, and this
// is the largest of the sensible readings.
func Length(s string) int {
	n := 0
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	return n
}

// Check names the first of Discord's limits that the message breaks.
func (m Message) Check() error {
	if blank(m.Content) && len(m.Rows)+len(m.Files) == 0 {
		return errors.New("the message is empty")
	}
	_, overflow := m.Split()
	return cmp.Or(
		optional("the overflow of the content", overflow, maxOverflow),
		atMost("pings", len(m.Pings), 100),
		m.checkRows(),
		m.checkFiles(),
	)
}

// Fits reports whether a text can be a message's content, with no overflow.
func Fits(text string) bool { return len(text) <= MaxContent || Length(text) <= MaxContent }

// Split cuts a content that does not fit after its last line that does. Only a page of the longest
// names and texts has such an overflow, and an embed is then better than losing it.
func (m Message) Split() (content, overflow string) {
	if Fits(m.Content) {
		return m.Content, ""
	}
	const more = "…"
	for line := range strings.Lines(m.Content) {
		if !Fits(content + line + more) {
			break
		}
		content += line
	}
	return content + more, m.Content[len(content):]
}

func (m Message) checkRows() error {
	if err := atMost("rows", len(m.Rows), 5); err != nil {
		return err
	}
	ids := make([]string, 0, 25)
	for _, row := range m.Rows {
		if len(row) == 0 || len(row) > 5 {
			return fmt.Errorf("a row has %d buttons, not 1 to 5", len(row))
		}
		for _, b := range row {
			if err := cmp.Or(required("a button's ID", b.ID, 100), optional("a button's label", b.Label, 80)); err != nil {
				return err
			}
			if blank(b.Label) && b.Emoji == "" {
				return errors.New("a button has neither label nor emoji")
			}
			if slices.Contains(ids, b.ID) {
				return fmt.Errorf("two buttons have the ID %q", b.ID)
			}
			ids = append(ids, b.ID)
		}
	}
	return nil
}

func (m Message) checkFiles() error {
	total := 0
	for _, f := range m.Files {
		total += len(f.Data)
		err := cmp.Or(
			required("a file's name", f.Name, 1024),
			optional("a file's description", f.Description, 1024),
			atMost("bytes in a file", len(f.Data), maxFileBytes),
		)
		if err != nil {
			return err
		}
	}
	return cmp.Or(atMost("files", len(m.Files), 10), atMost("bytes in files", total, maxUploadBytes))
}

// Check names the first of Discord's rules that a top-level command breaks, in any language.
func (c Command) Check() error {
	size, err := c.measure(0)
	if err = cmp.Or(err, atMost("characters", size, maxCommandText)); err != nil {
		return fmt.Errorf("/%s: %w", c.Name, err)
	}
	return nil
}

// measure checks a command, and counts its characters as Discord does.
func (c Command) measure(depth int) (int, error) {
	switch {
	case len(c.Subcommands) > 0 && len(c.Options) > 0:
		return 0, errors.New("subcommands stand beside options")
	case len(c.Subcommands) > 0 && depth == 2:
		return 0, errors.New("subcommands are nested too deeply")
	}
	size, err := measureHeading(c.Name, c.Description)
	if err != nil {
		return 0, err
	}
	var names []string
	for _, sub := range c.Subcommands {
		n, err := sub.measure(depth + 1)
		if err != nil {
			return 0, fmt.Errorf("%s: %w", sub.Name, err)
		}
		size, names = size+n, append(names, sub.Name)
	}
	for i, o := range c.Options {
		n, err := o.measure()
		if err == nil && i > 0 && o.Required && !c.Options[i-1].Required {
			err = errors.New("a required option follows an optional one")
		}
		if err != nil {
			return 0, fmt.Errorf("%s: %w", o.Name, err)
		}
		size, names = size+n, append(names, o.Name)
	}
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			return 0, fmt.Errorf("the name %q is used twice", name)
		}
	}
	return size, atMost("subcommands or options", len(names), 25)
}

func (o Option) measure() (int, error) {
	switch {
	case o.Autocomplete && len(o.Choices) > 0:
		return 0, errors.New("choices stand beside autocomplete")
	case o.Autocomplete && o.Type != StringOption:
		return 0, errors.New("only a string can be completed")
	case o.Min > o.Max, o.Type == StringOption && (o.Min < 0 || o.Max > 6000):
		return 0, fmt.Errorf("%d to %d is not a valid range", o.Min, o.Max)
	}
	size, err := measureHeading(o.Name, o.Description)
	for _, c := range o.Choices {
		size += c.Name.longest() + Length(c.Value)
	}
	return size, cmp.Or(err, CheckChoices(o.Choices))
}

// CheckChoices names the first of Discord's limits that a list of choices breaks.
func CheckChoices(choices []Choice) error {
	for _, c := range choices {
		if err := cmp.Or(c.Name.check("a choice's name"), required("a choice's value", c.Value, 100)); err != nil {
			return err
		}
	}
	return atMost("choices", len(choices), maxChoices)
}

func measureHeading(name string, description Text) (int, error) {
	if !commandName.MatchString(name) || Length(name) > 32 || name != strings.ToLower(name) {
		return 0, fmt.Errorf("%q is not a valid name", name)
	}
	return Length(name) + description.longest(), description.check("the description")
}

func (t Text) check(what string) error {
	for locale, s := range t.Translations {
		if err := required(what+" in "+locale, s, 100); err != nil {
			return err
		}
	}
	return required(what, t.English, 100)
}

func (t Text) longest() int {
	n := Length(t.English)
	for _, s := range t.Translations {
		n = max(n, Length(s))
	}
	return n
}

func blank(s string) bool { return strings.TrimSpace(s) == "" }

func required(what, s string, limit int) error {
	if blank(s) {
		return fmt.Errorf("%s is empty", what)
	}
	return optional(what, s, limit)
}

func optional(what, s string, limit int) error {
	if len(s) > limit && Length(s) > limit {
		return fmt.Errorf("%s has %d characters, over %d", what, Length(s), limit)
	}
	return nil
}

func atMost(what string, n, limit int) error {
	if n > limit {
		return fmt.Errorf("%d %s, over %d", n, what, limit)
	}
	return nil
}
