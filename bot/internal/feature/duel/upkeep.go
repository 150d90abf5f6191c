package duel

import (
	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// CancelIfChanged calls off a duel that was answered or decided after the backup. Its ratings are lost, and it must not be played twice.
func CancelIfChanged(t *core.Tx, id uint64, later storage.Duel) bool {
	if duel, found := t.Duels().Get(id); found && duel.Stage != later.Stage {
		if later.ID == 0 && duel.Stage == storage.Running && t.Now < duel.Deadline { // too soon to be pruned: an earlier restore had lost it
			return true
		}
		duel.Stage, duel.Deadline = storage.Cancelled, min(duel.Deadline, t.Now)
		saveAndSchedule(t, duel)
	}
	return true
}

// MayHaveLostTime reports whether a timer may be that of a running duel, to which an outage since a time did harm.
func MayHaveLostTime(timer storage.Timer, since, now storage.Instant) bool {
	return timer.Kind == storage.ExpireDuel && timer.Due <= now.Add(playTime) && now >= since.Add(playTime/core.RealShare)
}

// GiveTimeBack extends a running duel by what an outage took of it, if that was a real share.
func GiveTimeBack(t *core.Tx, id uint64, since storage.Instant) {
	duel, _ := t.Duels().Get(id)
	lost := min(t.Now, duel.Deadline).Sub(max(since, duel.LostUntil))
	if duel.Stage == storage.Running && lost >= playTime/core.RealShare {
		duel.Deadline, duel.LostUntil = max(duel.Deadline, t.Now).Add(lost), t.Now
		saveAndSchedule(t, duel)
	}
}
