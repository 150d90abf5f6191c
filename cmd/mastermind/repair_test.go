package main

import (
	"bytes"
	"os"
	"testing"

	"mastermind/storage"
)

func TestDamageIsNamedUntilItIsRepaired(t *testing.T) {
	inEmptyFolder(t)
	serveApplication(t, func() {})
	store, err := storage.Open(t.Context(), "mastermind.db", nil)
	if err != nil {
		t.Fatal(err)
	}
	err = store.Update(t.Context(), 42, func(tx *storage.Tx) error {
		tx.PutSettings(storage.Settings{Zone: "Europe/Berlin"})
		return nil
	})
	if store.Close() != nil || err != nil {
		t.Fatal(err)
	}
	wreck := func() {
		content, _ := os.ReadFile("mastermind.db")
		writeFile(t, "mastermind.db", string(bytes.ReplaceAll(content, []byte("Berlin"), []byte("??????"))))
	}
	mastermind(t, "repair").expect(0, "needs no repair")
	mastermind(t, "backup", "good").expect(0)
	wreck()
	const settings = "the settings, of server or user 42"
	mastermind(t, "check").expect(exitFailure, settings, "mastermind repair")
	mastermind(t, "backup", "bad").expect(0, "damaged", settings)
	mastermind(t, "restore", "--force", "bad").expect(0, "damaged", settings)
	mastermind(t, "repair", "bad").expect(exitFailure, "left as it is", "--discard")
	mastermind(t, "repair", "good", "bad").expect(exitUsage, "unexpected argument")
	mastermind(t, "repair", "good").expect(0, "found unchanged in good", "kept in mastermind.db.damaged-")
	mastermind(t, "check").expect(0, "is sound")
	wreck()
	mastermind(t, "repair", "--discard").expect(0, "discarded")
}
