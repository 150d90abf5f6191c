package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strconv"

	"mastermind/bot"
	"mastermind/storage"
)

const howToFindAUserID = "turn on Developer Mode in Discord's advanced settings, right-click the user, and choose Copy User ID"

type eraseCommand struct {
	User userID `arg:"" name:"user_id" help:"the player's ID, or a mention such as '<@123>'"`
}

func (eraseCommand) Help() string {
	return `Erases a player from every server and chat, as their own Erase button does. It cannot
be undone, not even by a restore. The bot may be running. Run it as the bot's user.

To find an ID, ` + howToFindAUserID + `.`
}

// userForms are a user's ID, their mention, and the link to their profile.
var userForms = regexp.MustCompile(`^(?:(\d+)|<@!?(\d+)>|https://[a-z.]*discord(?:app)?\.com/users/(\d+)/?)$`)

type userID uint64

func (u *userID) UnmarshalText(text []byte) error {
	if found := userForms.FindStringSubmatch(unquote(tidy(string(text)))); found != nil {
		// No ID of Discord's has the top bit, with which the bot marks former players.
		if id, err := strconv.ParseUint(found[1]+found[2]+found[3], 10, 63); err == nil && id != 0 {
			*u = userID(id)
			return nil
		}
	}
	return errors.New("must be a user's ID, which is a number and not their name: " + howToFindAUserID)
}

func (cmd eraseCommand) Run(ctx context.Context, p program) error {
	c, err := p.loadSettings("DATABASE", "BACKUP_DIR", "BACKUP_KEEP")
	if err != nil {
		return err
	}
	report, asked, err := storage.AskBotToErase(ctx, c.database, uint64(cmd.User))
	if err == nil && !asked {
		report, err = p.eraseHere(ctx, c, uint64(cmd.User))
	}
	if err != nil {
		return err
	}
	name := storage.Describe(c.database)
	if report.Places == 0 {
		fmt.Fprintf(p.stdout, "%s holds no data of user %d. If you expected some, check the ID.\n"+
			"A backup may still hold some until it expires, and a restore would erase that.\n", name, cmd.User)
		return nil
	}
	fmt.Fprintf(p.stdout, "Erased user %d from %s (servers and chats: %d).\n", cmd.User, name, report.Places)
	if report.Bans > 0 {
		fmt.Fprintf(p.stdout, "Where they are banned (servers: %d), the ban and its evidence stay until it ends, with their ID and name.\n", report.Bans)
	}
	fmt.Fprintln(p.stdout, "The bot takes their name off its posts, and their prize roles back, now or when it next runs.\n"+
		"Backups keep the data until they expire, and so does the database's free space until it is cleared.\n"+
		"A restore erases them again. Copies that you made yourself are yours to delete.")
	return nil
}

// eraseHere is for PostgreSQL, and for a file that no bot holds.
func (p program) eraseHere(ctx context.Context, c config, player uint64) (storage.ErasureReport, error) {
	store, err := openStore(ctx, c, p.logger(slog.LevelInfo))
	if err != nil {
		return storage.ErasureReport{}, err
	}
	if c.backupKeep > 0 {
		store.KeepJournal(c.backupDir)
	}
	report, err := bot.Erase(ctx, store, player)
	return report, errors.Join(err, store.Close())
}
