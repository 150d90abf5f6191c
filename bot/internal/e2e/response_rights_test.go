package e2e

import (
	"strings"
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/rights"
)

func TestAnAnswerNeedsNeitherAttachFilesNorEmbedLinks(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	c := w.OpenCup(w.NewModerator("Host"))
	c.Host.BotPermissions &^= rights.AttachFiles | rights.EmbedLinks
	ada := c.Entrant("Ada", 2)
	w.DailyOf(ada).Win()
	for name, m := range map[string]discordtest.Message{
		"event's export":  c.Tool("export").Answer(),
		"season's export": c.Host.Slash("mastermind-mod export-season").Answer(),
		"player's export": ada.Press(ada.Slash("mastermind privacy").Answer(), "Export").Answer(),
		"review":          ada.Slash("mastermind review").Answer(),
		"statistics":      bottest.StatsShown(ada),
	} {
		if len(m.Files) != 1 {
			t.Errorf("the %s has no file:\n%s", name, m.Text())
		}
	}
	if board := w.Start(ada).Last; !strings.Contains(board.Content, "Channel game") {
		t.Errorf("the board has no embed:\n%s", board.Text())
	}
}

func TestWhoeverCannotWriteCannotPing(t *testing.T) {
	t.Parallel()
	w := bottest.NewWorld(t)
	host := w.NewModerator("Host")
	staff := w.AddRole(host.Guild, discordtest.Role{})
	host.Permissions |= rights.MentionEveryone
	host.BotPermissions |= rights.MentionEveryone
	w.GrantBot(host.Guild, rights.MentionEveryone)
	host.Roles = []uint64{w.AddRole(host.Guild, discordtest.Role{Permissions: rights.MentionEveryone}).ID}
	for _, denied := range []rights.Permissions{rights.SendMessages, rights.SendMessagesInThreads} {
		muted := host.InNewChannel()
		muted.Permissions &^= denied
		w.SetOverwrites(muted.Channel, discordtest.Overwrite{ID: muted.ID, Deny: denied})
		barred, free := muted, muted.InNewThread()
		if denied == rights.SendMessagesInThreads {
			barred, free = free, barred
		}
		w.Whispers(bottest.CreateEventAs(barred, "ping_role", staff), "able to ping it yourself")
		w.Says(w.OpenCup(free, "ping_role", staff).Announcement(), "The event is open")
	}
}

func TestThePrivateAnswersNoticeNamesOnlyATrueCause(t *testing.T) {
	t.Parallel()
	const apps, write = "Use External Apps", "not send messages"
	w := bottest.NewWorld(t)
	for name, test := range map[string]struct {
		lacks       rights.Permissions
		inThread    bool
		apps, write bool
	}{
		"no apps":                     {lacks: rights.UseExternalApps, apps: true},
		"read-only":                   {lacks: rights.SendMessages, write: true},
		"both":                        {lacks: rights.UseExternalApps | rights.SendMessages, apps: true, write: true},
		"read-only thread":            {lacks: rights.SendMessagesInThreads, inThread: true, write: true},
		"thread of read-only channel": {lacks: rights.SendMessages, inThread: true},
		"unknown":                     {},
	} {
		ada := w.NewUser("Ada").InServerWithoutBot()
		if test.inThread {
			ada = ada.InNewThread()
		}
		ada.Hidden, ada.Permissions = true, ada.Permissions&^test.lacks
		notice := bottest.Plain(w.Says(ada.Slash("mastermind start").Answers(2)[1], "only"))
		if strings.Contains(notice, apps) != test.apps || strings.Contains(notice, write) != test.write {
			t.Errorf("%s: %s", name, notice)
		}
	}
}
