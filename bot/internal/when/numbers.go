package when

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// numberWords starts at 0. It lacks Portuguese "um", which is also German for "at".
	numberWords = []string{
		"zero|null|cero", "one|ein|eins|eine|einer|einem|einen|un|une|uno|una|uma", "two|zwei|deux|dos|dois|duas", "three|drei|trois|tres",
		"four|vier|quatre|cuatro|quatro", "five|funf|fuenf|cinq|cinco", "six|sechs|seis", "seven|sieben|sept|siete|sete",
		"eight|acht|huit|ocho|oito", "nine|neun|neuf|nueve|nove", "ten|zehn|dix|diez|dez", "eleven|elf|onze|once",
		"twelve|zwolf|zwoelf|douze|doce|doze", "thirteen|dreizehn|treize|trece|treze", "fourteen|vierzehn|quatorze|catorce|catorze",
		"fifteen|funfzehn|fuenfzehn|quinze|quince", "sixteen|sechzehn|seize|dieciseis|dezesseis", "seventeen|siebzehn|diecisiete|dezessete",
		"eighteen|achtzehn|dieciocho|dezoito", "nineteen|neunzehn|diecinueve|dezenove",
	}
	// tensWords starts at 20.
	tensWords = []string{
		"twenty|zwanzig|vingt|veinte|vinte", "thirty|dreissig|trente|treinta|trinta", "forty|vierzig|quarante|cuarenta|quarenta", //nolint:misspell // French
		"fifty|funfzig|fuenfzig|cinquante|cincuenta|cinquenta", "sixty|sechzig|soixante|sesenta|sessenta", "seventy|siebzig|setenta",
		"eighty|achtzig|ochenta|oitenta", "ninety|neunzig|noventa",
	}

	unitsPattern  = `(` + strings.Join(numberWords[1:10], "|") + `)`
	tensPattern   = `(` + strings.Join(tensWords, "|") + `)`
	tensThenUnits = regexp.MustCompile(`\b(?:(?:` + tensPattern + `(?:[ -](?:et|y|e))?|dix)[ -]|(veinti))` + unitsPattern + `\b`)
	unitsThenTens = regexp.MustCompile(`\b` + unitsPattern + `und` + tensPattern + `\b`)
	wordPattern   = regexp.MustCompile(`\b[a-z]+\b`)
	// Beside a number, "sept" and "dez" are months.
	beforeMonth = regexp.MustCompile(`(?:\d(?:st|nd|rd|th|er|o)?[ .-]*|\bde |\bof )$`)
	afterMonth  = regexp.MustCompile(`^\.? ?(?:the )?\d`)
)

// withDigits writes the numbers of a plain text, up to 99, in digits.
func withDigits(text string) string {
	text = replace(tensThenUnits, text, func(m []string) string {
		tens := 10
		if m[1]+m[2] != "" {
			tens = 20 + 10*max(indexOf(tensWords, m[1]), 0)
		}
		return strconv.Itoa(tens + indexOf(numberWords, m[3]))
	})
	text = replace(unitsThenTens, text, func(m []string) string {
		return strconv.Itoa(indexOf(numberWords, m[1]) + 20 + 10*indexOf(tensWords, m[2]))
	})
	for _, at := range slices.Backward(wordPattern.FindAllStringIndex(text, -1)) {
		before, word, after := text[:at[0]], text[at[0]:at[1]], text[at[1]:]
		n := indexOf(numberWords, word)
		if tens := indexOf(tensWords, word); tens >= 0 {
			n = 20 + 10*tens
		}
		if n >= 0 && (indexOf(months, word) < 0 || !beforeMonth.MatchString(before) && !afterMonth.MatchString(after)) {
			text = before + strconv.Itoa(n) + after
		}
	}
	return text
}

// replace rewrites each match of a pattern from its groups.
func replace(pattern *regexp.Regexp, text string, with func(groups []string) string) string {
	return pattern.ReplaceAllStringFunc(text, func(match string) string { return with(pattern.FindStringSubmatch(match)) })
}
