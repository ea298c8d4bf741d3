/* What is wrong in files, as a list for the window to show or a terminal to print. Start from
 * (Diagnostics){0}; the list owns its strings until diagnostics_free(). No string in it holds a
 * control character. */
#pragma once

#include "base/text.h"

#include <stdio.h>

enum { DIAGNOSTICS_MAX = 500 }; /* more are counted, but not kept */

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

/* "error" or "warning". */
const char *severity_name(Severity severity);

typedef struct Diagnostic {
    Severity severity;
    char *path;
    int line, column; /* from 1, in characters; 0 for the file as a whole */
    int length;       /* of the fault, in characters; may be 0 */
    char *message;
    char *excerpt;    /* the line, or its part round the column; NULL where `line` is 0 */
    int caret_offset; /* the bytes of `excerpt` before the fault */
    int caret_length; /* the bytes of the fault itself; may be 0 */
    char *help;       /* may be NULL */
} Diagnostic;

typedef struct Diagnostics {
    Diagnostic *items; /* file by file, each in the order of its lines */
    size_t count, capacity;
    int errors, warnings;
    bool unreadable; /* a file could not be opened at all, which is exit status 2 */
    bool newer;      /* a file is from a newer version, and so must not be taken for damaged */
} Diagnostics;

/* A place in a file. With only `path` set, it is the file as a whole. */
typedef struct Place {
    const char *path;
    int line;
    const char *line_start; /* the line runs to a '\n' or a NUL */
    const char *start;      /* within that line */
    int length;
} Place;

/* These return the new entry, to be given help at once, or NULL when the list is full. */
Diagnostic *diagnostics_add(Diagnostics *list, Severity severity, Place place, const char *format,
                            va_list arguments) PRINTF_LIKE(4, 0);
Diagnostic *diagnostics_file_error(Diagnostics *list, const char *path, const char *format, ...)
    PRINTF_LIKE(3, 4);
Diagnostic *diagnostics_file_warning(Diagnostics *list, const char *path, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* NULL where there is none. */
const Diagnostic *diagnostics_first_error(const Diagnostics *list);

/* Says how to mend it. `diagnostic` may be NULL. */
void diagnostic_help(Diagnostic *diagnostic, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds it as a compiler prints it: the message, the line, a caret and the help. */
void diagnostic_format(const Diagnostic *diagnostic, bool colour, Text *out);

/* In colour on a terminal, unless NO_COLOR is set. */
void diagnostics_print(const Diagnostics *list, FILE *stream);

/* A line of JSON for each. */
void diagnostics_print_json(const Diagnostics *list, FILE *stream);

/* Leaves an empty list, ready for use. */
void diagnostics_free(Diagnostics *list);
