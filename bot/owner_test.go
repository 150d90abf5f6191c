package bot

import (
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"mastermind/storage"
)

func TestAFileWithoutAMarkIsKnownByItsRecords(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	// The older two spell names, as the terminal's IDs do.
	const oldServer, oldUser, newUser = 290926798626357250, 222079895583457280, 1100000000000000000
	server := func(tx *storage.Tx) { tx.Servers().Put(oldServer, storage.Server{}) }
	direct := func(tx *storage.Tx) { tx.PutPreferences(storage.Preferences{WordsOnly: true}) }
	const everywhere = "/mastermind start\n/place no-bot\n/mastermind start\n/place group\n/mastermind start\n/as christopher\n/place dm\n/mastermind start"
	for name, c := range map[string]struct {
		typed string
		scope uint64
		write func(*storage.Tx)
		want  storage.Owner
	}{
		"nothing":                      {want: storage.NoOwner},
		"every place of the terminal":  {typed: everywhere, want: storage.TerminalOwner},
		"its direct messages alone":    {typed: "/place dm\n/mastermind start", want: storage.TerminalOwner},
		"a server":                     {"", oldServer, server, storage.BotOwner},
		"an old account":               {"", oldUser, direct, storage.BotOwner},
		"a new account":                {"", newUser, direct, storage.BotOwner},
		"a server, and the terminal":   {everywhere, oldServer, server, storage.BotOwner},
		"an account, and the terminal": {everywhere, newUser, direct, storage.BotOwner},
	} {
		t.Run(name, func(t *testing.T) {
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			path, log := filepath.Join(t.TempDir(), "games.db"), slog.New(slog.DiscardHandler)
			store, err := storage.Open(t.Context(), path, log)
			must(err)
			defer store.Close()
			play := func(typed string) error {
				return Play(t.Context(), Terminal{In: strings.NewReader(typed), Out: new(strings.Builder)}, store, log)
			}
			must(play(c.typed))
			must(store.Update(t.Context(), c.scope, func(tx *storage.Tx) error {
				if tx.PutOwner(storage.NoOwner); c.write != nil {
					c.write(tx)
				}
				if got := ownerOf(tx); got != c.want {
					t.Errorf("got %q, want %q", got, c.want)
				}
				return nil
			}))
			if err := play(""); errors.Is(err, ErrBotsDatabase) != (c.want == storage.BotOwner) {
				t.Errorf("play got %v", err)
			}
		})
	}
}
