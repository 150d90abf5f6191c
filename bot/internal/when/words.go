package when

import (
	"slices"
	"strings"
	"time"
)

// Each list holds words as plain returns them, with | between, to fit a pattern.
const (
	oneWords   = "a|an|one|ein|eine|einer|einem|einen|un|une|una|um|uma"
	andWords   = "and|und|et|y|e"
	inWords    = "in|dans|dici|dentro de|daqui a|daqui|en|em"
	nowWords   = "now|right now|just now|right away|straight away|asap|immediately|jetzt|sofort|ab sofort|maintenant|tout de suite|immediatement|ahora|ahora mismo|ya|agora|agora mesmo|ja"
	laterWords = "from now|later|hence|spater|ab jetzt|plus tard|mas tarde|mais tarde|a partir de (?:maintenant|ahora|agora)"
	aboutWords = "about|around|roughly|approximately|approx|etwa|ungefahr|circa|ca|environ|un[oa]s|uns|umas|aproximadamente|cerca de"
	monthWords = "mo|months?|monate?n?|mois|mes|meses"
	yearWords  = "yrs?|years?|jahre?n?|ans?|annees?|anos?"

	// hourWords follow an hour of the day, but are units too.
	hourWords     = "h|hs|heures?|horas?"
	clockWords    = "uhr|hrs?|hours|" + hourWords
	noonWords     = "noon|midday|mittags?|midi|medio ?dia|meio[- ]?dia"
	midnightWords = "midnight|mitternacht|minuit|media ?noche|meia[- ]?noite"
	morningWords  = "morning|morgens|vormittags?|fruh|frueh|matin|la manana|manha|madrugada"
	eveningWords  = "afternoon|evening|nachmittags?|abends?|apresmidi|aprem|soir|soiree|tarde"
	nightWords    = "night|nachts?|nuit|noche|noite"

	thisWords = "this|diese[nrm]?|ce|cet|cette|este|esta|nest[ae]|ness[ae]|ess[ae]|dest[ae]"
	nextWords = "next|na(?:e)?chste[nrm]?|prochaine?|proxim[oa]|prox|que viene|que vem"
	weekWords = "week|woche|semaine|semana"
	// fillerWords say nothing about which moment is meant.
	fillerWords = "at|on|the|coming|upcoming|in|of|from|starting|starts?|around|about|sharp|oclock|um|am|ab|den|dem|der|kommenden?|gegen|punkt|" +
		"a partir|a|le|l|du|de|vers|pile|el|la|las|al|del|por|desde|sobre|en punto|em ponto|as|ao|da|das|na|no|em|pela|dia|feira|" + thisWords
)

var (
	units = map[time.Duration]string{
		time.Second: "s|sec|secs|second|seconds|sek|sekunde|sekunden|seconde|secondes|seg|segundo|segundos",
		time.Minute: "m|mn|min|mins|minute|minutes|minuten|minuto|minutos",
		time.Hour:   "h|hs|hr|hrs|hour|hours|std|stunde|stunden|heure|heures|hora|horas",
		day:         "d|day|days|t|tag|tage|tagen|j|jour|jours|dia|dias",
		7 * day:     "w|wk|wks|week|weeks|woche|wochen|sem|semaine|semaines|semana|semanas",
	}
	// daysAhead starts at today.
	daysAhead = []string{
		"today|heute|aujourdhui|hoy|hoje",
		"tomorrow|tomorow|tommorow|tommorrow|tmrw|tmw|tmr|morgen|demain|manana|amanha", //nolint:misspell // as people mistype it
		"day after tomorrow|ubermorgen|uebermorgen|apres-demain|apres demain|pasado manana|depois de amanha",
	}
	// weekdays starts at Sunday.
	weekdays = []string{
		"sunday|sun|sonntag|so|dimanche|dim|domingo|dom",
		"monday|mon|montag|mo|lundi|lun|lunes|segunda|seg",
		"tuesday|tues|tue|dienstag|di|mardi|martes|mar|terca|ter",
		"wednesday|weds|wed|mittwoch|mi|mercredi|mer|miercoles|mie|quarta|qua",
		"thursday|thurs|thur|thu|donnerstag|do|jeudi|jeu|jueves|jue|quinta|qui",
		"friday|fri|freitag|fr|vendredi|ven|viernes|vie|sexta|sex",
		"saturday|sat|samstag|sonnabend|sa|samedi|sam|sabado|sab",
	}
	months = []string{
		"january|jan|januar|janner|janvier|janv|enero|ene|janeiro",
		"february|feb|februar|fevrier|fevr|fev|febrero|fevereiro",
		"march|mar|marz|maerz|mrz|mars|marzo|marco",
		"april|apr|avril|avr|abril|abr",
		"may|mai|mayo|maio",
		"june|jun|juni|juin|junio|junho",
		"july|jul|juli|juillet|juil|julio|julho",
		"august|aug|aout|agosto|ago",
		"september|sept|sep|septembre|septiembre|setiembre|setembro|set",
		"october|oct|oktober|okt|octobre|octubre|outubro|out",
		"november|nov|novembre|noviembre|novembro",
		"december|dec|dezember|dez|decembre|diciembre|dic|dezembro", //nolint:misspell // French
	}
)

func among(list, word string) bool { return slices.Contains(strings.Split(list, "|"), word) }

// indexOf returns which of some lists holds a word.
func indexOf(lists []string, word string) int {
	return slices.IndexFunc(lists, func(list string) bool { return among(list, word) })
}

// anyOf returns a pattern that captures one whole word of some lists.
func anyOf(lists ...string) string { return `\b(` + strings.Join(lists, "|") + `)\b` }
