package when

import (
	"regexp"
	"time"

	"mastermind/bot/internal/zones"
)

const dawn = 6 // the hour at which a night is over

var unchanged = regexp.MustCompile(anyOf(`same (?:day|time)|(?:gleiche|selbe)[nr]? (?:tag|zeit|uhrzeit)|zur|meme (?:jour|heure)|mismo dia|misma hora|mesmo (?:dia|horario)|mesma hora`))

var postpones = regexp.MustCompile(`^\+|\w (?:later|spater|plus tard|mas tarde|mais tarde)\b`)

// Move is Moment for an event that has a start. A text that leaves out the day, the time of day or the zone keeps the event's.
func Move(old Start, typed string, now time.Time, server *time.Location) (Start, error) {
	p := phrase{now: now.In(server), old: old, ahead: -1, weekday: -1, weeksAhead: -1}
	return p.start(typed)
}

func (p *phrase) moves() bool { return !p.old.IsZero() }

// keepDay gives a time without a day the event's own.
func (p *phrase) keepDay() {
	if p.moves() && p.timed && !p.dated() && p.weeksAhead < 0 && p.daysLater == 0 {
		year, month, day := p.oldWall().Date()
		p.year, p.month, p.day, p.kept = year, int(month), day, true
	}
}

// keepTime gives a day without a time the event's own.
func (p *phrase) keepTime() {
	p.hour, p.minute, p.second = p.oldWall().Clock()
	p.kept = true
}

// oldWall is the event's start on the clocks that the text is read by.
func (p *phrase) oldWall() time.Time {
	if len(p.zones) == 0 {
		return p.old.Wall
	}
	return p.old.Wall.Add(zones.Wall(p.old.In(p.zones[0].Zone)).Sub(zones.Wall(p.old.Time)))
}

// countFromStart has "an hour later" and "+1h" put an event off, where they would else bring it to today.
func (p *phrase) countFromStart(text string) {
	if p.moves() && postpones.MatchString(text) && !dayWord.MatchString(text) {
		p.now = p.old.In(p.now.Location())
	}
}

// nearestMidnight moves an event of the small hours to the midnight that begins its day, and not to the one that ends it.
func (p *phrase) nearestMidnight() {
	if p.kept && p.hour == 24 && p.shift >= 0 && p.old.Wall.Hour() < dawn {
		p.hour = 0
	}
}
