package parse_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"mastermind/game"
	"mastermind/game/parse"
)

func preset(tb testing.TB, mode game.Mode) game.Rules {
	tb.Helper()
	rules, err := game.Preset(mode, game.High)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

func TestParseAccepts(t *testing.T) {
	for _, c := range []struct {
		mode  game.Mode
		want  game.Code
		forms []string
	}{
		{game.Animals, "CDAT", []string{
			"CDAT", "cdat", "cDaT", " C D A T ", "c,d,a,t", "C-D-A-T", "C:D:A:T", "c/d/a/t", "C_D_A_T", "CD AT", "C\tD\nA\r\nT",
			"C → D → A → T", "C•D•A•T", "C、D、A、T。", "CDAT.", "Cdat!", "“CDAT”", "‘cdat’", "«CDAT»", "ʼCDATʼ", "C\u00a0D\u3000A\u2800T",
			"[ Cat, Dog, Ant, Tiger ]", "cat dog ant tiger", "cat:dog:ant:tiger", "Cat, Dog, Ant and Tiger", "cats dogs ants tigers",
			"CatDogAntTiger", "catsdogsantstigers", "catdog anttiger", "CatDogAT", "CDATiger", "kitten puppy ant tiger",
			"Cat D 🐜 t", "Cat DAT", "🐱DAT", "cat dog at", "🐱🐶🐜🐯", "🐈🐕🐜🐅", "🐈\u200d⬛🐕\u200d🦺🐜🐯", "😺 🐩 🐜\ufe0f 🐯", "🐱\u200d🐶\u200d🐜\u200d🐯",
			":cat::dog::ant::tiger:", ":cat2: :dog2: :ant: :tiger2:", ":black_cat: :guide_dog: :ant: :tiger_face:",
			"<:cat:123> <a:Dog:456><:ant_2:7> T", ":regional_indicator_c::regional_indicator_d: :a: :regional_indicator_t:", ":flag_cd::flag_at:",
			"||CDAT||", "`CDAT`", "```\nCDAT\n```", "**CDAT**", "__*cdat*__", "> CDAT", "-# CDAT", "**C**DAT",
			"/guess code:CDAT", "/guess code: cat dog ant tiger", "/guess CDAT", "code:CDAT", "</guess:123> CDAT", "<@42> CDAT", "Try CDAT",
			"/guess code::cat::dog::ant::tiger:",
			"ＣＤＡＴ", "𝐂𝐃𝐀𝐓", "𝒸𝒹𝒶𝓉", "ⒸⒹⒶⓉ", "🅲🅳🅰\ufe0f🆃", "ᴄᴅᴀᴛ", "СDАТ", "CDΑΤ", "çdât", "CDA\u0301T", "🇨🇩🇦🇹", "🇨\u200b🇩 🇦\u200c🇹",
			"\ufeffC\u200bD\u2060A\u00adT", "\u202aCDAT\u202c", "\u200fca\u200bt dog ant tiger",
			"🐱🐶🐜🐯 CDAT", "🐱 C 🐶 D 🐜 A 🐯 T", "C Cat, D Dog, A Ant, T Tiger", "🐱 `C` Cat 🐶 `D` Dog 🐜 `A` Ant 🐯 `T` Tiger",
			"`3` 🐱🐶🐜🐯 `CDAT`", "12. 🐱🐶🐜🐯 CDAT · 3 correct, 1 in place · Zoë", "1. CDAT", "CDAT CDAT", "CDAT (Cat, Dog, Ant, Tiger)",
		}},
		{game.Animals, "BEAR", []string{"BEAR", "bear.", "Bear Emu Ant Rabbit", "🐻🦤🐜🐰 BEAR", "🐻\u200d❄\ufe0f dodo ant bunny", "polar bear, e, a, r"}},
		{game.Animals, "BCDA", []string{
			"Bear 🐻 Cat Dog Ant", "🐻 Bear, C, D, A", "B 🐻 CDA", "🐻 `B` Bear, cat, dog, ant", "Bear🐻Cat🐱Dog🐶Ant", "bear :bear: 🐱 D 🐶 ant",
			"B Bear, C, D, A", "Bear 🐻 Cat 🐱 Dog 🐶 Ant 🐜", "teddy 🧸 cat dog and ant 🐜",
		}},
		{game.Classic, "RRGB", []string{"Red 🔴 Red 🔴 Green Blue", "🔴 red 🔴 G B", "red 🔴 green blue"}},
		{game.Animals, "CATS", []string{"cats", "Cat’s", "cat s"}},
		{game.Animals, "CSDA", []string{"CatSDogAnt", "catsnakedogant"}},
		{game.Animals, "CDET", []string{"CD ET", "cat dog ET"}},
		{game.Classic, "RGBV", []string{
			"rgbv", "red green blue purple", "🔴🟢🔵🟣", "🟥🟩🟦🟪", "❤\ufe0f💚💙💜", "redgreenblueviolet", "redgbv", "red circle green square blue purple heart",
			":red_circle::green_square::large_blue_diamond::purple_heart:", ":heart: G :b: V", "🔴🟢🔵🟣 RGBV",
		}},
		{game.Classic, "RRYY", []string{"RR YY", "red red yellow yellow", "🔴 R 🟡 Y", "🔴 R 🔴 R 🟡 Y 🟡 Y", "red R y yellow"}},
		{game.Super, "MWOOY", []string{"mwooy", "brown white orange orange yellow", "🟤⚪🟠🅾\ufe0f🟡", "🤎⬜🧡:o2:💛"}},
		{game.Numbers, "0123", []string{
			"0123", "0 1 2 3", "0,123", "01.23", "0:1:2:3", "01:23", "0️⃣1️⃣2️⃣3️⃣", "0\u20e31\u20e32\u20e33\u20e3", "zero one two three", "zeroonetwothree",
			":zero::one::two::three:", "zero 1 two 3", "zero12three", "０１２３", "٠١٢٣", "۰۱۲۳", "०१२३", "𝟘𝟙𝟚𝟛", "⓪①❷³", "0️⃣1️⃣2️⃣3️⃣ 0123",
			"7. 0️⃣1️⃣2️⃣3️⃣ 0123 1 bull, 2 cows",
		}},
	} {
		rules := preset(t, c.mode)
		for _, typed := range c.forms {
			if got, err := parse.Guess(rules, typed, nil); got != c.want || err != nil {
				t.Errorf("%s: Guess(%q) = %q, %v; want %s", c.mode, typed, got, err, c.want)
			}
		}
	}
}

func TestParseRefuses(t *testing.T) {
	length := func(n int) game.GuessError { return game.GuessError{Fault: game.WrongLength, Count: n} }
	unknown := func(text string) game.GuessError { return game.GuessError{Fault: game.UnknownSymbol, Text: text} }
	repeated := func(text string) game.GuessError { return game.GuessError{Fault: game.RepeatedSymbol, Text: text} }
	either := func(codes ...game.Code) game.GuessError {
		return game.GuessError{Fault: game.Ambiguous, Readings: codes}
	}
	for mode, cases := range map[game.Mode]map[string]game.GuessError{
		game.Animals: {
			"abcde": length(5), "CDA": length(3), "": length(0), " ?! ": length(0), "C": length(1), "CAT": length(3), "Tiger": length(1),
			"BEARS": length(5), "CATDES": length(6), "plants": length(6), "elephant": length(8), "QQQQQ": length(5), "C D A TS": length(5),
			"Cat Dog Ant": length(3), "catdogant": length(3), "catsdogs": length(2), "Bear Cat": length(2), "Cat Fox": length(2), "Cat Dog Fox": length(3),
			"Cat Dog Ant Tiger Emu": length(5), "🐱🐶🐜": length(3), "🐱🐶🐜 CDA": length(3), "🐱🐶🐜🐯 CDA": length(7),
			"Bear 🐻": length(1), "🐻 Bear": length(1), "B 🐻": length(1), "Bear 🐻 Cat 🐱 Dog": length(3), "Bear 🐱 Dog Ant Emu": length(5),
			"Bear 🐻 Cat Dog Fox": unknown("Fox"), "Bear 🐻 Cat Dog 🐻": repeated("B"), "🐻🐻 Cat Dog Ant": length(5),
			"CDATCDAT": length(8), "CDAT CDAS": length(8), "CDAT1": length(5), "🐱🐶🐜🐯 CDAT CDAS": length(12), "🐱🐶🐜🐯🦊": length(5),
			strings.Repeat("cat ", 100): length(100), strings.Repeat("é", 1<<20): length(1 << 20),

			"SADQ": unknown("Q"), "abcx": unknown("X"), "AAQQ": unknown("Q"), "GOAT": unknown("O"), "CD AX": unknown("X"), "C DAX": unknown("X"),
			"1234": unknown("1"), "CDAЖ": unknown("Ж"), "CDA猫": unknown("猫"), "CDAß": unknown("ß"),
			"Cat Dog Ant Fox": unknown("Fox"), "Cat Dog Ant Ram": unknown("Ram"), "Cat Dog Ant Ox": unknown("Ox"), "C D A fox": unknown("fox"),
			"CatDogAntFox": unknown("Fox"), "Cat Dog Emu Elephant": unknown("Elephant"), "red green blue yellow": unknown("red"),
			"🐱🐶🐜🦊": unknown("🦊"), "🐱🐶🐜👩🏽\u200d🚀": unknown("👩🏽\u200d🚀"), "C D A :fox_face:": unknown(":fox_face:"), "CDA<:pog:1>": unknown(":pog:"),
			"🐱🐶🐜🐯 CDAX": unknown("X"), "C D A " + strings.Repeat("z", 90): unknown(strings.Repeat("z", 31) + "…"),

			"CDAA": repeated("A"), "abcc": repeated("C"), "Cat 🐈 Dog Ant": repeated("C"),

			"🐱🐶🐜🐯 CDAS": either("CDAS", "CDAT"), "C Cat, D Dog, A Ant, S Tiger": either("CDAS", "CDAT"),
		},
		game.Classic: {
			"RRYYGGBB": length(8), "R R R R R R R R": length(8), "RR GG BB YY": length(8), "red g": length(2), "Red 🔴 Green 🟢 Blue": length(3),
			"RGBP": unknown("P"), "RGBW": unknown("W"), "red green blue brown": unknown("brown"), "🔴🟢🔵⚫": unknown("⚫"),
		},
		game.Super:   {"RGBY": length(4)},
		game.Numbers: {"12345": length(5), "10 2 3 4": length(5), "1 2345": length(5), "12a4": unknown("A"), "1 2 3 ten": unknown("ten"), "123🔟": unknown("🔟"), "123½": unknown("½"), "1123": repeated("1")},
	} {
		rules := preset(t, mode)
		for typed, want := range cases {
			code, err := parse.Guess(rules, typed, nil)
			if got, ok := errors.AsType[*game.GuessError](err); !ok || code != "" || !reflect.DeepEqual(*got, want) {
				t.Errorf("%s: Parse(%.60q) = %q, %v; want %v", mode, typed, code, err, &want)
			}
		}
	}
}

func TestParseTakesThePlayersLanguage(t *testing.T) {
	german := map[string]byte{"Bär": 'B', "Katze": 'C', "Hund": 'D', "Emu": 'E', "Ziege": 'G'}
	spanish := map[string]byte{"Gato": 'C', "Perro": 'D', "Hormiga": 'A', "Tigre": 'T', "Cabra": 'G'}
	for _, c := range []struct {
		mode  game.Mode
		names map[string]byte
		typed string
		want  game.Code // "" for a refusal
	}{
		{game.Animals, german, "BÄR katze Hund und Ziege", "BCDG"},
		{game.Animals, german, "Bären Katzen Hunde goat", "BCDG"},
		{game.Animals, german, "barkatzehundemu", "BCDE"},
		{game.Animals, spanish, "gato, perro, hormiga y tigre", "CDAT"},
		{game.Animals, spanish, "C Gato, D Perro, A Hormiga, G Cabra", "CDAG"},
		{game.Animals, spanish, "G perro hormiga tigre", "GDAT"},
		{game.Animals, nil, "gato perro hormiga tigre", ""},
		{game.Animals, map[string]byte{"Ape": 'A'}, "ape cat dog emu", "ACDE"},
		{game.Animals, map[string]byte{"G": 'C'}, "G D A T", "GDAT"},
		{game.Animals, map[string]byte{"Leo": 'T', "Léo": 'L'}, "leo cat dog emu", ""},
		{game.Super, map[string]byte{"Weiß": 'W', "Rouge foncé": 'M', "Rouge": 'R'}, "weiss WEIẞ rouge-fonce rouge Weiß", "WWMRW"},
		{game.Classic, map[string]byte{"Weiß": 'W'}, "R G B weiß", ""},
	} {
		if got, err := parse.Guess(preset(t, c.mode), c.typed, c.names); got != c.want || (err == nil) != (c.want != "") {
			t.Errorf("Guess(%q) = %q, %v; want %q", c.typed, got, err, c.want)
		}
	}
}

func TestParseReadsAnyMixOfForms(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	separators := []string{" ", ", ", "-", " | ", "\u00a0", "\n", "** **"}
	for _, rules := range game.Presets() {
		codes := rules.Codes()
		for range 1000 {
			want := codes[random.IntN(len(codes))]
			var pegs []string
			for _, letter := range []byte(want) {
				symbol := rules.Symbol(letter)
				forms := []string{string(letter), symbol.Name, symbol.Emoji, ":" + symbol.Name + ":", strings.ToUpper(symbol.Name)}
				pegs = append(pegs, forms[random.IntN(len(forms))])
			}
			typed := strings.Join(pegs, separators[random.IntN(len(separators))])
			if got, err := parse.Guess(rules, typed, nil); got != want {
				t.Fatalf("%s: Guess(%q) = %q, %v; want %s", rules.Mode, typed, got, err, want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, typed := range []string{"CDAT", "Cat Dog Ant Fox", "🐈\u200d⬛🐶🐜🐯 CDAS", "<:cat:1>:dog2::flag_at:", "1️⃣٢three④", "redgbß", "\xff\u200d:"} {
		f.Add(typed, "Bär")
	}
	f.Fuzz(func(t *testing.T, typed, name string) {
		for _, rules := range game.Presets() {
			code, err := parse.Guess(rules, typed, map[string]byte{name: 'B'})
			codes := []game.Code{code}
			if err != nil {
				refusal, ok := errors.AsType[*game.GuessError](err)
				switch {
				case !ok, code != "",
					refusal.Fault == game.WrongLength && refusal.Count == rules.Length,
					refusal.Fault == game.UnknownSymbol && (refusal.Text == "" || !utf8.ValidString(refusal.Text)),
					refusal.Fault == game.Ambiguous && len(refusal.Readings) < 2:
					t.Fatalf("%s: Guess(%q) = %q, %#v", rules.Mode, typed, code, err)
				}
				codes = refusal.Readings
			}
			for _, code := range codes {
				if _, err := game.New(rules, code); err != nil {
					t.Fatalf("%s: Guess(%q) gives %q: %v", rules.Mode, typed, code, err)
				}
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	rules := preset(b, game.Animals)
	for name, typed := range map[string]string{"plain": "CDAT", "lower": "cdat", "names": "[ Cat, Dog, Ant, Tiger ]", "row": "🐱🐶🐜🐯 CDAT"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := parse.Guess(rules, typed, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
