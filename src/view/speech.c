#include "view/speech.h"

#include "base/mem.h"
#include "base/span.h"
#include "base/text.h"
#include "view/text.h"

#include <string.h>

enum { LONGEST_ACTION = 32 };

static const char *default_binding(const char *action) {
    static const char *const KEYS[][2] = {
        {"left", "←"},           {"right", "→"},   {"jump", "Space"},  {"down", "↓"},
        {"freeze", "X"},         {"tuck", "C"},    {"look", "Tab"},    {"restart", "R"},
        {"rewind", "Backspace"}, {"pause", "Esc"}, {"take-back", "Q"}, {"fast-forward", "F"},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (span_is(span_of(action), KEYS[i][0])) return KEYS[i][1];
    return NULL;
}

/* The player's name for the {action} at `text`, with its bytes in `*length`; NULL for none. */
static const char *key_at(const char *text, BindingName *name, void *context, size_t *length) {
    size_t inside = text[0] == '{' ? strcspn(text + 1, "{} \n") : 0;
    if (inside == 0 || inside >= LONGEST_ACTION || text[inside + 1] != '}') return NULL;
    char action[LONGEST_ACTION] = {0};
    memcpy(action, text + 1, inside);
    *length = inside + 2;
    return name ? name(context, action) : default_binding(action);
}

char *speech_of(const char *text, BindingName *name, void *context) {
    Text speech = {0};
    while (*text) {
        size_t length = 1;
        const char *key = key_at(text, name, context, &length);
        if (key)
            text_add_format(&speech, "%c%s%c", TEXT_KEY_START, key, TEXT_KEY_END);
        else if (*text != TEXT_KEY_START)
            text_add_char(&speech, *text);
        text += key ? length : 1;
    }
    return text_take(&speech);
}
