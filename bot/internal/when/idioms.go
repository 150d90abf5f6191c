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

// delayIdioms apply first, to a wait and to a moment alike.
var delayIdioms = []idiom{
	say(`^(?:`+nowWords+`) ?(?:\+|plus |mas |mais ) ?`, "in "),
	say(`\b(`+inWords+`|within|after) (?:(?:`+aboutWords+`)\.? |~ ?)+`, "$1 "),
	say(`\b((?:min|minute|hr|hour|day|week|fortnight|month|year)s?) time\b`, "$1"),
	say(`\b((?:min|minute|hour|day|week)s?) out$`, "$1 later"),
	say(`^((?:`+inWords+`) .+) (?:from now|ab jetzt|a partir de (?:maintenant|ahora|agora))\b`, "$1"),
	say(`\b(?:a )?couple (?:of )?`, "2 "),
	say(`\b(?:a|one|1) fortnights?\b`, "2 weeks"),
}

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
	// An ordinal becomes its number and "th", which dateIdioms joins once that is in digits.
	say(`\b(?:first|erste[nr]?|premier|primero|primeiro)\b`, "one th"), say(`\b(?:second|zweite[nr]?)\b`, "two th"),
	say(`\b(?:third|dritte[nr]?)\b`, "three th"), say(`\bfifth\b`, "five th"), say(`\bsiebte[nr]?\b`, "seven th"),
	say(`\b(?:eighth|achte[nr]?)\b`, "eight th"), say(`\bninth\b`, "nine th"), say(`\btwelfth\b`, "twelve th"),
	say(`\b(twent|thirt)ieth\b`, "${1}y th"),
	say(`\b(four|six|seven|ten|eleven|[a-z]+teen)th\b`, "$1 th"),
	say(`\b(vier|fue?nf|sechs|neun|[a-z]*zehn|elf|zwoe?lf|[a-z]*zwanzig|[a-z]*dreissig)s?te[nr]?\b`, "$1 th"),
	say(`\b(five|ten|twenty) (?:to|till) `, "$1 min to "),
	say(`\b2a[ -]feira\b`, "segunda"), say(`\b3a[ -]feira\b`, "terca"), say(`\b4a[ -]feira\b`, "quarta"),
	say(`\b5a[ -]feira\b`, "quinta"), say(`\b6a[ -]feira\b`, "sexta"),
	say(`\bo clock\b`, "oclock"),
	say(`\b(?:a|an|um) (week|semana|day|dia)\b`, "1 $1"),
	say(`^(\w+ (?:days?|weeks?)) (?:from now|later)\b`, "in $1 "),
	say(`^(\w+ weeks?) (?:on|from) `, "in $1 "),
	say(`\b(`+strings.Join(weekdays, "|")+`) en (?:huit|8)\b`, "$1 in 1 week"),
}

// dateIdioms apply once numbers are in digits.
var dateIdioms = []idiom{
	say(`\bam (\d\d?) th\b`, "${1}th"),
	say(`(\d) th\b`, "${1}th"),
	say(`(^|[^:.\d])(\d\d?)\. (\d\d?)\.( |$)`, "$1$2.$3.$4"),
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
