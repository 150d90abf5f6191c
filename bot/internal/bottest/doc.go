// Package bottest is what the tests of the features share. A Rig is the use cases on a real store, for testing a rule.
// A World is the whole bot behind real discordgo, for testing what a player sees.
package bottest
