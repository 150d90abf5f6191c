package main

import "testing"

func TestAGameSurvivesBackupAndRestore(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("LC_ALL", "C")
	writeFile(t, "config.env", "DISCORD_TOKEN=\"broken\nstray\nLOG_LEVEL=loud")
	invoke(t.Context(), t, "", "play", "--mode", "classic").expect(0)
	t.Setenv("DATABASE", "mastermind-play.db")
	mastermind(t, "backup", "--", "-copy").expect(0, "Backed up mastermind-play.db", "Warning: config.env, line 2")

	t.Setenv("DATABASE", "restored.db")
	mastermind(t, "restore", "./-copy").expect(0, "Restored restored.db")
	mastermind(t, "restore", "./-copy").expect(exitFailure, "--force")
	mastermind(t, "restore", "./-copy", "--force").expect(0)
	mastermind(t, "restore", "--force", "config.env").expect(exitFailure, "config.env")
	mastermind(t, "restore", "--force", "./-copy").expect(0)

	mastermind(t, "play", "--database", "./restored.db").expect(exitFailure, "the bot's DATABASE")
	t.Setenv("DATABASE", "")
	invoke(t.Context(), t, "XXXX\n", "play", "--database", "restored.db").expect(0, "Invalid Color")
}
