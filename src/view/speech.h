/* What a sign or a hint says, with the player's own key in place of each {action}. */
#pragma once

/* The player's name for the button that a sign calls {action}, or NULL for an unknown action. */
typedef const char *BindingName(void *context, const char *action);

/* For a TextStyle with `keys`, and for the caller to free(). A NULL `name` gives the default keys.
 */
char *speech_of(const char *text, BindingName *name, void *context);
