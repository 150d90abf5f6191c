package privacy

import (
	"encoding/json"
	"strconv"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/board"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

// privacyScreen says what is stored about a player.
func privacyScreen(r ui.Renderer, export Export) chat.Message {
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
		held = ui.Lines(r.Say("privacy.chats", "chats", r.Number(chats)), held)
	}
	return chat.Message{
		Content: ui.Titled(r.Say("privacy.title"), ui.Paragraphs(
			held,
			r.Say("privacy.what", "retention", r.Duration(board.Retention)),
		)),
		Rows: ui.Rows(ui.Row(r.Button("export", chat.Primary, action.Export), r.Button("erase", chat.Danger, action.AskErase), r.MenuButton())),
	}
}

// personalExportScreen hands a player their data as a file.
func personalExportScreen(r ui.Renderer, export Export) (chat.Message, error) {
	data, err := json.MarshalIndent(export, "", "\t")
	said := r.Say("privacy.exported")
	if export.Exported < export.Games {
		said = ui.Lines(said, r.Say("privacy.partial", "some", r.Number(export.Exported), "all", r.Number(export.Games)))
	}
	return chat.Message{Content: said, Files: []chat.File{{Name: "mastermind-data.json", ContentType: "application/json", Description: said, Data: data}}}, err
}

// askEraseScreen asks before a player's data is erased.
func askEraseScreen(r ui.Renderer, player uint64) chat.Message {
	return r.Confirm(ui.Paragraphs(r.Say("privacy.ask"), whatStays(r)), r.Button("really_erase", chat.Danger, action.Erase, action.IDArg(player)))
}

// erasedScreen confirms an erasure.
func erasedScreen(r ui.Renderer) chat.Message {
	return chat.Message{Content: ui.Paragraphs(r.Say("privacy.erased"), whatStays(r))}
}

func whatStays(r ui.Renderer) string {
	return ui.Paragraphs(r.Say("privacy.marks", "days", strconv.Itoa(int(storage.ErasureMemory.Hours()/24))), r.Say("privacy.bans"))
}

func samples(r ui.Renderer) []ui.Sample {
	m, err := personalExportScreen(r, Export{})
	return []ui.Sample{{Name: "a JSON file", Message: m, Err: err}}
}
