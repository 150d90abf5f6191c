package ui

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"mastermind/bot/internal/chat"
)

func TestProseKeepsHarmlessMarkup(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{
		"Rules: https://example.org/cup_rules_v2 in <#1300000000000000077>", "https://en.wikipedia.org/wiki/Mastermind_(board_game).",
		"https://example.org/~ada/a*b?c[]=1|2&d=_e_#top", "https://youtube.com/@ada", "http://example.org/a_", "<https://example.org/a_b> **now**",
		"**https://example.org/a_b**, or ||https://example.org/c||", "(https://пример.рф/a_b) *too*",
		"<:big_mug:123> <a:wave:4> :white_check_mark: :tada: 🏆 👩\u200d🚀 ❤\ufe0f", "<t:1799168400> <t:1799168400:R> </event list:12> <id:guide>",
		"*a* **b** ***c*** _d_ __e__ ~~f~~ || g ||", "**a *b***", "*a **b** c*", "*a**b**c*", "__**a**__", "**Win <:a_b:1>**",
		"use `ping_role` or `a*b`", "https://example.org/@ada", "type `/guess`", `\*no\* emphasis`, "ada@example.org", "جایزه\u200cها https://example.org", "a - b / c",
	} {
		if got := Prose(typed); got != typed {
			t.Errorf("%q shows as %q", typed, got)
		}
	}
}

func TestProseDisarmsTheRest(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{ // · is a space of no width
		"@everyone @here":     "@·everyone @·here",
		`\@everyone`:          `\\@·everyone`,
		"@\u200beveryone":     "@·everyone",
		"<@1> <@!1> <@&2>":    `\<@·1\> \<@·!1\> \<@·&2\>`,
		"https://a.b/@here":   "https://a.b/%40here",
		"https://a.b@c.d/e":   "https://a.b%40c.d/e",
		"`@a` or `b`":         "\\`@a\\` or `b`",
		"https://a.b/<@1>":    `https://a.b/ \<@·1\>`,
		"[a](https://b.c)":    `\[a\]·(https://b.c)`,
		"[a](<https://b.c>)":  `\[a\]·(<https://b.c>)`,
		`[a]( https://b "t")`: `\[a\]·( https://b "t")`,
		`\\[a](https://b.c)`:  `\\\[a\]·(https://b.c)`,

		"[a]\u200b(https://b.c)":         `\[a\]·(https://b.c)`,
		"[https://a.b](https://c.d)":     `\[https://a.b]·(https://c.d)`,
		"https://a.b/[c](https://d.e)":   "https://a.b/[c]·(https://d.e)",
		"**`**[a](https://b.c)`**":       "**\\`**\\[a\\]·(https://b.c) \\`\\*\\*",
		"<steam://run/1> <mailto:a@b.c>": `\<steam://run/1\> \<mailto:a@b.c\>`,

		"**open ||too ~~and __more": `\*\*open \|\|too \~\~and \_\_more`,
		"```go x":                   "\\`\\`\\`go x",
		"**a _b** c_":               `**a \_b** c\_`,
		"*a *b* c*":                 `*a \*b* c\*`,
		"**a****b**":                `**a\*\*\*\*b**`,
		"2 * 3 * 4, snake_case_x":   `2 \* 3 \* 4, snake\_case\_x`,
		`**a\** b\`:                 `\*\*a\*\* b\\`,
		`**https://a.b\**`:          `\*\*https://a.b \*\*`,
		"https://a.b,**c d**":       `https://a.b,**c d\*\*`,
		"_https://a.b/c_d_":         "_https://a.b/c%5Fd_",

		"# a": `\# a`, "-# a": `\-\# a`, ">>> a": `\>\>\> a`, "a\n# b\u202e": `a \# b`, "\u3164": "",
	} {
		if got := strings.ReplaceAll(Prose(typed), "\u200b", "·"); got != want {
			t.Errorf("%q shows as %s, want %s", typed, got, want)
		}
	}
}

func FuzzProse(f *testing.F) {
	for _, typed := range []string{"**a *b*** __c", "[a](<https://b.c>) @here <@1>", "_https://a.b/c_d_ <#1> <:a_b:2>", "`a` \\` ||b|| ~~"} {
		f.Add(typed)
	}
	inert := regexp.MustCompile("`[^`]+`|" + `\\.|<a?:\w+:\d+>|</[\pL\pN_ -]+:\d+>|:[a-z\d]+(_[a-z\d]+)+:`)
	ping := regexp.MustCompile(`<@[!&]?\d`)
	bare := strings.NewReplacer(`\`, "", "\u200b", "", " ", "", "%40", "@", "%5F", "_")
	f.Fuzz(func(t *testing.T, typed string) {
		shown := Prose(typed)
		for _, live := range []string{"](", "@everyone", "@here", "\n", "\u202e"} {
			if strings.Contains(shown, live) {
				t.Fatalf("%q is live in %q", live, shown)
			}
		}
		if ping.MatchString(shown) || chat.Length(shown) > 2*utf8.RuneCountInString(typed) {
			t.Fatalf("%q pings, or has grown too much", shown)
		}
		if !strings.Contains(typed, "%") && bare.Replace(shown) != bare.Replace(Printable(typed)) {
			t.Fatalf("%q has become %q", typed, shown)
		}
		if strings.Contains(shown, "://") { // an address may hold any mark
			return
		}
		rest := inert.ReplaceAllString(shown, "")
		for _, mark := range "*_~|`" {
			if strings.Count(rest, string(mark))%2 != 0 || strings.ContainsAny(rest, `[]\`) {
				t.Fatalf("something is left open in %q", shown)
			}
		}
	})
}
