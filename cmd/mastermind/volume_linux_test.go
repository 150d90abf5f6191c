package main

import (
	"os"
	"strings"
	"testing"
)

func TestAContainerSaysWhatIsNotOnAVolume(t *testing.T) {
	inEmptyFolder(t)
	if err := os.Symlink(t.TempDir(), "elsewhere"); err != nil {
		t.Fatal(err)
	}
	const root, url = "overlay / overlay rw 0 0\n", "postgres://bot@db/games"
	here := realPath(".")
	at := func(path, kind string) string { return "device " + here + path + " " + kind + " rw 0 0\n" }
	for _, c := range []struct {
		mounts, database string
		games, backups   bool
	}{
		{"", "games.db", false, false},
		{root, "games.db", true, true},
		{root + at("", "ext4"), "games.db", false, false},
		{root + at("", "ext4"), "elsewhere/games.db", true, true},
		{root + at("", "tmpfs"), "games.db", true, true},
		{root + at("", "tmpfs") + at("", "xfs"), "games.db", false, false},
		{root + at("/games", "ext4"), "games.db", true, true},
		{root + at("/games.db", "ext4"), "games.db", false, true},
		{root + at(`/my\040games`, "nfs"), "my games/new/games.db", false, false},
		{root, url, false, true},
		{root + at("", "ext4"), url, false, false},
	} {
		m, settings := mounts(c.mounts), config{database: c.database, backupKeep: 7}
		if games, backups := m.gamesAtRisk(settings), m.backupsAtRisk(settings); (games != "") != c.games || (backups != "") != c.backups {
			t.Errorf("%+v gives %q and %q", c, games, backups)
		}
	}
	if warning := mounts(root).backupsAtRisk(config{database: url}); warning != "" {
		t.Errorf("without backups: %s", warning)
	}
}

func TestOnlyTheImageWarnsOfAMissingVolume(t *testing.T) {
	image := readRepositoryFile(t, "Dockerfile")
	if !strings.Contains(image, containerMark+"=1") || strings.Contains(image, "VOLUME") {
		t.Error("the image must set its mark, and Railway refuses one that declares a volume")
	}
	inEmptyFolder(t)
	memory, err := os.MkdirTemp("/dev/shm", "mastermind")
	if err != nil {
		t.Skip("there is no folder in memory:", err)
	}
	defer os.RemoveAll(memory)
	t.Setenv("DATABASE", memory+"/games.db")
	t.Setenv("LOG_LEVEL", "error")
	for _, mark := range []string{"", "1"} {
		t.Setenv(containerMark, mark)
		for _, o := range []outcome{runBriefly(t), mastermind(t, "check")} {
			if said := o.stdout + o.stderr; strings.Contains(said, "GAMES WILL BE LOST") != (mark != "") {
				t.Errorf("with the mark %q:\n%s", mark, said)
			}
		}
	}
}
