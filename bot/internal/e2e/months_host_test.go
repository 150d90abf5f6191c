package e2e

import (
	"cmp"
	"slices"
	"time"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/upkeep"
	"mastermind/storage"
)

// These steps are the host's mishaps. The model is not told of them, since none may change a result.

// stepBack has the clock step back under the next timer that people wait for.
func (s *sim) stepBack() bool {
	timers := slices.DeleteFunc(s.timersBy(s.Now().Add(3*bottest.Day)), func(timer storage.Timer) bool {
		return core.SendsPost(timer) || timer.Kind >= storage.ExpireBoard || timer.Due.Time().Sub(s.Now()) < time.Second
	})
	if len(timers) == 0 || s.refusing() {
		return false
	}
	s.note("the clock steps back under %+v", timers[0])
	s.wait(timers[0].Due.Time().Sub(s.Now()) - time.Millisecond)
	stepBackAt(s.World, timers[0].Due.Time())
	return true
}

// jumpAhead leaves what a wrong clock does in a minute: someone has opened its daily, and the titles have passed on.
func (s *sim) jumpAhead() bool {
	p, found := simChoice(s, s.players, func(p *simPlayer) bool { return !p.bannedAt(s.Now()) && !s.hasOpenDaily(p) })
	if !found {
		return false
	}
	s.note("the clock is years ahead, and %s opens the daily", p.Name)
	right := s.Now()
	s.StayUpUntil(right.AddDate(90, 0, 0))
	p.played = true
	s.DailyOf(p.User)
	titles := slices.DeleteFunc(s.timersBy(s.Now()), func(timer storage.Timer) bool { return timer.Kind != storage.PassTitles })
	s.Worker.FireAll(s.T.Context(), titles)
	s.SetClock(right)
	s.Check(upkeep.Pulse(s.T.Context(), s.App))
	return true
}

// hasOpenDaily is true until the day after a player's latest.
func (s *sim) hasOpenDaily(p *simPlayer) bool {
	return slices.ContainsFunc(s.contests, func(c *simContest) bool { return !c.closed && !c.isEvent() && !c.isSeason() && c.entry(p) != nil })
}

// repair damages one record in twenty and the keys of the timers that people wait for. It first offers a backup that is out of date.
func (s *sim) repair() bool {
	s.note("records are damaged and repaired")
	ctx, current := s.T.Context(), backUp(s.World)
	whileStopped(s.World, func() {
		if report := bottest.Must(storage.Check(ctx, s.Path, nil)); report.Stuck > 0 {
			s.T.Errorf("timers are lost: %+v", report)
		}
		changeFile(s.World, func(k, v []byte) ([]byte, []byte) {
			isSettings := len(k) > 9 && k[0] == 's' && k[9] == 'S'
			switch {
			case k[0] == 't' && k[1] == 0:
				k[len(k)-3] ^= 0xff
				v[len(v)-1] ^= 0xff // or a backup would tell the key
			case k[0] == 0 || k[0] == 't' || !s.oneIn(20):
			case s.oneIn(2) || isSettings || len(v) < 8:
				v[s.random.IntN(len(v))] ^= 1 << s.random.IntN(8)
			default:
				v[1], v[2] = ^v[1], ^v[2]
			}
			return k, v
		})
		bottest.Must(storage.Repair(ctx, s.Path, storage.RepairOptions{Backup: cmp.Or(s.oldBackup, current)}, nil))
		if report := bottest.Must(storage.Repair(ctx, s.Path, storage.RepairOptions{Backup: current}, nil)); report.Left > 0 {
			s.T.Errorf("damage is left: %q", report.Actions)
		}
	})
	s.oldBackup = current
	s.connect()
	return true
}

// restoreBackup goes back over a time in which nobody played, so that all that happened must be carried forward.
func (s *sim) restoreBackup() bool {
	file, lost := backUp(s.World), s.oneIn(2)
	s.note("backup")
	s.connect()
	if s.oneIn(4) {
		s.unban()
	} else {
		s.idle(time.Hour, 3*bottest.Day)
	}
	s.endEvent()
	if s.oneIn(2) {
		s.erase(s.players)
		s.followClock()
	}
	if p := s.anyone(); !p.bannedAt(s.Now()) {
		s.ban(p, 1)
	}
	s.wait(time.Minute)
	s.note("restore (the database is lost: %v)", lost)
	restore(s.World, file, lost)
	s.connect()
	return true
}
