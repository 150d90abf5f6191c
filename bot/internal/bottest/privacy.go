package bottest

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/discordtest"
)

// EraseData has a player erase their data.
func (w *World) EraseData(u discordtest.User) {
	w.T.Helper()
	question := w.Whispers(u.Press(w.Whispers(u.Slash("mastermind privacy"), "Your data"), "Erase"), "cannot be undone", "keyed hash")
	w.Whispers(u.Press(question, "Erase everything"), "Your data is erased", "keyed hash")
}

// ExportOf has a player export their data.
func (w *World) ExportOf(u discordtest.User) (said discordtest.Message, data []byte) {
	w.T.Helper()
	said = w.Whispers(u.Press(u.Slash("mastermind privacy").Answer(), "Export"), "what I store")
	return said, said.Files[0].Data
}

// StoredTraces stops the bot, and returns every key of its file whose record holds an ID or a name.
func (w *World) StoredTraces(id uint64, name string) (keys []string) {
	w.T.Helper()
	w.Stop()
	defer w.Boot()
	db, err := bolt.Open(w.Path, 0o600, &bolt.Options{ReadOnly: true, Timeout: time.Minute})
	w.Check(err)
	defer db.Close()
	traces := [][]byte{binary.BigEndian.AppendUint64(nil, id), strconv.AppendUint(nil, id, 10), []byte(action.IDArg(id)), []byte(name)}
	w.Check(db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(_ []byte, b *bolt.Bucket) error {
			return b.ForEach(func(k, v []byte) error {
				if slices.ContainsFunc(traces, func(trace []byte) bool { return bytes.Contains(k, trace) || bytes.Contains(v, trace) }) {
					keys = append(keys, strconv.Quote(string(k)))
				}
				return nil
			})
		})
	}))
	return keys
}

// WantNoTrace fails the test if any record holds an ID or a name.
func (w *World) WantNoTrace(id uint64, name string) {
	w.T.Helper()
	if keys := w.StoredTraces(id, name); len(keys) > 0 {
		w.T.Errorf("%s is still in %v", name, keys)
	}
}

// UseEverything leaves a moderator's data wherever the bot can keep any, and returns their running boards.
func (w *World) UseEverything(u, other discordtest.User) (running []*Match) {
	w.T.Helper()
	w.Follow(u, u.Press(w.CupFor(u, "winner_role", w.AddRole(u.Guild, discordtest.Role{Position: 1})), "Play").Answer()).Rig("CDAT").Win()
	w.Pass(2 * time.Hour)
	w.Follow(u, u.Press(w.CupFor(u), "Play").Answer()).Rig("CDAT").Win()
	w.Says(ManagerBeside(u).Slash("event disqualify", "player", u, "reason", u.Name+" was rude", "event", 2).Answer(), "is out")
	w.Says(u.Slash("event disqualify", "player", other, "reason", other.Name+" cheats", "event", 2).Answer(), "is out")
	w.Whispers(Setup(u, "General", "Language", "en"), "Saved")
	w.Whispers(u.Fill(u.Slash("event create").Answer(), "Name", "Unpublished"), "Preview")
	w.Awarded(u, 5)
	w.Start(u).Rig("CDAT").Miss(1).By(other).Win()
	w.DailyOf(u).Rig("CDAT").Win()
	duel := w.DuelOn(u, other)
	w.DuelBoardOf(u, duel).Rig("CDAT").Win()
	w.DuelBoardOf(other, duel).Rig("CDAT").Miss(1)
	GiveUp(other).Answer()
	w.DuelPosted(u.Channel, 0)
	u.Beside("Cy").Slash("duel", "opponent", u).Answer()
	u.Slash("duel", "opponent", u.Beside("Di")).Answer()
	maker := u.InNewChannel()
	w.Says(maker.Submit(maker.Slash("mastermind challenge").Answer(), "BEGL").Answer(), "has made a code")
	abroad := w.NewUser(u.Name)
	abroad.ID = u.ID
	running = []*Match{
		w.DuelBoardOf(u, w.DuelOn(other, u)).Rig("MPRS").Miss(1), w.DailyOf(abroad).Rig("PRST").Miss(1),
		w.Start(u.InDM()).Rig("RSTM").Miss(1), w.Start(u.InNewChannel(), "private", true).Rig("STMP").Miss(1),
	}
	elsewhere := other.InNewChannel()
	shared := w.Start(elsewhere).Rig("TMPR")
	shared.Guess("LGEB")
	u.Channel = elsewhere.Channel
	ViaMenu(u, "Words only").Answer()
	return append(running, shared.By(u).Miss(1))
}

// SweepAfter lets time pass, and then asks Discord for the bot's servers.
func (w *World) SweepAfter(d time.Duration) {
	w.T.Helper()
	w.Pass(d)
	w.Check(w.Worker.SweepServers(w.T.Context()))
}
