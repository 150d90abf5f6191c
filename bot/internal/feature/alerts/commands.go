package alerts

import (
	"context"
	"time"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/outbox"
	"mastermind/bot/internal/router"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// tellWait is how long the questions to Discord, and the search for marks, may hold up the answer that an alert follows.
const tellWait = time.Second

// tellModerator returns what waits for the next moderator, or nil.
func tellModerator(ctx context.Context, c *router.Call, reply chat.Reply) *chat.Message {
	if p := c.Caller.Profile; !p.Alerted || !p.Moderator || c.Kind == chat.Autocomplete || reply.Modal != nil || reply.Silent {
		return nil
	}
	alerts, err := Take(ctx, c.App, c.Caller)
	if _, refused := router.Refusal(c, err); err != nil && !refused {
		c.App.Log.Warn("a moderator was not told of an alert", "server", c.Guild, "error", err)
	}
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, tellWait)
	defer cancel()
	r := c.Own()
	m := alertsScreen(r, problemLines(ctx, c, r, alerts))
	for _, alert := range alerts {
		if alert.Suspects != nil {
			named := suspectsScreen(r, alert.Suspects)
			m.Content, m.Rows = ui.Lines(m.Content, named.Content), append(named.Rows, m.Rows...)
		}
	}
	if m.Content == "" {
		return nil
	}
	m.Content = ui.Lines(m.Content, ui.Small(r.Say("alert.only_you")))
	return &m
}

func handleSuspects(ctx context.Context, c *router.Call) (chat.Reply, error) {
	s, err := GetSuspects(ctx, c.App, c.Caller, storage.RankingID(c.Button.ID(0)), judge.ScreenWait)
	if err != nil {
		return chat.Reply{}, err
	}
	return router.ReplyPrivate(suspectsScreen(c.Own(), s))
}

// problemLines words all alerts but those of suspects. For a refusal, it asks Discord what the bot lacks.
func problemLines(ctx context.Context, c *router.Call, r ui.Renderer, alerts []Alert) (lines []string) {
	for _, a := range alerts {
		switch a.Kind {
		case storage.RefusedPostAlert:
			lines = append(lines, refusalLine(r, a, router.WhyRefused(ctx, c, outbox.RefusedPost{Channel: a.Subject, Cause: a.Cause})))
		case storage.RefusedRoleAlert:
			lines = append(lines, refusalLine(r, a, router.WhyRefused(ctx, c, outbox.RefusedPost{Role: a.Subject, Cause: a.Cause})))
		case storage.DeletedRoleAlert, storage.DeletedChannelAlert:
			lines = append(lines, r.Emoji("⚠️")+deletionLine(r, a))
		case storage.OutageAlert:
			lines = append(lines, r.Emoji("⏰")+outageLine(r, a))
		}
	}
	return lines
}
