//go:build unix

package cluster

import (
	"encoding/hex"
	"log/slog"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"mastermind/bot/internal/discordtest"
	"mastermind/storage"
)

// clusterRig is a Discord, a database, and the program that runs between them.
type clusterRig struct {
	t                 *testing.T
	program, database string
	backups           string // BACKUP_DIR, or empty for the default
	discord           *discordtest.Server

	boards  []*clusterBoard
	guesses clusterLedger
}

func clusterNewRig(t *testing.T, program, database string, shards int) *clusterRig {
	discord := discordtest.New(t, discordtest.Options{Shards: shards, Window: 20 * time.Second})
	return &clusterRig{t: t, program: program, database: database, discord: discord}
}

func (r *clusterRig) command(args ...string) *exec.Cmd {
	cmd := exec.Command(r.program, args...)
	cmd.Dir = r.t.TempDir() // far from any settings file
	// Of the developer's settings, only those that TEST_DATABASE may rely on.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return !strings.HasPrefix(setting, "PG") && !strings.HasPrefix(setting, "HOME=")
	})
	cmd.Env = append(cmd.Env, "DATABASE="+r.database, "DISCORD_TOKEN="+discordtest.Token, "DISCORD_API_URL="+r.discord.APIURL(),
		"BACKUP_DIR="+r.backups, "METRICS_ADDR=127.0.0.1:0", "USER_RATE_LIMIT=0", "LOG_LEVEL=debug",
		"GORACE=atexit_sleep_ms=0") // or each command would wait a second as it ends
	return cmd
}

// run runs a command to its end.
func (r *clusterRig) run(args ...string) {
	r.t.Helper()
	out, err := r.command(args...).CombinedOutput()
	if r.checkDiscreet(args[0], r.database, string(out)); err != nil {
		r.t.Fatalf("%s: %v\n%s", args[0], err, out)
	}
}

func (r *clusterRig) backup() (file string, content []byte) {
	r.t.Helper()
	file = filepath.Join(r.t.TempDir(), "move.backup")
	r.run("backup", file)
	content, err := os.ReadFile(file)
	clusterMust(r.t, err)
	return file, content
}

// launch starts a bot, and does not wait for it.
func (r *clusterRig) launch(name string, settings ...string) *clusterProcess {
	r.t.Helper()
	cmd, database := r.command(), r.database
	cmd.Env = append(cmd.Env, settings...)
	bot := clusterLaunch(r.t, name, cmd, syscall.SIGKILL)
	r.t.Cleanup(func() { r.checkDiscreet(name, database, bot.log()) })
	return bot
}

// launchEndpoint starts a bot that takes interactions over HTTP.
func (r *clusterRig) launchEndpoint(name string) *clusterProcess {
	r.t.Helper()
	return r.launch(name, "INTERACTIONS_ADDR=127.0.0.1:0", "DISCORD_PUBLIC_KEY="+hex.EncodeToString(r.discord.PublicKey()))
}

// balance sends interactions to these bots in turn.
func (r *clusterRig) balance(bots ...*clusterProcess) {
	r.t.Helper()
	var urls []string
	for _, bot := range bots {
		urls = append(urls, bot.endpoint())
	}
	r.discord.DeliverTo(urls...)
	r.discord.AwaitBot()
}

func (r *clusterRig) checkDiscreet(name, database, output string) {
	r.t.Helper()
	secrets := map[string]string{"the bot's token": discordtest.Token, "an interaction's token": strings.Repeat("t", 50)}
	if u, err := url.Parse(database); err == nil {
		// A short one, such as "postgres", could be there by chance.
		if password, _ := u.User.Password(); len(password) >= 12 {
			secrets["the database's password"] = password
		}
	}
	for what, secret := range secrets {
		if strings.Contains(output, secret) {
			r.t.Errorf("the output of %s holds %s", name, what)
		}
	}
}

