//go:build unix

package cluster

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"mastermind/storage"
)

// killServer is the server of the releases' fixtures. Its channels have the next IDs.
const killServer = 700000000000000000

func killDuringUpgrade(k *killRig) {
	fixtures, err := filepath.Glob("../../../testdata/release-[12]/bbolt.gz") // those of an older format
	if err != nil || len(fixtures) == 0 {
		k.t.Fatal("there are no fixtures", err)
	}
	for _, fixture := range fixtures {
		old, records := k.thaw(fixture)
		k.backups = k.t.TempDir()
		channels := k.recreateServer()
		k.fillNewDatabase(old)
		began := time.Now()
		k.serve()
		k.awaitUpgrade()
		span := time.Since(began)
		k.awaitPosts(killServer)
		want := k.postCounts(channels)
		k.stopAll(syscall.SIGTERM)

		k.backups = k.t.TempDir()
		k.recreateServer()
		k.fillNewDatabase(old)
		var moments []time.Duration
		for range *killCount {
			moments = append(moments, k.moment(span))
		}
		for _, moment := range slices.Sorted(slices.Values(moments)) { // or most would come after the upgrade
			k.launchMissing()
			time.Sleep(moment)
			k.stopAll(syscall.SIGKILL)
			k.discord.ForgetNonces()
			k.checkWayBack(records)
		}
		k.serve()
		k.awaitUpgrade()
		k.awaitPosts(killServer)
		if got := k.postCounts(channels); len(want) == 0 || !maps.Equal(got, want) {
			k.t.Errorf("after kills, %s has these posts by channel: %v. Without any: %v", fixture, got, want)
		}
		k.checkSound()
		k.stopAll(syscall.SIGTERM)
	}
}

// thaw returns a backup of a fixture, in its release's format.
func (k *killRig) thaw(fixture string) (backup string, content []byte) {
	packed, err := os.ReadFile(fixture)
	clusterMust(k.t, err)
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	clusterMust(k.t, err)
	data, err := io.ReadAll(unpacked)
	clusterMust(k.t, err)
	k.database = filepath.Join(k.t.TempDir(), "games.db")
	clusterMust(k.t, os.WriteFile(k.database, data, 0o600))
	return k.backup()
}

// recreateServer gives the fixtures' server empty channels.
func (k *killRig) recreateServer() (channels []uint64) {
	for i := range uint64(9) {
		channels = append(channels, killServer+1+i)
	}
	k.discord.Recreate(killServer, channels...)
	return channels
}

func (k *killRig) postCounts(channels []uint64) map[uint64]int {
	counts := map[uint64]int{}
	for _, channel := range channels {
		if posts := k.discord.Posts(channel); len(posts) > 0 {
			counts[channel] = len(posts)
		}
	}
	return counts
}

// awaitUpgrade waits for the first pulse, and for the timers that it sets.
func (k *killRig) awaitUpgrade() {
	clusterAwait(k.t, "the upgrade is done", func() (done bool) {
		k.view(killServer, func(tx *storage.Tx) {
			_, done = tx.Pulse()
			done = done && len(tx.Timers(false, storage.AtOnce, 1)) == 0
		})
		return done
	})
}

// checkWayBack wants a sound database that is untouched, or else a backup of it as it was.
func (k *killRig) checkWayBack(records []byte) {
	k.t.Helper()
	if report, err := storage.Check(k.t.Context(), k.database, nil); err != nil || report.Damaged > 0 {
		k.t.Fatalf("the database is not sound: %+v, %v", report, err)
	}
	files, err := filepath.Glob(filepath.Join(k.backups, "*-upgrade-*.backup"))
	clusterMust(k.t, err)
	present, _ := k.backup()
	if !slices.ContainsFunc(append(files, present), func(file string) bool {
		content, err := os.ReadFile(file)
		return err == nil && bytes.Equal(content, records)
	}) {
		k.t.Errorf("the database has changed, and none of %q has it as it was", files)
	}
}
