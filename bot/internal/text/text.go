// Package text holds every sentence that a player reads, one folder to a language.
package text

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

//go:embed locales/*/*.toml
var locales embed.FS

// Catalogue is all the languages.
type Catalogue struct {
	languages []*Language
	english   *Language
}

// Language words messages in one language.
type Language struct {
	Tag string // the name of its folder, such as "pt-BR"

	base      string // the tag without its region
	messages  map[string]string
	localizer *i18n.Localizer
	fallback  *Language
	forms     sync.Map // from counted to string, for numbers below keptForms
}

// counted is a message for some number.
type counted struct {
	id string
	n  int
}

// keptForms covers the counts on every board, for which the localizer is too slow.
const keptForms = 16

// Load returns the catalogue that is built into the program. Nothing changes it, so all callers share one.
func Load() *Catalogue { return parseOnce() }

var parseOnce = sync.OnceValue(func() *Catalogue {
	c, err := parse()
	if err != nil {
		panic(err) // its files are part of the program, and no test would pass
	}
	return c
})

func parse() (*Catalogue, error) {
	folders, err := fs.Glob(locales, "locales/*")
	if err != nil {
		return nil, err
	}
	bundle := i18n.NewBundle(language.English)
	c := &Catalogue{}
	for _, folder := range folders {
		file, err := read(folder, bundle)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", folder, err)
		}
		l := &Language{Tag: file.Tag.String(), messages: map[string]string{}}
		l.base, _, _ = strings.Cut(l.Tag, "-")
		l.localizer = i18n.NewLocalizer(bundle, l.Tag)
		c.languages = append(c.languages, l)
		for _, m := range file.Messages {
			l.messages[m.ID] = m.Other
		}
	}
	c.english = c.exactly("en")
	for _, l := range c.languages {
		if l != c.english {
			l.fallback = c.english
		}
	}
	return c, nil
}

// read joins a language's files. It gives the bundle only the messages with plural forms: it is slow for the rest, and would hold a second copy.
func read(folder string, bundle *i18n.Bundle) (*i18n.MessageFile, error) {
	topics, err := locales.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	file := &i18n.MessageFile{Tag: language.Make(path.Base(folder))}
	for _, topic := range topics {
		data, err := locales.ReadFile(folder + "/" + topic.Name())
		if err != nil {
			return nil, err
		}
		part, err := i18n.ParseMessageFileBytes(data, folder+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", topic.Name(), err)
		}
		file.Messages = append(file.Messages, part.Messages...)
	}
	plural := slices.DeleteFunc(slices.Clone(file.Messages), func(m *i18n.Message) bool { return m.Zero+m.One+m.Two+m.Few+m.Many == "" })
	return file, bundle.AddMessages(file.Tag, plural...)
}

// Languages lists the languages by tag.
func (c *Catalogue) Languages() []*Language { return c.languages }

// For returns a locale's language, else another region's, else English.
func (c *Catalogue) For(locale string) *Language {
	if l := c.exactly(locale); l != nil {
		return l
	}
	base, _, _ := strings.Cut(locale, "-")
	for _, l := range c.languages {
		if l.base == base {
			return l
		}
	}
	return c.english
}

func (c *Catalogue) exactly(tag string) *Language {
	for _, l := range c.languages {
		if l.Tag == tag {
			return l
		}
	}
	return nil
}

// Say words a message. The arguments are pairs: a placeholder's name, and its value.
// It panics on an ID that English lacks, which is a bug for tests to find.
func (l *Language) Say(id string, pairs ...string) string {
	message, ok := l.messages[id]
	switch {
	case ok:
		return fill(message, pairs)
	case l.fallback != nil:
		return l.fallback.Say(id, pairs...)
	}
	panic("text: no message " + id)
}

// SayOr is Say for a name that comes from stored data, and may have no message.
func (l *Language) SayOr(id, otherwise string) string {
	if message, ok := l.messages[id]; ok {
		return message
	}
	return otherwise
}

// Count words a message in the plural form for n, which fills the placeholder {n}.
func (l *Language) Count(id string, n int, pairs ...string) string {
	pairs = append(slices.Clip(pairs), "n", l.Number(n))
	message := l.form(id, n)
	if message == "" { // a missing form is an error too, but then "other" has stood in
		return l.Say(id, pairs...)
	}
	return fill(message, pairs)
}

func (l *Language) form(id string, n int) string {
	if message, ok := l.forms.Load(counted{id, n}); ok {
		return message.(string)
	}
	message, _ := l.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: n, TemplateParser: template.IdentityParser{}})
	if n >= 0 && n < keptForms {
		l.forms.Store(counted{id, n}, message)
	}
	return message
}

// Number writes a whole number with its thousands set off.
func (l *Language) Number(n int) string {
	switch {
	case n < 0:
		return "-" + l.Number(-n)
	case n < 1000:
		return strconv.Itoa(n)
	}
	return l.Number(n/1000) + l.Say("language.thousands") + strconv.Itoa(1000 + n%1000)[1:]
}

// Decimal writes a number to so many places.
func (l *Language) Decimal(x float64, places int) string {
	return strings.Replace(strconv.FormatFloat(x, 'f', places, 64), ".", l.Say("language.decimal"), 1)
}

// fill replaces placeholders in one pass, so that braces in a value stay text.
func fill(message string, pairs []string) string {
	if len(pairs) == 0 {
		return message
	}
	out := make([]byte, 0, 128)
	for {
		before, rest, _ := strings.Cut(message, "{")
		name, after, found := strings.Cut(rest, "}")
		if !found {
			return string(append(out, message...))
		}
		out = append(append(out, before...), valueOf(name, pairs)...)
		message = after
	}
}

func valueOf(name string, pairs []string) string {
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i] == name {
			return pairs[i+1]
		}
	}
	return "{" + name + "}"
}
