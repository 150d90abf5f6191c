package bot

import (
	"context"
	"encoding/json"

	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

func (r *router) privacyFeature() feature {
	return feature{
		commands: []command{{path: "mastermind privacy", run: r.privacy}},
		buttons:  map[action]handler{actPrivacy: r.privacy, actExport: r.exportDossier, actAskErase: askErase, actErase: r.erase},
	}
}

func (r *router) privacy(ctx context.Context, c *call) (chat.Reply, error) {
	dossier, err := r.app.Dossier(ctx, c.caller, false)
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	servers := 0
	for _, place := range dossier.Places {
		if place.Server != 0 {
			servers++
		}
	}
	return c.screen(chat.Message{
		Embeds: []chat.Embed{{Title: v.Say("privacy.title"), Color: colorPlaying, Description: paragraphs(
			v.Say("privacy.held", "servers", v.Number(servers), "games", v.Number(dossier.Games)),
			v.Say("privacy.what", "retention", v.duration(app.BoardRetention)),
		)}},
		Rows: rows(row(v.button("export", chat.Primary, actExport), v.button("erase", chat.Danger, actAskErase), v.menuButton())),
	})
}

func (r *router) exportDossier(ctx context.Context, c *call) (chat.Reply, error) {
	if !c.mayAttach() {
		return chat.Reply{}, objection(c.own().Say("privacy.cannot_attach"))
	}
	var dossier app.Dossier
	var data []byte
	err := r.app.Heavy(ctx, func() (err error) {
		if dossier, err = r.app.Dossier(ctx, c.caller, true); err == nil {
			data, err = json.MarshalIndent(dossier, "", "\t")
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	v := c.own()
	said := v.Say("privacy.exported")
	if dossier.Exported < dossier.Games {
		said = lines(said, v.Say("privacy.partial", "some", v.Number(dossier.Exported), "all", v.Number(dossier.Games)))
	}
	return aside(chat.Message{Content: said, Files: []chat.File{{Name: "mastermind-data.json", ContentType: "application/json", Description: said, Data: data}}})
}

func askErase(_ context.Context, c *call) (chat.Reply, error) {
	v := c.own()
	return c.confirm(paragraphs(v.Say("privacy.ask"), v.Say("privacy.marks")), v.button("really_erase", chat.Danger, actErase, idArg(c.User.ID)))
}

func (r *router) erase(ctx context.Context, c *call) (chat.Reply, error) {
	if c.button.id(0) != c.User.ID {
		return chat.Reply{}, errOutdated
	}
	if err := r.app.Erase(ctx, c.caller); err != nil {
		return chat.Reply{}, err
	}
	return c.screen(chat.Message{Content: paragraphs(c.own().Say("privacy.erased"), c.own().Say("privacy.marks"))})
}
