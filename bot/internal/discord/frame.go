package discord

import "bytes"

type frameKind int

const (
	otherFrame frameKind = iota
	closeFrame
	heartbeatFrame
	identifyFrame
)

// classify reads the start of a client's websocket frame (RFC 6455, section 5.2).
func classify(frame []byte) frameKind {
	const (
		finalText, finalClose = 0x81, 0x88
		longLength            = 0x80 | 126 // masked, and the length takes two more bytes
	)
	if len(frame) > 0 && frame[0] == finalClose {
		return closeFrame
	}
	if len(frame) < 2 || frame[0] != finalText {
		return otherFrame
	}
	header := 2
	if frame[1] == longLength {
		header = 4
	}
	var start [len(`{"op":1,`)]byte
	if len(frame) < header+4+len(start) {
		return otherFrame
	}
	mask, payload := frame[header:header+4], frame[header+4:]
	for i := range start {
		start[i] = payload[i] ^ mask[i%4]
	}
	switch {
	case bytes.Equal(start[:], []byte(`{"op":1,`)):
		return heartbeatFrame
	case bytes.Equal(start[:], []byte(`{"op":2,`)):
		return identifyFrame
	}
	return otherFrame
}

const (
	interactionEvent        = "INTERACTION_CREATE"
	renamedInteractionEvent = "interaction_create"
	messageEvent            = "MESSAGE_CREATE"
	renamedMessageEvent     = "message_CREATE"
)

// renameEvents gives interactions and messages, with their edits and deletions, names that discordgo does not know, so
// that it hands them on without decoding them, which takes longer than the bot's own reading.
// A name that is missed, as when two reads split it, costs only that time. What a
// player types cannot match, because its quotes are escaped.
func renameEvents(data []byte) {
	for {
		var found bool
		if _, data, found = bytes.Cut(data, []byte(`"t":"`)); !found {
			return
		}
		if bytes.HasPrefix(data, []byte(interactionEvent+`"`)) {
			copy(data, renamedInteractionEvent)
		} else if bytes.HasPrefix(data, []byte("MESSAGE_")) {
			copy(data, "message_")
		}
	}
}
