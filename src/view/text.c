#include "view/text.h"

#include "view/canvas_parts.h"

#include <string.h>

static const double LINE_HEIGHT = 1.25, BASELINE = 0.98, DIGIT_WIDTH = 0.6; /* in font sizes */
static const char ELLIPSIS[] = "…";

/* No screen could show more, and a level file's text may be megabytes long. */
enum { MAX_LINES = 64, MAX_LINE_BYTES = 512 };

typedef struct Line {
    const char *text;
    size_t length;
    int width; /* without the ellipsis */
    bool cut;
} Line;

static Typeface face_of(TextStyle style) {
    return (Typeface){SDL_max(nearest_int(style.size), 1), style.bold};
}

static int width_of(Canvas *canvas, TextStyle style, const char *text, size_t length) {
    return fonts_write(canvas->fonts, face_of(style), text, length, NULL, 0, 0);
}

static size_t character_start(const char *text, size_t at) {
    while (at > 0 && (text[at] & 0xc0) == 0x80) at--;
    return at;
}

/* The most whole characters of `length` bytes that fit in `room`, and at least one. */
static size_t bytes_that_fit(Canvas *canvas, TextStyle style, const char *text, size_t length,
                             double room) {
    size_t low = 0, high = length;
    while (low < high) {
        size_t middle = (low + high + 1) / 2;
        if (width_of(canvas, style, text, character_start(text, middle)) <= room)
            low = middle;
        else
            high = middle - 1;
    }
    size_t fit = character_start(text, low);
    return fit > 0 ? fit : SDL_min(length, fonts_character_length(text));
}

/* Takes one line from `*rest`. */
static Line next_line(Canvas *canvas, TextStyle style, const char **rest) {
    const char *text = *rest;
    size_t paragraph = strcspn(text, "\n");
    Line line = {.text = text, .length = character_start(text, SDL_min(paragraph, MAX_LINE_BYTES))};
    size_t taken = paragraph;
    if (style.wrap > 0 && width_of(canvas, style, text, line.length) > style.wrap) {
        size_t fit = bytes_that_fit(canvas, style, text, line.length, style.wrap), word = fit;
        while (word > 0 && text[word] != ' ') word--;
        line.length = word > 0 ? word : fit;
        taken = SDL_max(line.length, 1) + strspn(text + SDL_max(line.length, 1), " ");
    }
    if (style.limit > 0 && width_of(canvas, style, text, line.length) > style.limit) {
        double room = style.limit - width_of(canvas, style, ELLIPSIS, strlen(ELLIPSIS));
        line.length = bytes_that_fit(canvas, style, text, line.length, room);
        line.cut = true;
    }
    line.width = width_of(canvas, style, text, line.length);
    *rest = text + taken + (text[taken] == '\n');
    return line;
}

static double align_share(Align align) {
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? 0.5 : 1;
}

static Cached typeset(Canvas *canvas, const char *text, TextStyle style) {
    Typeface face = face_of(style);
    int ellipsis = style.limit > 0 ? width_of(canvas, style, ELLIPSIS, strlen(ELLIPSIS)) : 0;
    Line lines[MAX_LINES];
    int count = 0, width = 0;
    do {
        lines[count] = next_line(canvas, style, &text);
        width = SDL_max(width, lines[count].width + lines[count].cut * ellipsis);
    } while (++count < MAX_LINES && *text);

    double line_height = face.size * LINE_HEIGHT;
    int height = nearest_int(count * line_height), margin = face.size / 3;
    Image image = image_new(-margin, -margin, width + 2 * margin, height + 2 * margin);
    for (int i = 0; i < count; i++) {
        Line line = lines[i];
        int x = (int)((width - line.width - line.cut * ellipsis) * align_share(style.align));
        int baseline = nearest_int(i * line_height + face.size * BASELINE);
        x += fonts_write(canvas->fonts, face, line.text, line.length, &image, x, baseline);
        if (line.cut)
            fonts_write(canvas->fonts, face, ELLIPSIS, strlen(ELLIPSIS), &image, x, baseline);
    }
    Cached block = {.picture = picture_new(&canvas->output, &image), .size = vec(width, height)};
    image_free(&image);
    return block;
}

static const Cached *block_for(Canvas *canvas, const char *text, TextStyle style) {
    Hash key = CACHE_KEY("text", face_of(style).size, style.bold, style.align,
                         nearest_int(style.wrap), nearest_int(style.limit));
    hash_text(&key, text);
    const Cached *block = cache_find(&canvas->cache, key);
    return block ? block : cache_add(&canvas->cache, key, typeset(canvas, text, style));
}

static void draw_block(Canvas *canvas, const Cached *block, Vec corner, TextStyle style) {
    if (style.shadow)
        canvas_put(canvas, block, vec(corner.x, corner.y + greater(1, style.size / 14)),
                   colour_fade(COLOUR_INK, 0.6 * style.colour.a / 255));
    canvas_put(canvas, block, corner, style.colour);
}

/* Sets a character at a time, from `corner` unless that is NULL. Returns the size. */
static Vec set_tabular(Canvas *canvas, const char *text, const Vec *corner, TextStyle style) {
    TextStyle plain = {.size = style.size, .bold = style.bold};
    Vec size = {0, nearest_int(face_of(style).size * LINE_HEIGHT)};
    for (size_t length; *text; text += length) {
        char character[5] = {0};
        length = fonts_character_length(text);
        memcpy(character, text, length);
        const Cached *block = block_for(canvas, character, plain);
        bool digit = *text >= '0' && *text <= '9';
        double advance = digit ? nearest_int(style.size * DIGIT_WIDTH) : block->size.x;
        if (corner)
            draw_block(canvas, block,
                       vec(corner->x + size.x + (advance - block->size.x) / 2, corner->y), style);
        size.x += advance;
    }
    return size;
}

Vec text_measure(Canvas *canvas, const char *text, TextStyle style) {
    return style.tabular ? set_tabular(canvas, text, NULL, style)
                         : block_for(canvas, text, style)->size;
}

Vec text_draw(Canvas *canvas, const char *text, Vec at, TextStyle style) {
    Vec size = text_measure(canvas, text, style);
    Vec corner = {at.x - size.x * align_share(style.align), at.y - (style.middle ? size.y / 2 : 0)};
    if (style.tabular)
        set_tabular(canvas, text, &corner, style);
    else
        draw_block(canvas, block_for(canvas, text, style), corner, style);
    return size;
}
