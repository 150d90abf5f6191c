// Package role gives prizes. It stores who should hold a role, and has one sender at a time make Discord agree, however
// late. A queue of "add" and "remove" would go wrong at the first outage.
package role
