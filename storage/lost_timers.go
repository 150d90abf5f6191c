package storage

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"mastermind/storage/internal/kv"
)

// timerAudit finds the records that wait for a timer which is not there. It visits a database in the order of its keys,
// in which timers come last.
type timerAudit struct {
	pulse   Instant
	servers map[uint64]bool
	running map[scopedID]bool // events
	needed  map[Timer]bool    // without their Due
}

func newTimerAudit() *timerAudit {
	return &timerAudit{servers: map[uint64]bool{}, running: map[scopedID]bool{}, needed: map[Timer]bool{}}
}

func (a *timerAudit) visit(r kv.Record) {
	if string(r.Key) == pulseKey {
		a.pulse = pulseIn(r.Value)
	}
	if timer, ok := readTimer(r); ok {
		timer.Due = 0
		delete(a.needed, timer)
	} else if p := key(r.Key).parts(); p.tag != 0 && !isDamaged(r) {
		a.note(p, r)
	}
}

func (a *timerAudit) note(p keyParts, r kv.Record) {
	id := key(r.Key).fromEnd(1)
	needs := func(kind TimerKind, subject uint64, waits bool) {
		if waits {
			a.needed[Timer{Scope: p.scope, Kind: kind, Subject: subject}] = true
		}
	}
	switch p.tag {
	case tagServer:
		a.servers[id] = true
	case tagEvent:
		e := recordIn[Event](r)
		a.running[scopedID{p.scope, id}] = e.Stage == Running
		needs(AdvanceEvent, id, !e.Archived)
		needs(RemindEvent, id, e.Reminder > a.pulse) // one that came too late is not set again
		needs(AwardEvent, id, e.Awarding != 0)
		needs(RescoreEvent, id, e.Rescoring != 0)
	case tagBracket:
		needs(JudgeBracket, id, a.running[scopedID{p.scope, id}])
	case tagSettings:
		s := recordIn[Settings](r)
		needs(PassTitles, 0, s.DailyTitle.Role != 0 || s.SeasonTitle.Role != 0)
		needs(DropAlerts, 0, len(s.Alerts) > 0)
		needs(TurnLive, 0, s.Live.Channel != 0)
		// Formats 1 and 2 did not note a close, so only what had not ended at the pulse is certain to be open.
		at := a.pulse.Time()
		for _, daily := range s.Dailies {
			needs(CloseDay, uint64(daily.Day), a.pulse != 0 && a.servers[p.scope] && daily.Day > s.ClosedDay && int64(daily.Day) >= at.Unix()/(24*60*60))
		}
		for _, season := range s.Seasons {
			needs(CloseSeason, uint64(season.Number), a.pulse != 0 && season.Closed == 0 && season.Number >= at.Year()*12+int(at.Month())-1)
		}
	case tagBan:
		needs(LiftBan, id, recordIn[Ban](r).Until != 0)
	case tagSentPost:
		needs(DropSentPost, id, recordIn[Post](r).Kind != SeasonPost)
	case tagRunning, tagBoard:
		needs(ExpireBoard, id, true)
	case tagDuel:
		needs(ExpireDuel, id, true)
	case tagPost:
		needs(SendPost, id, true)
	case tagDailyPing:
		needs(LapsePing, id, true)
	case tagDrafts:
		needs(ExpireDrafts, id, true)
	case tagTaps:
		needs(DropTaps, id, true)
	case tagCounter:
		needs(DropCounter, id, true)
	case tagErasure:
		needs(ErasePlayer, id, true)
	case tagErased:
		needs(DropErased, id, true)
	}
}

// lost returns the timers that are missing. They are due at once, since a timer that comes early sets itself again.
func (a *timerAudit) lost() []Timer {
	timers := slices.SortedFunc(maps.Keys(a.needed), func(a, b Timer) int {
		return cmp.Or(cmp.Compare(a.Scope, b.Scope), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Subject, b.Subject))
	})
	for i := range timers {
		timers[i].Due = AtOnce
	}
	return timers
}

// setLostTimers reads the whole database, and returns how many timers it has set again.
func (s *Store) setLostTimers(ctx context.Context, steps Steps) (int, error) {
	audit := newTimerAudit()
	err := steps.walk("Looking for lost timers", s.engine).Walk(ctx, func(r kv.Record, _ int64) error {
		audit.visit(r)
		return nil
	})
	if err != nil {
		return 0, err
	}
	lost := audit.lost()
	for timers := range slices.Chunk(lost, chunk) {
		err = cmp.Or(err, s.Update(ctx, housekeepingScope, func(tx *Tx) error {
			for _, timer := range timers {
				tx.PutTimer(timer)
			}
			return nil
		}))
	}
	return len(lost), err
}
