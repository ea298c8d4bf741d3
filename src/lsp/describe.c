#include "lsp/describe.h"

#include "base/mem.h"

enum { DECIMALS = 6 };

static void add_range(const Word *word, const char *what, Text *out) {
    text_add_format(out, "%s from %s to %s", what, number_text(word->low, DECIMALS).chars,
                    number_text(word->high, DECIMALS).chars);
}

static void add_choices(const Word *word, Text *out) {
    for (int i = 0; i < word->choice_count; i++) {
        if (i > 0) text_add(out, i + 1 < word->choice_count ? ", " : " or ");
        text_add(out, word->choices[i]);
    }
}

void describe_value(const Word *word, Text *out) {
    switch (word->type) {
    case VALUE_NONE: return;
    case VALUE_FLAG: text_add(out, "off unless it is named"); break;
    case VALUE_WHOLE: add_range(word, "a whole number", out); break;
    case VALUE_REAL: add_range(word, "a number", out); break;
    case VALUE_SECONDS: add_range(word, "seconds", out); break;
    case VALUE_CHOICE: add_choices(word, out); break;
    case VALUE_TEXT: text_add(out, "text"); break;
    case VALUE_MARK: text_add_format(out, "a %s's mark", word->target); break;
    case VALUE_MARKS: text_add_format(out, "%ss' marks, with commas", word->target); break;
    }
    if (*word->usual.chars) text_add_format(out, "; default %s", word->usual.chars);
}

static void add_settings(const char *kind, Text *out) {
    Words settings;
    vocabulary_settings(kind, &settings);
    const Word *end = settings.list + settings.count;
    for (const Word *setting = settings.list; setting < end; setting++) {
        text_add_format(out, "\n- %s: %s", setting->name, setting->meaning);
        if (setting->type == VALUE_FLAG) continue;
        text_add(out, " (");
        describe_value(setting, out);
        text_add(out, ")");
    }
    int required = 0;
    for (const Word *setting = settings.list; setting < end; setting++)
        if (setting->required)
            text_add_format(out, "%s %s", required++ ? " or" : "\n\nIt needs", setting->name);
}

void describe_word(const Word *word, Text *out) {
    text_add_format(out, "%s: %s", word->name, word->meaning);
    if (word->type != VALUE_NONE) text_add(out, "\nValue: ");
    describe_value(word, out);
    if (word->example) add_settings(word->name, out);
}

void describe_parts(const OutlineMark *mark, Text *out) {
    for (int i = 0; i < COUNT_OF(mark->parts) && mark->parts[i]; i++)
        text_add_format(out, "%s%s", i > 0 ? " + " : "", mark->parts[i]);
}

void describe_mark(const OutlineMark *mark, Text *out) {
    if (mark->entry.line) {
        text_add_visible(out, mark->entry.start, strcspn(mark->entry.start, "\n"));
    } else {
        text_add_format(out, "'%c' is built in", (char)mark->code);
        if (char_is_digit((char)mark->code))
            text_add_format(out, ": a ball of size %c", (char)mark->code);
    }
    Words kinds;
    vocabulary_kinds(&kinds);
    for (int i = 0; i < COUNT_OF(mark->parts) && mark->parts[i]; i++) {
        text_add(out, "\n\n");
        describe_word(words_find(&kinds, span_of(mark->parts[i])), out);
    }
}
