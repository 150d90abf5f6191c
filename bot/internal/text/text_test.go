package text

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

func load(t *testing.T) *Catalogue {
	t.Helper()
	c := Load()
	return c
}

func messagesOf(t *testing.T, tag string) map[string]*i18n.Message {
	t.Helper()
	file, err := read("locales/"+tag, i18n.NewBundle(language.English))
	if err != nil {
		t.Fatal(err)
	}
	messages := map[string]*i18n.Message{}
	for _, m := range file.Messages {
		if messages[m.ID] != nil {
			t.Errorf("%s has %s twice", tag, m.ID)
		}
		messages[m.ID] = m
	}
	return messages
}

// fixed matches what a translation must keep: placeholders, and the names of commands.
var fixed = regexp.MustCompile("\\{\\w+\\}|`/[a-z-]+")

func fixedParts(message string) []string {
	return slices.Compact(slices.Sorted(slices.Values(fixed.FindAllString(message, -1))))
}

func TestEveryLanguageIsComplete(t *testing.T) {
	english := messagesOf(t, "en")
	for _, l := range load(t).Languages() {
		messages := messagesOf(t, l.Tag)
		for id := range maps.Keys(messages) {
			if english[id] == nil {
				t.Errorf("%s has %s, which English lacks", l.Tag, id)
			}
		}
		for id, source := range english {
			m := messages[id]
			if m == nil || m.Other == "" {
				t.Errorf("%s lacks %s", l.Tag, id)
				continue
			}
			want := fixedParts(source.Other)
			if id == "symbol.listed" && l.Tag != "en" { // a name's initial may be another symbol's letter
				want = []string{"{letter}", "{name}"}
			}
			for _, form := range []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other} {
				if form != "" && form == m.One && slices.Contains(want, "{n}") && !strings.Contains(source.One, "{n}") {
					form += "{n}" // where English says "a code", others may too
				}
				if got := fixedParts(form); form != "" && (!slices.Equal(got, want) || strings.Count(form, "**")%2+strings.Count(form, "`")%2 != 0) {
					t.Errorf("%s %s: %q must have %v, and close its markup", l.Tag, id, form, want)
				}
			}
			for n := 0; source.One != "" && n <= 200; n++ {
				if _, err := l.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: n, TemplateParser: template.IdentityParser{}}); err != nil {
					t.Errorf("%s %s: %v", l.Tag, id, err)
					break
				}
			}
		}
	}
}

func TestLocalesFallBack(t *testing.T) {
	c := load(t)
	for locale, want := range map[string]string{
		"en-US": "en", "en-GB": "en", "de": "de", "fr": "fr", "es-ES": "es", "es-419": "es", "pt-BR": "pt-BR", "pt-PT": "pt-BR", "th": "en", "": "en",
	} {
		if got := c.For(locale).Tag; got != want {
			t.Errorf("%q gets %s, want %s", locale, got, want)
		}
	}
}

func TestPluralsAndNumbersFollowTheLanguage(t *testing.T) {
	c := load(t)
	for _, want := range []struct {
		tag  string
		n    int
		said string
	}{
		{"en", 0, "0 days"}, {"en", 1, "1 day"}, {"en", -1234567, "-1,234,567 days"}, {"de", 1002, "1.002 Tage"},
		{"fr", 0, "0 jour"}, {"es", 1_000_000, "1.000.000 días"},
	} {
		if got := c.For(want.tag).Count("duration.days", want.n); got != want.said {
			t.Errorf("%s: %q, want %q", want.tag, got, want.said)
		}
	}
	if got := c.For("de").Decimal(5.75, 2); got != "5,75" {
		t.Errorf("in German, 5.75 is %q", got)
	}
}

func TestAValueIsNeverReadAsAPlaceholder(t *testing.T) {
	if got := fill("{a} and {b} {", []string{"a", "{b}", "b", "{a}"}); got != "{b} and {a} {" {
		t.Error(got)
	}
}
