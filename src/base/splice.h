/* Changes to a document's text that leave all else as its author typed it: comments, order, spacing
 * and line endings. Changes are gathered in any order, and made in one go:
 *
 *     Splice splice = {.document = document};
 *     splice_set(&splice, "sound", "music", "80");
 *     splice_set(&splice, "display", "fullscreen", "yes");
 *     splice_finish(&splice, &text);
 *
 * The document itself stays as it is, so every span and key refers to the text before any change.
 * New text is copied, and is of one line. */
#pragma once

#include "base/document.h"

typedef struct Change Change;

typedef struct Splice {
    Document *document; /* may be an empty one, from document_parse() */
    Change *changes;
    size_t count, capacity;
} Splice;

/* The spans of one splice may not overlap. An empty span is a place to insert at. */
void splice_replace(Splice *splice, Span span, const char *text);

/* After the line that the span is in, and after any that were inserted there before. */
void splice_insert_line(Splice *splice, Span after, const char *line);

/* Before the line that the span is in, which the splice may not remove. */
void splice_insert_above(Splice *splice, Span in, const char *line);

/* The whole of the line that the span is in. */
void splice_remove_line(Splice *splice, Span in);

/* After the last line of that section that is neither blank nor a comment. A section that is
 * missing is added at the end. */
void splice_add_line(Splice *splice, const char *section, const char *line);

/* Gives one of the document's entries that value, as it is to be written: see entry_quote(). An
 * entry that has it already, with or without quotes, is left alone. */
void splice_value(Splice *splice, Entry entry, const char *value);

/* The same for a key by name. Where the section lacks it, `key = value` is added as by
 * splice_add_line(). Of two values for one key, the later counts. */
void splice_set(Splice *splice, const char *section, const char *key, const char *value);

/* The same for numbers and words, which unlike free text may have a comment after them. It stays.
 */
void splice_set_words(Splice *splice, const char *section, const char *key, const char *value);

/* Adds the changed text to `out`, as UTF-8, and frees the changes. Returns whether there were any.
 * Where the file's lines ended in CR LF, all do. */
bool splice_finish(Splice *splice, Text *out);