// view reads what is stored of a server.
func (r *clusterRig) view(server uint64, read func(*storage.Tx)) {
	r.t.Helper()
	ctx, location := r.t.Context(), r.database
	if filepath.IsAbs(location) { // a running bot locks its file, so read a copy
		folder := r.t.TempDir()
		backup := filepath.Join(folder, "backup")
		location = filepath.Join(folder, "copy.db")
		_, err := storage.Backup(ctx, r.database, backup, nil)
		clusterMust(r.t, err)
		_, err = storage.Restore(ctx, location, backup, storage.RestoreOptions{})
		clusterMust(r.t, err)
	}
	store, err := storage.Open(ctx, location, slog.New(slog.DiscardHandler))
	clusterMust(r.t, err)
	defer store.Close() // or a restore would take the test for a bot
	clusterMust(r.t, store.View(ctx, server, func(tx *storage.Tx) error {
		read(tx)
		return nil
	}))
}

// clusterEvent is an event in a channel of its own.
type clusterEvent struct {
	*clusterRig
	host         discordtest.User
	id           int
	announcement discordtest.Message
}

// newEvent creates an event of one board, and waits for its announcement.
func (r *clusterRig) newEvent(host discordtest.User, name, duration string) *clusterEvent {
	r.t.Helper()
	host = host.InNewChannel()
	host.Permissions = discordtest.Moderator
	host.Slash("event create", "name", name, "duration", duration, "boards", 1).Answer()
	return r.followEvent(host, name)
}

// followEvent takes up the event that a host has just created, once it is announced.
func (r *clusterRig) followEvent(host discordtest.User, name string) *clusterEvent {
	r.t.Helper()
	e := &clusterEvent{clusterRig: r, host: host}
	r.view(host.Guild, func(tx *storage.Tx) {
		settings, _ := tx.Settings()
		e.id = int(settings.LastEvent)
	})
	clusterAwait(r.t, name+" is announced", func() bool { return len(r.discord.Posts(e.host.Channel)) > 0 })
	e.announcement = r.discord.Posts(e.host.Channel)[0]
	return e
}

func (e *clusterEvent) record() (event storage.Event) {
	e.t.Helper()
	e.view(e.host.Guild, func(tx *storage.Tx) { event, _ = tx.Events().Get(uint64(e.id)) })
	return event
}

func (e *clusterEvent) enter(name string) *clusterBoard {
	e.t.Helper()
	player := e.host.Beside(name)
	player.Press(e.announcement, "Play").Answer()
	return e.follow(player)
}

func (e *clusterEvent) extend() *discordtest.Call {
	return e.host.Slash("event extend", "duration", "1h", "event", e.id)
}

func (e *clusterEvent) end() {
	e.t.Helper()
	e.host.Press(e.host.Slash("event end", "event", e.id).Answer(), "End it now").Answer()
}

// checkPosts waits until no post is owed, so that none can follow. The channel must
// then have one announcement, and one post of final standings with these entrants.
func (e *clusterEvent) checkPosts(entrants ...*clusterBoard) {
	e.t.Helper()
	clusterAwait(e.t, "the final standings are out", func() bool { return e.record().Final != 0 })
	clusterAwait(e.t, "no post is owed", func() (settled bool) {
		e.view(e.host.Guild, func(tx *storage.Tx) {
			settled = true
			for _, post := range tx.Posts().All() {
				settled = settled && (post.Channel != e.host.Channel || post.Kind == storage.StandingsEdit)
			}
		})
		return settled
	})
	event, posts := e.record(), e.discord.Posts(e.host.Channel)
	if len(posts) != 2 || posts[0].ID != event.Announcement || posts[1].ID != event.Final || !strings.Contains(posts[1].Content, "Final standings") {
		e.t.Fatalf("%s has %d posts, want its announcement and its final standings:\n%s", event.Plan.Name, len(posts), clusterText(posts))
	}
	for _, b := range entrants {
		if strings.Count(posts[1].Content, "` "+b.player.Name+" ·") != 1 {
			e.t.Errorf("%s is not listed once in:\n%s", b.player.Name, posts[1].Text())
		}
	}
	if solved := strings.Count(posts[1].Text(), "1/1 solved"); solved != len(entrants) {
		e.t.Errorf("%d entrants solved their board, not %d as in:\n%s", len(entrants), solved, posts[1].Text())
	}
}

func clusterText(messages []discordtest.Message) string {
	var texts []string
	for _, m := range messages {
		texts = append(texts, m.Text())
	}
	return strings.Join(texts, "\n")
}
