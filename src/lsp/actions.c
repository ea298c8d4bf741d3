/* Changes to every row of the map at once, which are tedious to type. */
#include "base/mem.h"
#include "level/row.h"
#include "lsp/answers.h"

static const char ACTION_KIND[] = "refactor.rewrite";

/* One row, for an action to change. */
typedef struct Change {
    Span row;
    int x, map_width; /* the cursor's column, and the longest row's cells */
    Span replaced;    /* line 0 while the row stays as it is */
    Text marks;       /* what goes in its place */
} Change;

static void add_air(Change *change, int count) {
    for (; count > 0; count--) text_add_char(&change->marks, AIR_MARK);
}

static void pad(Change *change) {
    add_air(change, change->map_width - row_width(change->row));
    if (change->marks.length > 0) change->replaced = span_after(change->row, change->row.length);
}

static void insert_air(Change *change) {
    if (row_width(change->row) < change->x || change->map_width == LEVEL_MAX_WIDTH) return;
    change->replaced = span_first(row_place(change->row, change->x), 0);
    add_air(change, 1);
}

static void insert_copy(Change *change) {
    RowWalk walk = {.rest = row_place(change->row, change->x)};
    if (!row_next(&walk) || change->map_width == LEVEL_MAX_WIDTH) return;
    change->replaced = span_first(walk.place, 0);
    text_add_code(&change->marks, walk.code);
}

static void delete_column(Change *change) {
    Span place = row_place(change->row, change->x), marks = span_trim(change->row);
    if (place.length == 0 || change->map_width == 1) return;
    change->replaced = place;
    add_air(change, row_width(place) - 1); /* what is left of an ellipsis */
    /* A row with nothing left in it might no longer count as one. */
    if (marks.start == place.start && row_width(marks) == 1) add_air(change, 1);
}

/* A title names its column, since what an editor sends for the cursor may be a whole word. */
static const struct {
    const char *title;
    void (*change)(Change *change);
    bool at_column;
} ACTIONS[] = {
    {"Insert a column of air", insert_air, true},
    {"Repeat the column", insert_copy, true},
    {"Delete the column", delete_column, true},
    {"Pad the rows to one width", pad, false},
};

static cJSON *edit_rows(const Question *question, void (*change_row)(Change *)) {
    const Outline *outline = question->outline;
    cJSON *edits = cJSON_CreateArray();
    for (int i = 0; i < outline->row_count; i++) {
        Change change = {outline->rows[i], question->phrase.x, .map_width = outline->width};
        change_row(&change);
        if (change.replaced.line)
            cJSON_AddItemToArray(edits, edit_of(buffer_range(question->buffer, change.replaced),
                                                text_string(&change.marks)));
        text_free(&change.marks);
    }
    return edits;
}

/* An editor may ask for some kinds only, as when it mends a file on saving it. */
static bool is_wanted(const Question *question) {
    const cJSON *only = json_member(json_member(question->params, "context"), "only"), *kind = NULL;
    cJSON_ArrayForEach(kind, only) {
        if (cJSON_IsString(kind) && span_starts_with(span_of(ACTION_KIND), kind->valuestring))
            return true;
    }
    return cJSON_GetArraySize(only) == 0;
}

cJSON *answer_actions(const Question *question) {
    cJSON *actions = cJSON_CreateArray();
    bool in_row = question->phrase.role == ROLE_CELL && question->phrase.y >= 0;
    if (!in_row || question->outline->has_strays || !is_wanted(question)) return actions;
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        cJSON *edits = edit_rows(question, ACTIONS[i].change);
        if (!edits->child) {
            cJSON_Delete(edits);
            continue;
        }
        cJSON *action = json_append_object(actions);
        Text title = {0};
        text_add(&title, ACTIONS[i].title);
        if (ACTIONS[i].at_column) text_add_format(&title, " at x %d", question->phrase.x);
        cJSON_AddStringToObject(action, "title", title.chars);
        text_free(&title);
        cJSON_AddStringToObject(action, "kind", ACTION_KIND);
        cJSON *changes =
            cJSON_AddObjectToObject(cJSON_AddObjectToObject(action, "edit"), "changes");
        cJSON_AddItemToObject(changes, question->buffer->uri, edits);
    }
    return actions;
}
