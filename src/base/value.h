/* The values of a document's entries. Each function reports a faulty value to the document, with
 * a way to mend it, and then leaves its result as it was. For any text, see span_string(). */
#pragma once

#include "base/document.h"

/* A value that is no text, without a comment after it; and without its quotes too. */
Span value_uncommented(Span value);
Span value_bare(Span value);

bool value_real(Document *document, Entry entry, double low, double high, double *result);
bool value_int(Document *document, Entry entry, int low, int high, int *result);

/* "12.5", "12.5 s", or a time as the game writes one: "0:12.500". */
bool value_seconds(Document *document, Entry entry, double low, double high, double *result);

/* "1:02.5", or "1:00:02.5". False for anything else, which it does not report. */
bool value_parse_clock(Span text, double *seconds);

/* yes, on, true or 1; no, off, false or 0. */
bool value_bool(Document *document, Entry entry, bool *result);

/* Text that fits in `size` bytes with its NUL. It is padded, so equal texts are equal bytes. */
bool value_text(Document *document, Entry entry, char *result, size_t size);

/* Sixteen hexadecimal digits, as number_hex() writes them. */
bool value_hash(Document *document, Span span, uint64_t *result);

/* The index of a key or a value in `words`, or -1 after "unknown WHAT 'x'" and "did you mean". */
int value_word(Document *document, Span span, const char *what, const char *const *words,
               int count);

/* Refuses a key that is given twice. `first_line` is that key's own, and starts at 0. */
bool value_once(Document *document, Span key, int *first_line);

/* A version from 1 to `newest`. A higher one is refused as coming from a newer Snowstack. */
bool value_version(Document *document, Entry entry, int newest, int *result);

/* Looks ahead for a section's version, which may be left out. A reader stops where this is false:
 * the rest of a newer file would only give errors that mislead. */
bool value_known_version(Document *document, const char *section, const char *key, int newest);
