package when

import (
	"regexp"
	"strings"
)

// idiom is a turn of phrase, and a simpler one that means the same.
type idiom struct {
	pattern *regexp.Regexp
	simpler string
}

func say(pattern, simpler string) idiom { return idiom{regexp.MustCompile(pattern), simpler} }

func simplify(text string, idioms []idiom) string {
	for _, i := range idioms {
		text = i.pattern.ReplaceAllString(text, i.simpler)
	}
	return text
}

const germanDays = `[a-z]+tag|mittwoch|sonnabend`

var momentIdioms = []idiom{
	say(`\bl?apres[- ]?midi\b`, "apresmidi"),
	say(`\b(?:tonight|tonite)\b`, "today night"),
	say(`\b(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)(abend|nachmittag|vormittag|mittag|morgen|nacht|fruh)\b`, "$1 $2"),
	// "Morgen" and "mañana" are both tomorrow and the morning.
	say(`\b(heute|morgen|am|`+germanDays+`) morgen\b`, "$1 morgens"),
	say(`\besta manana\b`, "hoy la manana"),
	say(`\b(?:`+thisWords+`) (`+morningWords+`|`+eveningWords+`|`+nightWords+`|midi)\b`, "today $1"),
	say(`\ben (la (?:manana|tarde|noche|madrugada))\b`, "$1"),
	// German "am" is not a.m., and Portuguese "do" is not Donnerstag.
	say(`\bam (`+germanDays+`|\d\d?\.|abend|morgens|nachsten|kommenden)`, "$1"),
	say(`\b((?:1[3-9]|2\d):\d\d) am (\S)`, "$1 $2"),
	say(`\bdo (dia|sabado|domingo|proximo)\b`, "$1"),
	say(`\b(?:first|erste[nr]?|premier|primero|primeiro)\b`, "1st"),
	say(`\b(five|ten|twenty) (?:to|till) `, "$1 min to "),
	say(`\b2a[ -]feira\b`, "segunda"), say(`\b3a[ -]feira\b`, "terca"), say(`\b4a[ -]feira\b`, "quarta"),
	say(`\b5a[ -]feira\b`, "quinta"), say(`\b6a[ -]feira\b`, "sexta"),
	say(`\bo clock\b`, "oclock"),
	say(`\b(?:a|an|um) (week|semana|day|dia)\b`, "1 $1"),
	say(`^(\w+ (?:days?|weeks?)) from (?:now\b)?`, "in $1 "),
	say(`^(\w+ weeks?) on `, "in $1 "),
	say(`\b(`+strings.Join(weekdays, "|")+`) en (?:huit|8)\b`, "$1 in 1 week"),
}

// durationIdioms apply once numbers are in digits.
var durationIdioms = []idiom{
	say(`^(?:for|fur|pendant|durante|por) | (?:long|lang)$`, ""),
	say(`\b(?:3 quarters of an hour|dreiviertel ?stunde|3 quarts dheure|3 [cq]uartos de hora)\b`, "45m"),
	say(`\b(?:(?:a|1|um) )?(?:quarter (?:of an )?hour|viertel ?stunde|quart dheure|[cq]uarto de hora)\b`, "15m"),
	say(`^1 45m$`, "45m"),
	say(`^(?:(?:a|1) )?fortnight$`, "2w"),
	say(`\b(?:anderthalb|eineinhalb)\b`, "1.5"),
	say(`\b(\d+) (?:and a half|1/2|einhalb) `, "$1.5 "),
	say(`^(?:(?:an?|um) )?([a-z]+ (?:`+andWords+`) (?:a half|demie?|medi[ao]|mei[ao]))$`, "1 $1"),
	say(`\b(\d+) ?([a-z]+) (?:`+andWords+`) (?:a half|demie?|medi[ao]|mei[ao])$`, "$1.5 $2"),
	say(`\b(\d+) ?(?:h|heures?|horas?) (?:et quart|y cuarto)$`, "$1.25h"),
	say(`\b(?:(?:a|1) )?(?:half(?: an?\b)?|halbe[nr]?|demi|medi[ao]|mei[ao])[ -]?([a-z])`, "0.5 $1"),
	say(`^1/2 ?([a-z])`, "0.5 $1"),
	say(`^(\d+):([0-5]\d) ?(?:h|hrs?|hours?|std|stunden)\.?$`, "${1}h${2}m"),
	say(`^(\d+):([0-5]\d):([0-5]\d)$`, "${1}h${2}m${3}s"),
	say(`^(\d+)-([a-z]+)$`, "$1 $2"),
}
