/* Where the parts of a LevelText's blueprint are written. Private to text.c and text_edit.c. */
#pragma once

#include "base/document.h"
#include "level/text.h"

typedef struct Places {
    Document *document;
    Diagnostics unshown;
    Span *rows;                      /* by y */
    Entry *legend;                   /* beside Blueprint.legend */
    Entry keys[BLUEPRINT_KEY_COUNT]; /* a value is on line 0 where its key is not given */
    bool bare_title;                 /* the title is a first line with no key */
} Places;
