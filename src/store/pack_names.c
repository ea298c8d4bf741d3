#include "store/pack_names.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/span.h"

#include <limits.h>
#include <stdlib.h>

enum { FOLDER_NAME_BYTES = 40 };

/* Windows takes these for devices in every folder, whatever follows a dot. */
static bool is_device(const char *part) {
    static const char *const WORDS[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const PORTS[] = {"com", "lpt"};
    static const char *const NUMBERS[] = {"0", "1", "2", "3", "4", "5", "6",
                                          "7", "8", "9", "¹", "²", "³"};
    Span stem = span_trim(span_first(span_of(part), (int)strcspn(part, ".")));
    if (span_find(stem, WORDS, COUNT_OF(WORDS)) >= 0) return true;
    return stem.length > 3 && span_find(span_first(stem, 3), PORTS, COUNT_OF(PORTS)) >= 0 &&
           span_find(span_after(stem, 3), NUMBERS, COUNT_OF(NUMBERS)) >= 0;
}

static bool ends_in(const char *name, const char *ending) {
    Span span = span_of(name);
    int length = (int)strlen(ending);
    return span.length > length && span_is(span_after(span, span.length - length), ending);
}

static bool is_level_or_replay(const char *name) {
    return ends_in(name, ".level") || ends_in(name, ".replay");
}

static const char *part_fault(const char *part, bool folder) {
    Span span = span_of(part);
    if (span.length == 0) return "has a folder or a file with no name";
    if (strcmp(part, "..") == 0) return "leads out of its folder";
    if (part[0] == '.') return "would be hidden by the dot at its start";
    if (span_trim(span).length < span.length || part[span.length - 1] == '.')
        return "has a space or a dot at an end, which some systems drop";
    if (is_device(part)) return "is a device's name on Windows";
    if (folder && (is_level_or_replay(part) || ends_in(part, ".txt")))
        return "has a folder that is named like a file";
    return NULL;
}

static bool is_plain_text(const char *name) {
    for (const char *end = name + strlen(name); name < end;) {
        uint32_t code = utf8_next(&name, end);
        if (code == REPLACEMENT_CHARACTER || code == BYTE_ORDER_MARK || unicode_is_control(code))
            return false;
    }
    return true;
}

const char *pack_name_fault(const char *name) {
    if (strlen(name) > PACK_NAME_MAX_BYTES) return "is longer than the limit of 160 bytes";
    if (name[0] == '/' || (char_is_letter(name[0]) && name[1] == ':')) return "is an absolute path";
    if (strchr(name, '\\')) return "has a backslash, where a folder ends in '/'";
    if (strpbrk(name, "<>:\"|?*")) return "has one of < > : \" | ? *, which Windows refuses";
    if (!is_plain_text(name)) return "has a control character, or is not UTF-8";
    const char *rest = name;
    for (int depth = 0; rest; depth++) {
        if (depth > PACK_MAX_DEPTH) return "is deeper than the limit of 4 folders";
        const char *slash = strchr(rest, '/');
        char *part = string_format("%.*s", (int)strcspn(rest, "/"), rest);
        const char *fault = part_fault(part, slash);
        free(part);
        if (fault) return fault;
        rest = slash ? slash + 1 : NULL;
    }
    bool known = is_level_or_replay(name) || strcmp(name, PACK_INFO_NAME) == 0;
    return known ? NULL : "is not a .level, a .replay or " PACK_INFO_NAME;
}

typedef struct Folded {
    char *key;
    size_t index;
} Folded;

static int compare_folded(const void *a, const void *b) {
    return strcmp(((const Folded *)a)->key, ((const Folded *)b)->key);
}

/* How many folders from the top two names have in common. */
static int shared_folders(const char *a, const char *b) {
    int count = 0;
    for (; *a && *a == *b; a++, b++) count += *a == '/';
    return count;
}

bool pack_names_clash(const Bundle *bundle, size_t *first, size_t *second) {
    Folded *names = mem_alloc(bundle->count, sizeof *names);
    for (size_t i = 0; i < bundle->count; i++)
        names[i] = (Folded){utf8_fold(bundle->files[i].name), i};
    qsort(names, bundle->count, sizeof *names, compare_folded);
    bool clash = false;
    for (size_t i = 1; i < bundle->count && !clash; i++) {
        Folded a = names[i - 1], b = names[i];
        clash = strcmp(a.key, b.key) == 0 ||
                shared_folders(a.key, b.key) >
                    shared_folders(bundle->files[a.index].name, bundle->files[b.index].name);
        *first = a.index < b.index ? a.index : b.index;
        *second = a.index < b.index ? b.index : a.index;
    }
    for (size_t i = 0; i < bundle->count; i++) free(names[i].key);
    free(names);
    return clash;
}

char *pack_folder_name(const char *title) {
    char *folded = utf8_fold(title);
    Text name = {0};
    bool gap = false;
    for (const char *at = folded, *end = at + strlen(at);
         at < end && name.length < FOLDER_NAME_BYTES;) {
        bool space = span_leading_space(span_of(at));
        uint32_t code = utf8_next(&at, end);
        bool kept = code > SCHAR_MAX ? !space && !unicode_is_control(code)
                                     : char_is_letter((char)code) || char_is_digit((char)code);
        if (kept && gap && name.length > 0) text_add_char(&name, '-');
        if (kept) text_add_code(&name, code);
        gap = !kept;
    }
    if (name.length == 0 || is_device(name.chars)) text_add(&name, name.length ? "-pack" : "pack");
    free(folded);
    return text_take(&name);
}
