/* From DirectWrite, which is loaded only when a character needs it. */
#define COBJMACROS
#include "view/text/installed.h"

#include "base/mem.h"

#include <windows.h>

#include <initguid.h> /* with this first, the next defines the names of its interfaces */

#include <dwrite.h>

Writer *const INSTALLED_WRITER = NULL;

/* What Windows' own interface uses. Every other family comes after these. */
static const wchar_t *const FAVOURITES[] = {
    L"Segoe UI",   L"Yu Gothic UI",  L"Microsoft YaHei UI", L"Malgun Gothic",
    L"Nirmala UI", L"Leelawadee UI", L"Segoe UI Symbol"};

typedef struct Ranking {
    IDWriteFont **fonts; /* NULL until it is made */
    int count;
} Ranking;

static IDWriteFontCollection *open_collection(void) {
    HMODULE library = LoadLibraryExW(L"dwrite.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    __typeof__(DWriteCreateFactory) *create =
        (void *)GetProcAddress(library, "DWriteCreateFactory");
    IDWriteFactory *factory = NULL;
    IDWriteFontCollection *collection = NULL;
    if (create) create(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory, (IUnknown **)&factory);
    if (factory) IDWriteFactory_GetSystemFontCollection(factory, &collection, FALSE);
    return collection;
}

static void add_family(Ranking *ranking, IDWriteFontCollection *all, UINT32 index,
                       FontStyle style) {
    IDWriteFontFamily *family = NULL;
    if (FAILED(IDWriteFontCollection_GetFontFamily(all, index, &family))) return;
    ranking->count += SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(
        family, style == FONT_BOLD ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL,
        DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &ranking->fonts[ranking->count]));
    IDWriteFontFamily_Release(family);
}

static void add_named(Ranking *ranking, IDWriteFontCollection *all, const wchar_t *name,
                      FontStyle style) {
    UINT32 index = 0;
    BOOL found = FALSE;
    IDWriteFontCollection_FindFamilyName(all, name, &index, &found);
    if (found) add_family(ranking, all, index, style);
}

static Ranking rank_fonts(FontStyle style) {
    IDWriteFontCollection *all = open_collection();
    UINT32 families = all ? IDWriteFontCollection_GetFontFamilyCount(all) : 0;
    Ranking ranking = {.fonts = mem_alloc(1 + COUNT_OF(FAVOURITES) + families, sizeof(void *))};
    if (!all) return ranking;
    if (style == FONT_EMOJI) add_named(&ranking, all, L"Segoe UI Emoji", style);
    for (int i = 0; i < COUNT_OF(FAVOURITES); i++) add_named(&ranking, all, FAVOURITES[i], style);
    for (UINT32 i = 0; i < families; i++) add_family(&ranking, all, i, style);
    IDWriteFontCollection_Release(all);
    return ranking;
}

Installed *installed_font(FontStyle style, int rank) {
    static _Thread_local Ranking rankings[FONT_STYLE_COUNT]; /* a video is drawn on another */
    if (!rankings[style].fonts) rankings[style] = rank_fonts(style);
    return rank < rankings[style].count ? (Installed *)rankings[style].fonts[rank] : NULL;
}

bool installed_has(Installed *font, uint32_t code) {
    BOOL has = FALSE;
    IDWriteFont_HasCharacter((IDWriteFont *)font, code, &has);
    return has;
}

static char *path_of(IDWriteFontFile *file) {
    enum { LONGEST = 1024, UTF8_BYTES = 3 * LONGEST };
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    if (FAILED(IDWriteFontFile_GetLoader(file, &loader))) return NULL;
    IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader, (void **)&local);
    IDWriteFontFileLoader_Release(loader);
    if (!local) return NULL;

    const void *key = NULL;
    UINT32 key_size = 0;
    wchar_t wide[LONGEST] = {0};
    IDWriteFontFile_GetReferenceKey(file, &key, &key_size);
    IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, wide, LONGEST);
    IDWriteLocalFontFileLoader_Release(local);
    char *path = mem_alloc(UTF8_BYTES, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, UTF8_BYTES, NULL, NULL);
    return path;
}

char *installed_file(Installed *font, int *index) {
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *file = NULL;
    if (FAILED(IDWriteFont_CreateFontFace((IDWriteFont *)font, &face))) return NULL;
    *index = (int)IDWriteFontFace_GetIndex(face);
    IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file);
    IDWriteFontFace_Release(face);
    if (!file) return NULL;
    char *path = path_of(file);
    IDWriteFontFile_Release(file);
    return path;
}
