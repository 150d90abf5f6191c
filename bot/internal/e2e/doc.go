// Package e2e holds the tests of the whole bot: on a real file, behind real discordgo and the test Discord.
package e2e
