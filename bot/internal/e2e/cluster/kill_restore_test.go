//go:build unix

package cluster

import (
	"bytes"
	"strconv"
	"syscall"
	"time"

	"mastermind/storage"
)

func killDuringRestore(k *killRig) {
	k.serve()
	cups := k.newCups()
	host := cups.past.host
	kept, erased, troll := k.newGame(host.Beside("Kept")), k.newGame(host.Beside("Erased")), host.Beside("Troll")
	kept.miss()
	k.awaitPosts(host.Guild)
	old, _ := k.backup()

	lost := k.newGame(host.Beside("Lost"))
	cups.running.end()
	host.Slash("mastermind-mod ban", "player", troll, "reason", "Spam").Answer()
	k.run("erase", strconv.FormatUint(erased.player.ID, 10))
	k.checkPassed(cups)
	k.stopAll(syscall.SIGTERM)
	present, _ := k.backup()

	var span time.Duration
	var unchanged int
	for round := range 1 + *killCount { // the first has no kill, and tells how long one takes
		k.backups = k.t.TempDir()
		k.fillNewDatabase(present)
		if _, before := k.backup(); round > 0 {
			restore := clusterLaunch(k.t, "restore", k.command("restore", "--force", old), syscall.SIGKILL)
			time.Sleep(k.moment(span))
			_ = restore.end(syscall.SIGKILL)
			k.awaitNobody()
			if _, after := k.backup(); bytes.Equal(after, before) {
				unchanged++
			} else if lost.record().ID != 0 || len(kept.record().Moves) != 1 {
				k.t.Fatal("the database is neither the old one nor the new")
			}
		}
		began := time.Now()
		k.run("restore", "--force", old)
		if round == 0 {
			span = time.Since(began)
		}
		k.checkSound()
		k.view(host.Guild, func(tx *storage.Tx) {
			_, banned := tx.Bans().Get(troll.ID)
			_, returned := tx.Members().Get(erased.player.ID)
			_, stayed := tx.Boards().Get(lost.id)
			if cup, _ := tx.Events().Get(uint64(cups.running.id)); !banned || returned || stayed || cup.Stage != storage.Finished {
				k.t.Errorf("round %d: banned %v, erased player back %v, later game kept %v, cup at stage %d", round, banned, returned, stayed, cup.Stage)
			}
		})
	}
	k.t.Logf("%d of %d kills left the old database", unchanged, *killCount)
	k.serve()
	kept.win()
	k.checkPassed(cups)
}

// fillNewDatabase moves the rig to a copy of a backup, which keeps the backup's format.
func (k *killRig) fillNewDatabase(backup string) {
	k.database = k.newDatabase()
	_, err := storage.Restore(k.t.Context(), k.database, backup, storage.RestoreOptions{})
	clusterMust(k.t, err)
}

// awaitNobody gives PostgreSQL time to notice that a killed process is gone.
func (k *killRig) awaitNobody() {
	clusterAwait(k.t, "the database is free", func() bool {
		report, err := storage.Check(k.t.Context(), k.database, nil)
		clusterMust(k.t, err)
		return !report.Running
	})
}
