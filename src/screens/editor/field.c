#include "screens/editor/field.h"

#include <stdlib.h>

enum { DECIMALS = 3 };

/* A flag gives 0 or 1, and a choice its index. False where it is faulty, or is no number. */
static bool number_in(const Word *word, const char *value, double *number) {
    if (word->type == VALUE_FLAG && (!value || !*value)) {
        *number = value != NULL;
        return true;
    }
    char *fault = word_parse(word, value ? value : word->usual.chars, number);
    bool read = !fault;
    free(fault);
    return read;
}

char *field_text(const Word *word, const char *value) {
    if (value) return span_string(span_of(value));
    double number = 0;
    return string_copy(
        word->type != VALUE_TEXT && number_in(word, NULL, &number) ? word->usual.chars : "");
}

void field_show(const Word *word, const char *value, MenuItem *item) {
    double number = 0;
    item->kind = word->type == VALUE_TEXT   ? MENU_BUTTON
                 : word->type == VALUE_FLAG ? MENU_SWITCH
                                            : MENU_CHOICE;
    item->repeats = true;
    item->amount = word->type == VALUE_FLAG && number_in(word, value, &number) ? number : 0;
    char *text = field_text(word, value), *visible = string_visible(text);
    menu_set_value(item, "%s",
                   *visible             ? visible
                   : *word->usual.chars ? word->usual.chars
                                        : "none");
    free(visible);
    free(text);
}

static double stride_of(const Word *word) {
    enum { FINE_UP_TO = 300, COARSE_UP_TO = 1000, COARSE = 5 };
    if (word->type == VALUE_WHOLE || word->high > COARSE_UP_TO) return 1;
    return word->high <= FINE_UP_TO ? 0.5 : COARSE;
}

/* Below the lowest of a setting that need not be a number comes none. */
char *field_step(const Word *word, const char *value, int step) {
    double now = 0, usual = 0, stride = stride_of(word);
    bool known = number_in(word, value, &now);
    if (word->type == VALUE_FLAG) return known && now > 0 ? NULL : string_copy("");
    if (word->type == VALUE_CHOICE)
        return string_copy(
            word->choices[known ? ((int)now + step + word->choice_count) % word->choice_count : 0]);
    double next = !known ? step * stride
                         : stride * (step > 0 ? floor(now / stride) + 1 : ceil(now / stride) - 1);
    if (next < word->low && !number_in(word, NULL, &usual)) return NULL;
    return string_copy(number_text(clamp(next, word->low, word->high), DECIMALS).chars);
}

bool field_is_typed(const Word *word) {
    return word->type != VALUE_FLAG && word->type != VALUE_CHOICE;
}

/* A typed \n stays as it is, and breaks the line. */
static char *quote(const char *answer, bool always) {
    bool quoted = always || span_quoted_length(span_of(answer)) != 0 || strstr(answer, " ;") ||
                  strstr(answer, " # ");
    Text text = {0};
    if (quoted) text_add_char(&text, '"');
    for (; *answer; answer++) {
        if (quoted && (*answer == '"' || (*answer == '\\' && answer[1] != 'n')))
            text_add_char(&text, '\\');
        text_add_char(&text, *answer);
    }
    if (quoted) text_add_char(&text, '"');
    return text_take(&text);
}

char *field_parse(const Word *word, const char *answer, bool always_quoted, char **value) {
    double number = 0;
    *value = NULL;
    if (!*answer && !word->required) return NULL;
    if (word->type == VALUE_TEXT) {
        *value = quote(answer, always_quoted);
        return NULL;
    }
    if (span_is(span_of(answer), word->usual.chars) && !number_in(word, NULL, &number)) return NULL;
    char *fault = word_parse(word, answer, &number);
    if (!fault) *value = string_copy(number_text(number, DECIMALS).chars);
    return fault;
}

bool field_is_usual(const Word *word, const char *value) {
    return !value || (word->type != VALUE_TEXT && *value && strcmp(value, word->usual.chars) == 0);
}
