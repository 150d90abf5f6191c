package main

import (
	"context"
	"os"
	"testing"
	"time"

	"mastermind/bot"
	"mastermind/storage"
)

// withPlayer opens the default database, in which server 42 knows player 7.
func withPlayer(t *testing.T) *storage.Store {
	store, err := storage.Open(t.Context(), defaultDatabase, nil)
	if err == nil {
		err = store.Update(t.Context(), 42, func(tx *storage.Tx) error {
			tx.PutPulse(storage.At(time.Now()))
			tx.Servers().Put(42, storage.Server{})
			tx.Members().Put(7, storage.Member{Name: "Ada"})
			tx.Memberships(7).Put(42, struct{}{})
			return nil
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func wantErasures(t *testing.T) {
	t.Helper()
	mastermind(t, "erase", "42").expect(exitFailure, "ID of a server")
	mastermind(t, "erase", "<@!7>").expect(0, "Erased user 7", "Backups keep")
	for _, pasted := range []string{"7", " 7\r", "<@7>", `"7"`, "\u20687\u2069", "https://discord.com/users/7"} {
		mastermind(t, "erase", pasted).expect(0, "no data of user 7")
	}
}

func TestAnErasureOutlastsTheDatabase(t *testing.T) {
	inEmptyFolder(t)
	if err := withPlayer(t).Close(); err != nil {
		t.Fatal(err)
	}
	mastermind(t, "backup", "before").expect(0)
	wantErasures(t)
	if err := os.Remove(defaultDatabase); err != nil {
		t.Fatal(err)
	}
	mastermind(t, "restore", "before").expect(0, "erasures (1)")
	mastermind(t, "erase", "7").expect(0, "no data")
}

func TestEraseAsksTheBotThatHoldsTheFile(t *testing.T) {
	inEmptyFolder(t)
	store := withPlayer(t)
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() {
		store.Maintain(ctx, storage.Backups{}, bot.Erase)
		stopped <- store.Close()
	}()
	wantErasures(t) // the first waits for the socket
	stop()
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestAMistakenErasureChangesNothing(t *testing.T) {
	inEmptyFolder(t)
	for _, junk := range []string{"", "0", "ada", "@ada", "ada#1234", "<#7>", "<@&7>", "7 8", "1.2E+17", "9223372036854775808", sampleToken} {
		mastermind(t, "erase", junk).expect(exitUsage, "Copy User ID")
	}
	mastermind(t, "erase", "7").expect(exitFailure, "no database at mastermind.db")
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("left %v behind", left)
	}
}
