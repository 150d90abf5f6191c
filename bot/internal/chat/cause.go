package chat

// Cause is why Discord refuses what the bot does unasked. It is logged, and stored
// with the post, so a value never changes.
type Cause string

// The causes.
const (
	OtherCause     Cause = "other"      // a missing permission, as far as can be told
	BotAbsent      Cause = "bot_absent" // the server has the commands at most
	ThreadArchived Cause = "thread_archived"
	ThreadLocked   Cause = "thread_locked"
	TwoFactor      Cause = "two_factor" // the server requires it, and the application's owner has none
	TimedOut       Cause = "timed_out"  // a moderator has put the bot in a timeout
	VoiceConnect   Cause = "voice_connect"
	AutoMod        Cause = "automod"
)
