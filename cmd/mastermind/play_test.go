package main

import (
	"compress/gzip"
	"io"
	"os"
	"strings"
	"testing"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// thaw returns the database that a release's bot wrote. Call it before leaving the package's folder.
func thaw(t *testing.T, release string) string {
	t.Helper()
	r, err := gzip.NewReader(strings.NewReader(readFile(t, "../../bot/testdata/"+release+"/bbolt.gz")))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func expectUnchanged(t *testing.T, path, content string) {
	t.Helper()
	if readFile(t, path) != content {
		t.Errorf("%s has changed", path)
	}
}

func TestPlayLeavesABotsFileAlone(t *testing.T) {
	files := map[string]string{"first.db": thaw(t, "release-1"), "second.db": thaw(t, "release-2")}
	inEmptyFolder(t)
	t.Setenv("DATABASE", "unplayed.db")
	runBriefly(t).expect(0)
	files["unplayed.db"] = readFile(t, "unplayed.db")
	for name, content := range files {
		writeFile(t, name, content)
		t.Setenv("DATABASE", name)
		mastermind(t, "backup", name+".backup").expect(0)
		t.Setenv("DATABASE", "restored-"+name)
		mastermind(t, "restore", name+".backup").expect(0)

		t.Setenv("DATABASE", "")
		for _, name := range []string{name, "restored-" + name} {
			before := readFile(t, name)
			mastermind(t, "play", "--database", name).expect(exitFailure, name, "belongs to a bot")
			expectUnchanged(t, name, before)
		}
	}
}

func TestPlayDoesNotCreateTheBotsFile(t *testing.T) {
	inEmptyFolder(t)
	writeFile(t, "config.env", "DATABASE=games.db")
	for _, name := range []string{"games.db", "./games.db"} {
		mastermind(t, "play", "--database", name).expect(exitFailure, "the bot's DATABASE")
	}
	if _, err := os.Stat("games.db"); err == nil {
		t.Error("the file was made")
	}
}

func TestTheBotLeavesATerminalsFileAlone(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("LC_ALL", "C")
	mastermind(t, "play", "--mode", "classic").expect(0)
	t.Setenv("DATABASE", "mastermind-play.db")
	runBriefly(t).expect(exitFailure, "mastermind play", "DATABASE")
	mastermind(t, "check").expect(exitFailure, "PROBLEM  Database", "mastermind play")
	t.Setenv("DATABASE", "")
	invoke(t.Context(), t, "Resume\nXXXX\n", "play").expect(0, "Invalid Color")
}
