package render

import (
	"encoding/json"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/app"
	"mastermind/bot/internal/chat"
)

// Privacy says what is stored about a player.
func (r Renderer) Privacy(export app.Export) chat.Message {
	servers, chats := 0, 0
	for _, place := range export.Places {
		if place.Server != 0 {
			servers++
		} else if place.GroupChat != 0 {
			chats++
		}
	}
	held := r.Say("privacy.held", "servers", r.Number(servers), "games", r.Number(export.Games))
	if chats > 0 {
		held = lines(r.Say("privacy.chats", "chats", r.Number(chats)), held)
	}
	return chat.Message{
		Embeds: []chat.Embed{{Title: r.Say("privacy.title"), Color: colorPlaying, Description: paragraphs(
			held,
			r.Say("privacy.what", "retention", r.duration(app.BoardRetention)),
		)}},
		Rows: rows(row(r.button("export", chat.Primary, action.Export), r.button("erase", chat.Danger, action.AskErase), r.menuButton())),
	}
}

// PersonalExport hands a player their data as a file.
func (r Renderer) PersonalExport(export app.Export) (chat.Message, error) {
	data, err := json.MarshalIndent(export, "", "\t")
	said := r.Say("privacy.exported")
	if export.Exported < export.Games {
		said = lines(said, r.Say("privacy.partial", "some", r.Number(export.Exported), "all", r.Number(export.Games)))
	}
	return chat.Message{Content: said, Files: []chat.File{{Name: "mastermind-data.json", ContentType: "application/json", Description: said, Data: data}}}, err
}

// AskErase asks before a player's data is erased.
func (r Renderer) AskErase(player uint64) chat.Message {
	return r.confirm(paragraphs(r.Say("privacy.ask"), r.whatStays()), r.button("really_erase", chat.Danger, action.Erase, action.IDArg(player)))
}

// Erased confirms an erasure.
func (r Renderer) Erased() chat.Message {
	return chat.Message{Content: paragraphs(r.Say("privacy.erased"), r.whatStays())}
}

func (r Renderer) whatStays() string {
	return paragraphs(r.Say("privacy.marks", "days", strconv.Itoa(int(app.ErasureMemory.Hours()/24))), r.Say("privacy.bans"))
}
