package discord

import (
	"slices"
	"strings"

	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/rights"
)

// fit adapts a reply to where it goes. Afterwards Private is the truth about who sees it.
func fit(r chat.Reply, in *interaction) chat.Reply {
	if r.Update {
		r.Private = r.Private || in.FromPrivate
		// A private answer must not land on a public message.
		r.Update = in.Source != 0 && r.Private == in.FromPrivate
	}
	if in.Guild == 0 || in.BotPermissions == 0 {
		return r
	}
	r.Message = permitted(r.Message, in.BotPermissions)
	if r.Public != nil {
		r.Public = new(permitted(*r.Public, in.BotPermissions))
	}
	if r.Below != nil {
		r.Below = new(permitted(*r.Below, in.BotPermissions))
	}
	return r
}

// permitted says in text what the bot may not show in other ways.
func permitted(m chat.Message, p rights.Permissions) chat.Message {
	if len(m.Embeds) > 0 && !p.Has(rights.EmbedLinks) {
		var lines []string
		for _, e := range m.Embeds {
			lines = append(lines, bold(e.Title), e.Description)
			for _, f := range e.Fields {
				lines = append(lines, bold(f.Name), f.Value)
			}
			lines = append(lines, e.Footer)
		}
		var whole bool
		// When the text is cut short the embeds stay, in case Discord shows them after all.
		if m.Content, whole = extend(m.Content, lines); whole {
			m.Embeds = nil
		}
	}
	if len(m.Files) > 0 && !p.Has(rights.AttachFiles) {
		for _, f := range m.Files {
			m.Content, _ = extend(m.Content, []string{f.Description})
		}
		m.Files, m.Embeds = nil, slices.Clone(m.Embeds)
		for i := range m.Embeds {
			m.Embeds[i].Image = ""
		}
		m.Embeds = slices.DeleteFunc(m.Embeds, func(e chat.Embed) bool {
			return e.Title+e.Description+e.Footer == "" && len(e.Fields) == 0
		})
	}
	return m
}

// extend adds to a content as many whole lines as fit.
func extend(content string, texts []string) (extended string, whole bool) {
	const cut = "\n…"
	room := chat.MaxContent - chat.Length(content) - chat.Length(cut)
	if room < 0 {
		return content, false
	}
	var b strings.Builder
	b.WriteString(content)
	for _, text := range texts {
		for line := range strings.Lines(text) {
			line = strings.TrimSuffix(line, "\n")
			if room -= 1 + chat.Length(line); room < 0 {
				return b.String() + cut, false
			}
			if b.Len() > 0 {
				b.WriteByte('\n')
			}
			b.WriteString(line)
		}
	}
	return b.String(), true
}

func bold(s string) string {
	if s == "" {
		return ""
	}
	return "**" + s + "**"
}
