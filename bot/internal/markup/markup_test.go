package markup

import (
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"mastermind/bot/internal/text"
)

func plainPainter() Painter {
	mention := func(sigil string, id uint64) string { return "(" + sigil + strconv.FormatUint(id, 10) + ")" }
	return Painter{Language: text.Load().For("en"), Now: time.Unix(86400, 0).UTC(), Mention: mention}
}

func TestPaint(t *testing.T) {
	p := plainPainter()
	for source, want := range map[string]string{
		"**bold** *it* __under__ ~~gone~~ ||spoiler||":                         "bold it under gone spoiler",
		"***both*** and **a *b***":                                             "both and a b",
		`**a\_b\*\*** \<@1> \\ C:\dir`:                                         `a_b** <@1> \ C:\dir`,
		"snake_case_name, 2 * 3 * 4, **open":                                   "snake_case_name, 2 * 3 * 4, **open",
		"`a **b**` ``c`d``\n```text\n*e*\n```":                                 "a **b** c`d\n*e*",
		"## Head\n-# small\nno # head":                                         "Head\nsmall\nno # head",
		"[docs](https://a.test/x_y_z) <https://b.test>":                        "docs (https://a.test/x_y_z) https://b.test",
		"<:_big_mug_:12> <a:wave:3> **https://a.test/_b_** https://a.test/*c*": ":_big_mug_: :wave: https://a.test/_b_ https://a.test/*c*",
		"</mastermind start:12>":                                               "/mastermind start",
		"<t:86400> <t:90000:t> <t:0:D>":                                        "1970-01-02 00:00 UTC 01:00 1970-01-01",
		"<t:86401:R>, <t:86100:R>, <t:345600:R>":                               "in 1 second, 5 minutes ago, in 3 days",
		"a\x1b]0;title\a\r\u009b\u202eb":                                       "a�]0;title���b",
		"<@1> <#2> <@&3>":                                                      "(@1) (#2) (@&3)",
	} {
		if got := p.Paint(source); got != want {
			t.Errorf("%q shows as %q, want %q", source, got, want)
		}
	}
	p.Pegs = func(family, letters string) string { return family + "/" + letters }
	if got, want := p.Paint(`**a** <pegs:colors:RG> \<pegs:colors:RG>`), "\x1b[1ma\x1b[22m colors/RG <pegs:colors:RG>"; got != want {
		t.Errorf("with styles: %q, want %q", got, want)
	}
	if got, want := p.Paint("-# a **b** c"), "\x1b[2ma \x1b[1mb\x1b[22m\x1b[2m c\x1b[22m"; got != want {
		t.Errorf("nested: %q, want %q", got, want)
	}
}

func FuzzPaint(f *testing.F) {
	f.Add("**a *b*** \\_ `c` <@1> <t:1:R> \x1b[0m\n# d")
	p := plainPainter()
	f.Fuzz(func(t *testing.T, source string) {
		shown := p.Paint(source[:min(len(source), 4096)])
		if strings.ContainsFunc(shown, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("a control character got through: %q", shown)
		}
	})
}
