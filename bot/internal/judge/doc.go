// Package judge reads the boards that package evidence weighs, and words its marks for moderators.
//
// Evidence is worked out when a moderator asks. So no guess pays for it, it covers old games, and there is nothing to
// export or erase.
package judge
