#include "view/text/layout.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "view/text/characters.h"

#include <stdlib.h>
#include <string.h>

/* In font sizes. */
static const double BASELINE = 0.355, KEY_SIZE = 0.85, KEY_PADDING = 0.45;

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

typedef enum Joint { JOINT_FIXED, JOINT_GRAPHEME, JOINT_WORD } Joint;

/* The place before a character, or at a paragraph's end. */
typedef struct Stop {
    double x; /* the width of all that is read before it */
    Joint joint;
} Stop;

typedef struct Line {
    size_t end; /* of its glyphs */
    double width;
    bool right_to_left;
} Line;

/* A layout in the making. */
typedef struct Setting {
    Layout layout;
    TextStyle style;
    Line lines[LAYOUT_MOST_LINES];
    int line_count;
} Setting;

TextStyle layout_key_style(TextStyle style) {
    return (TextStyle){greater(round(style.size * KEY_SIZE), 1), .bold = true};
}

double layout_baseline(TextStyle style) { return style.size * BASELINE; }

/* Leaves a CHARACTER_GAP for each key cap, and adds its label to `keys`. Returns the count. */
static int decode(const char *text, bool has_keys, uint32_t *codes, Strings *keys) {
    int count = 0;
    for (const char *end = text + strlen(text); text < end && count < LAYOUT_MOST_CHARACTERS;) {
        uint32_t code = utf8_next(&text, end);
        if (has_keys && code == TEXT_KEY_START) {
            int length = (int)strcspn(text, (char[]){TEXT_KEY_END, 0});
            strings_push(keys, string_format("%.*s", length, text));
            text += length + (text[length] != 0);
            code = CHARACTER_GAP;
        } else if (code == '\n' || code == LINE_SEPARATOR || code == PARAGRAPH_SEPARATOR) {
            code = '\n';
        } else if (code < ' ' || (code >= 0x7f && code < 0xa0) || code == CHARACTER_GAP) {
            code = ' ';
        }
        codes[count++] = code;
    }
    return count;
}

/* For the caller to free(). */
static double *measure_keys(Fonts *fonts, const Strings *keys, TextStyle style) {
    double *widths = mem_alloc(keys->count + 1, sizeof *widths);
    for (size_t i = 0; i < keys->count; i++) {
        Layout label = layout_new(fonts, keys->items[i], layout_key_style(style));
        widths[i] = label.size.x + 2 * KEY_PADDING * style.size;
        layout_free(&label);
    }
    return widths;
}

/* One for each character and one more, from the whole paragraph's glyphs. To be freed. */
static Stop *find_stops(const Paragraph *paragraph, const Glyph *glyphs, size_t glyph_count) {
    int count = paragraph->count;
    const uint32_t *codes = paragraph->codes;
    Stop *stops = mem_alloc((size_t)count + 1, sizeof *stops);
    bool *starts_glyph = mem_alloc((size_t)count + 1, sizeof *starts_glyph);
    for (size_t i = 0; i < glyph_count; i++) {
        int at = glyphs[i].character - paragraph->first;
        stops[at + 1].x += glyphs[i].advance;
        starts_glyph[at] = true;
    }
    for (int i = 0; i < count; i++) stops[i + 1].x += stops[i].x;
    for (int last = 0, at = 0; at < count;
         last = at, at += grapheme_length(codes + at, count - at)) {
        if (at > 0 && starts_glyph[at])
            stops[at].joint = line_may_break(codes[last], codes[at]) ? JOINT_WORD : JOINT_GRAPHEME;
    }
    stops[count].joint = JOINT_WORD;
    free(starts_glyph);
    return stops;
}

static int without_end_spaces(const Paragraph *paragraph, int from, int to) {
    while (to > from && character_is_space(paragraph->codes[to - 1])) to--;
    return to;
}

/* Where the line after the one that starts at `from` starts. A line has at least one grapheme. */
static int line_end(const Paragraph *paragraph, const Stop *stops, int from, double room) {
    int word = 0, grapheme = 0;
    double width = 0; /* without the spaces at its end */
    for (int at = from + 1; at <= paragraph->count; at++) {
        if (!character_is_space(paragraph->codes[at - 1])) width = stops[at].x - stops[from].x;
        if (stops[at].joint == JOINT_FIXED) continue;
        if (grapheme > 0 && width > room) break;
        grapheme = at;
        if (stops[at].joint == JOINT_WORD) word = at;
    }
    return word > 0 ? word : grapheme;
}

/* A word that has to be split counts for more than any number of lines. */
static int cost_of_lines(const Paragraph *paragraph, const Stop *stops, double room) {
    int cost = 0;
    for (int at = 0; at < paragraph->count;) {
        at = line_end(paragraph, stops, at, room);
        cost += stops[at].joint == JOINT_WORD ? 1 : LAYOUT_MOST_CHARACTERS;
    }
    return cost;
}

