#include "view/text/fonts.h"

#include "base/mem.h"
#include "base/path.h"
#include "view/text/characters.h"

#include <stdlib.h>
#include <string.h>

enum { OWN_PLAIN, OWN_BOLD, OWN_FALLBACK, OWN_COUNT };

static const char *const FILES[OWN_COUNT] = {"fonts/Quicksand-Medium.ttf",
                                             "fonts/Quicksand-Bold.ttf", "fonts/DejaVuSans.ttf"};

/* The plain font again, built into the program. */
extern const char SPARE_FONT[];
extern const int SPARE_FONT_SIZE;

/* One of the system's fonts, which has been read. */
typedef struct Borrowed {
    char *path;
    int index;
    Font *font; /* NULL where it could not be */
    struct Borrowed *next;
} Borrowed;

struct Fonts {
    Font *own[OWN_COUNT];
    const char *missing;
    Borrowed *borrowed;
};

typedef struct Stretch {
    const uint32_t *codes;
    int count;
} Stretch;

Fonts *fonts_open(void) {
    Fonts *fonts = mem_alloc(1, sizeof *fonts);
    for (int i = 0; i < OWN_COUNT; i++) {
        char *path = path_resource(FILES[i]);
        fonts->own[i] = font_open(path, 0);
        free(path);
        if (fonts->own[i]) continue;
        if (!fonts->missing) fonts->missing = FILES[i];
        fonts->own[i] = font_from_memory(SPARE_FONT, SPARE_FONT_SIZE);
    }
    return fonts;
}

void fonts_close(Fonts *fonts) {
    for (int i = 0; i < OWN_COUNT; i++) font_close(fonts->own[i]);
    for (Borrowed *each = fonts->borrowed, *next; each; each = next) {
        next = each->next;
        font_close(each->font);
        free(each->path);
        free(each);
    }
    free(fonts);
}

const char *fonts_missing(const Fonts *fonts) { return fonts->missing; }

static Font *borrow(Fonts *fonts, Installed *installed) {
    int index = 0;
    char *path = installed_file(installed, &index);
    if (!path) return NULL;
    for (const Borrowed *each = fonts->borrowed; each; each = each->next) {
        if (each->index != index || strcmp(each->path, path) != 0) continue;
        free(path);
        return each->font;
    }
    Borrowed *added = mem_alloc(1, sizeof *added);
    *added = (Borrowed){path, index, font_open(path, index), fonts->borrowed};
    fonts->borrowed = added;
    return added->font;
}

static bool has_all(Font *font, Stretch stretch) {
    for (int i = 0; i < stretch.count; i++)
        if (!font_has(font, stretch.codes[i]) && character_is_seen(stretch.codes[i])) return false;
    return true;
}

static bool installed_has_all(Installed *font, Stretch stretch) {
    for (int i = 0; i < stretch.count; i++)
        if (character_is_seen(stretch.codes[i]) && !installed_has(font, stretch.codes[i]))
            return false;
    return true;
}

static Font *find_installed(Fonts *fonts, FontStyle style, Stretch stretch) {
    Installed *installed = NULL;
    for (int rank = 0; (installed = installed_font(style, rank)); rank++) {
        Font *font = installed_has_all(installed, stretch) ? borrow(fonts, installed) : NULL;
        if (font) return font;
    }
    return NULL;
}

/* The first font after Quicksand that has all of it, or NULL. */
static Font *find_fallback(Fonts *fonts, FontStyle style, Stretch stretch) {
    Font *own = has_all(fonts->own[OWN_FALLBACK], stretch) ? fonts->own[OWN_FALLBACK] : NULL;
    if (own && style != FONT_EMOJI) return own;
    Font *installed = find_installed(fonts, style, stretch);
    return installed || INSTALLED_WRITER ? installed : own;
}

static Font *choose_for_grapheme(Fonts *fonts, Font *first, FontStyle style, Stretch grapheme) {
    bool emoji = grapheme_is_emoji(grapheme.codes, grapheme.count);
    if (!emoji && has_all(first, grapheme)) return first;
    Font *font = find_fallback(fonts, emoji ? FONT_EMOJI : style, grapheme);
    if (font || INSTALLED_WRITER) return font;
    /* A letter with a box for its accent says more than two boxes. */
    Stretch base = {grapheme.codes, 1};
    font = has_all(first, base) ? first : find_fallback(fonts, style, base);
    return font ? font : fonts->own[OWN_FALLBACK];
}

/* How many characters at the start are graphemes that `first` lacks, and no emoji. */
static int foreign_length(Font *first, Stretch rest) {
    int length = 0;
    while (length < rest.count) {
        Stretch next = {rest.codes + length, 0};
        next.count = grapheme_length(next.codes, rest.count - length);
        if (has_all(first, next) || grapheme_is_emoji(next.codes, next.count)) break;
        length += next.count;
    }
    return length;
}

void fonts_choose(Fonts *fonts, bool bold, const uint32_t *codes, int count, Font **chosen) {
    Font *first = fonts->own[bold ? OWN_BOLD : OWN_PLAIN];
    FontStyle style = bold ? FONT_BOLD : FONT_PLAIN;
    for (int at = 0; at < count;) {
        Stretch word = {codes + at, foreign_length(first, (Stretch){codes + at, count - at})};
        Font *shared = word.count > 0 ? find_fallback(fonts, style, word) : NULL;
        int end = at + word.count;
        do {
            Stretch grapheme = {codes + at, grapheme_length(codes + at, count - at)};
            Font *font = shared ? shared : choose_for_grapheme(fonts, first, style, grapheme);
            for (int i = 0; i < grapheme.count; i++) chosen[at++] = font;
        } while (at < end);
    }
}

bool fonts_cover(const Fonts *fonts, uint32_t code) {
    for (int i = 0; i < OWN_COUNT; i++)
        if (has_all(fonts->own[i], (Stretch){&code, 1})) return true;
    Installed *installed = NULL;
    for (int rank = 0; (installed = installed_font(FONT_PLAIN, rank)); rank++)
        if (installed_has(installed, code)) return true;
    return INSTALLED_WRITER != NULL; /* which does not tell what it has */
}
