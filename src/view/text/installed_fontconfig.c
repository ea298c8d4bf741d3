/* The library is loaded as SDL loads X11: the download then links only to glibc, reads the system's
 * configuration with the system's own version, and pays nothing until a character needs it. */
#include "view/text/installed.h"

#include "base/text.h"

#include <SDL.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

Writer *const INSTALLED_WRITER = NULL;

#define EACH_CALL(DO)                                                                              \
    DO(FcInitLoadConfigAndFonts)                                                                   \
    DO(FcConfigDestroy)                                                                            \
    DO(FcNameParse)                                                                                \
    DO(FcConfigSubstitute)                                                                         \
    DO(FcDefaultSubstitute)                                                                        \
    DO(FcPatternDestroy)                                                                           \
    DO(FcFontSort)                                                                                 \
    DO(FcFontSetDestroy)                                                                           \
    DO(FcPatternGetCharSet)                                                                        \
    DO(FcPatternGetString)                                                                         \
    DO(FcPatternGetInteger)                                                                        \
    DO(FcCharSetHasChar)
#define DECLARE(call) __typeof__(call) *(call);
#define LOAD(call) fc.call = (__typeof__(call) *)SDL_LoadFunction(library, #call);

static struct {
    EACH_CALL(DECLARE)
    bool tried;
    FcConfig *config;
    FcFontSet *ranked[FONT_STYLE_COUNT];
} fc;

static void forget(void) {
    for (int style = 0; style < FONT_STYLE_COUNT; style++)
        if (fc.ranked[style]) fc.FcFontSetDestroy(fc.ranked[style]);
    fc.FcConfigDestroy(fc.config);
}

static void load(void) {
    fc.tried = true;
    void *library = SDL_LoadObject("libfontconfig.so.1");
    if (!library) return;
    EACH_CALL(LOAD)
    fc.config = fc.FcInitLoadConfigAndFonts();
    if (fc.config) atexit(forget);
}

static FcFontSet *rank_fonts(FontStyle style) {
    static const char *const WANTED[FONT_STYLE_COUNT] = {
        "sans\\-serif:color=false", "sans\\-serif:bold:color=false", "emoji:color=true"};
    FcPattern *wanted = fc.FcNameParse((const FcChar8 *)WANTED[style]);
    fc.FcConfigSubstitute(fc.config, wanted, FcMatchPattern);
    fc.FcDefaultSubstitute(wanted);
    FcFontSet *ranked = fc.FcFontSort(fc.config, wanted, FcFalse, NULL, &(FcResult){0});
    fc.FcPatternDestroy(wanted);
    return ranked;
}

Installed *installed_font(FontStyle style, int rank) {
    if (!fc.tried) load();
    if (fc.config && !fc.ranked[style]) fc.ranked[style] = rank_fonts(style);
    const FcFontSet *ranked = fc.ranked[style];
    return ranked && rank < ranked->nfont ? (Installed *)ranked->fonts[rank] : NULL;
}

static const char *string_of(Installed *font, const char *key) {
    FcChar8 *value = NULL;
    fc.FcPatternGetString((FcPattern *)font, key, 0, &value);
    return value ? (const char *)value : "";
}

/* fontconfig also lists Type 1 and X11's bitmap fonts, which HarfBuzz does not read. */
static bool is_opentype(Installed *font) {
    const char *format = string_of(font, FC_FONTFORMAT);
    return strcmp(format, "TrueType") == 0 || strcmp(format, "CFF") == 0;
}

bool installed_has(Installed *font, uint32_t code) {
    FcCharSet *characters = NULL;
    fc.FcPatternGetCharSet((FcPattern *)font, FC_CHARSET, 0, &characters);
    return characters && fc.FcCharSetHasChar(characters, code) && is_opentype(font);
}

char *installed_file(Installed *font, int *index) {
    fc.FcPatternGetInteger((FcPattern *)font, FC_INDEX, 0, index);
    return string_copy(string_of(font, FC_FILE));
}
