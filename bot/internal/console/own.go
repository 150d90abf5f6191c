package console

// IsPlace reports whether an ID is that of one of the make-believe servers, or of the group chat.
func IsPlace(id uint64) bool {
	return id == serverID() || id == roles.id(string(otherServer)) || id == channels.id(string(groupChat))
}

// IsUser reports whether an ID could be a make-believe player's, and whether it surely is.
// Many accounts from 2015 to 2017 happen to spell a name, though hardly one a name of less than full length.
func IsUser(id uint64) (possibly, surely bool) {
	name := users.name(id)
	possibly = users.id(name) == id
	return possibly, possibly && len(name) < maxNameLength
}
