// Package access decides who may see what, and on whom, where and with which roles a moderator may act. Lists,
// suggestions, buttons and exports all ask here, so they cannot disagree.
package access
