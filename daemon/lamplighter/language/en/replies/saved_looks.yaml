# What becomes of the routines that use a look, when it is saved again.

look_followed_once: Its routine has the new colours too.
look_followed: Its routines have the new colours too.
look_not_followed: A routine that uses it on other lamps keeps the old colours for those.
