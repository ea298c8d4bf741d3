#include "edit/wire.h"

#include "base/text.h"
#include "level/row.h"

#include <stdlib.h>

Option wire_to(const char *meaning, uint32_t target) {
    Reference *references = NULL;
    Option option = OPTION_COUNT;
    for (size_t i = meaning_references(meaning, &references); i-- > 0;)
        if (references[i].mark == target) option = references[i].option;
    free(references);
    return option;
}

int wire_count(const char *meaning) {
    Reference *references = NULL;
    int count = 0;
    for (size_t i = meaning_references(meaning, &references); i-- > 0;)
        count += references[i].option != OPTION_COUNT;
    free(references);
    return count;
}

int wire_sources(const Blueprint *blueprint, uint32_t target) {
    int count = 0;
    for (size_t i = 0; i < blueprint->legend_count; i++)
        count += wire_to(blueprint->legend[i].meaning, target) != OPTION_COUNT;
    return count;
}

/* With the mark taken out of that setting's list, and if `named` added at its end. */
static char *with_list(const char *meaning, Option option, uint32_t target, bool named) {
    Reference *references = NULL;
    size_t count = meaning_references(meaning, &references);
    bool many = OPTIONS[option].word.type == VALUE_MARKS;
    Text list = {0};
    for (const Reference *at = references; many && at < references + count; at++)
        if (at->option == option && at->mark != target)
            text_add_format(&list, ",%s", mark_text(at->mark).chars);
    if (named) text_add_format(&list, ",%s", mark_text(target).chars);
    char *changed = meaning_with(meaning, NULL, option, list.length > 0 ? list.chars + 1 : NULL);
    text_free(&list);
    free(references);
    return changed;
}

char *wire_changed(const char *meaning, uint32_t target, Option option) {
    Option old = wire_to(meaning, target);
    if (old == option) return string_copy(meaning);
    char *without =
        old == OPTION_COUNT ? string_copy(meaning) : with_list(meaning, old, target, false);
    if (option == OPTION_COUNT) return without;
    char *with = with_list(without, option, target, true);
    free(without);
    return with;
}

bool wire_fits(const Kind *kind, Option option, const Kind *target) {
    return kind->options & OPTION_BIT(option) && OPTIONS[option].link &&
           strcmp(OPTIONS[option].word.target, target->name) == 0;
}