/* The least room that takes no more lines. */
static double even_room(const Paragraph *paragraph, const Stop *stops, double room) {
    int cost = cost_of_lines(paragraph, stops, room);
    for (double too_little = 0; room - too_little > 1;) {
        double middle = (too_little + room) / 2;
        if (cost_of_lines(paragraph, stops, middle) > cost)
            too_little = middle;
        else
            room = middle;
    }
    return room;
}

static void add_line(Setting *setting, const Paragraph *paragraph, double width) {
    setting->lines[setting->line_count++] =
        (Line){setting->layout.glyphs.count, width, paragraph->right_to_left};
}

/* The last letter may change its form before the ellipsis, so each try is shaped. */
static void set_line(Setting *setting, Paragraph *paragraph, const Stop *stops, int from, int to) {
    Glyphs *glyphs = &setting->layout.glyphs;
    size_t start = glyphs->count;
    double width = paragraph_shape(paragraph, from, to, glyphs), limit = setting->style.limit;
    for (int cut = to - 1; cut > from && round(width) > limit; cut--) {
        if (stops[cut].joint == JOINT_FIXED || stops[cut].x - stops[from].x > limit ||
            character_is_space(paragraph->codes[cut - 1]))
            continue;
        paragraph_put_ellipsis(paragraph, cut);
        glyphs->count = start;
        width = paragraph_shape(paragraph, from, cut + 1, glyphs);
    }
    add_line(setting, paragraph, width);
}

static void set_paragraph(Setting *setting, Paragraph *paragraph) {
    Glyphs *glyphs = &setting->layout.glyphs;
    size_t start = glyphs->count;
    double width = paragraph_shape(paragraph, 0, paragraph->count, glyphs);
    double room = setting->style.wrap > 0 ? setting->style.wrap : INFINITY;
    if (round(width) <= lesser(room, setting->style.limit)) {
        add_line(setting, paragraph, width);
        return;
    }

    Stop *stops = find_stops(paragraph, glyphs->items + start, glyphs->count - start);
    glyphs->count = start;
    if (setting->style.even && width > room) room = even_room(paragraph, stops, room);
    for (int from = 0; from < paragraph->count && setting->line_count < LAYOUT_MOST_LINES;) {
        int next = line_end(paragraph, stops, from, room);
        set_line(setting, paragraph, stops, from, without_end_spaces(paragraph, from, next));
        from = next;
    }
    free(stops);
}

/* Within a block that is aligned left, text that is read from the right starts at the right. */
static void stack_lines(Setting *setting) {
    TextStyle style = setting->style;
    Layout *layout = &setting->layout;
    double pitch = style.size * (style.spacing > 0 ? style.spacing : TEXT_LINE_HEIGHT);
    layout->size.y = round(setting->line_count * pitch);
    for (int i = 0; i < setting->line_count; i++)
        layout->size.x = greater(layout->size.x, round(setting->lines[i].width));

    size_t glyph = 0;
    for (int i = 0; i < setting->line_count; i++) {
        Line line = setting->lines[i];
        Align align = style.align == ALIGN_LEFT && line.right_to_left ? ALIGN_RIGHT : style.align;
        Vec origin = {floor((layout->size.x - round(line.width)) * align_share(align)),
                      round((i + 0.5) * pitch + layout_baseline(style))};
        for (; glyph < line.end; glyph++)
            layout->glyphs.items[glyph].at = vec_add(layout->glyphs.items[glyph].at, origin);
    }
}

Layout layout_new(Fonts *fonts, const char *text, TextStyle style) {
    if (style.limit <= 0) style.limit = LAYOUT_WIDEST;
    Setting setting = {.style = style};
    uint32_t *codes = setting.layout.codes =
        mem_alloc(SDL_min(strlen(text), LAYOUT_MOST_CHARACTERS) + 1, sizeof *codes);
    int count = decode(text, style.keys, codes, &setting.layout.keys);
    double *gaps = measure_keys(fonts, &setting.layout.keys, style);

    Lettering lettering = {fonts, style.size, style.bold, gaps};
    int first = 0;
    do {
        int end = first;
        while (end < count && codes[end] != '\n') end++;
        Paragraph paragraph = paragraph_new(lettering, codes, first, end - first);
        set_paragraph(&setting, &paragraph);
        paragraph_free(&paragraph);
        first = end + 1;
    } while (first < count && setting.line_count < LAYOUT_MOST_LINES);
    free(gaps);
    stack_lines(&setting);
    return setting.layout;
}

void layout_free(Layout *layout) {
    free(layout->glyphs.items);
    free(layout->codes);
    strings_free(&layout->keys);
}
