#include "store/receipt.h"

#include "base/encoding.h"
#include "base/hash.h"
#include "base/mem.h"
#include "base/number.h"
#include "base/path.h"
#include "base/value.h"
#include "store/pack_info.h"
#include "store/pack_names.h"
#include "store/snowpack.h"

#include <stdlib.h>

enum { FORMAT = 1, NOT_TEXT = 2 };

static const char SECTION[] = "installed";

/* Odd, and so neither 0 nor NOT_TEXT. */
static uint64_t hash_of(const char *text) {
    Hash hash = {0};
    hash_text(&hash, text);
    return hash.value | 1;
}

static void add_line(Receipt *receipt, const char *name, uint64_t hash) {
    receipt->lines =
        mem_reserve(receipt->lines, &receipt->capacity, receipt->count + 1, sizeof *receipt->lines);
    receipt->lines[receipt->count++] = (ReceiptLine){string_copy(name), hash};
}

Receipt receipt_of(const Bundle *bundle) {
    const BundledFile *file = bundle_find(bundle, PACK_INFO_NAME);
    Diagnostics ignored = {0};
    PackInfo info = pack_info_parse(PACK_INFO_NAME, file ? file->text : "", &ignored);
    Receipt receipt = {.title = string_copy(info.title), .author = string_copy(info.author)};
    for (size_t i = 0; i < bundle->count; i++)
        add_line(&receipt, bundle->files[i].name, hash_of(bundle->files[i].text));
    pack_info_free(&info);
    diagnostics_free(&ignored);
    return receipt;
}

static void read_entry(Document *document, Entry entry, Receipt *receipt) {
    if (span_is(entry.key, "format")) return;
    char *value = span_string(entry.value);
    char **field = span_is(entry.key, "title")    ? &receipt->title
                   : span_is(entry.key, "author") ? &receipt->author
                                                  : NULL;
    uint64_t hash = 0;
    if (field) {
        free(*field);
        *field = string_copy(value);
    } else if (value_hash(document, entry.key, &hash) && !pack_name_fault(value)) {
        add_line(receipt, value, hash);
    }
    free(value);
}

Receipt receipt_read(const char *folder) {
    Receipt receipt = {.author = string_copy("")};
    char *path = path_join(folder, RECEIPT_NAME);
    Diagnostics ignored = {0};
    bool linked = os_is_link(folder) || os_is_link(path);
    Document *document = linked ? NULL : document_open(path, SNOWPACK_MAX_BYTES, &ignored);
    if (document && value_known_version(document, SECTION, "format", FORMAT)) {
        Cursor cursor = document_cursor(document, SECTION);
        for (Entry entry; cursor_next_entry(&cursor, &entry);)
            read_entry(document, entry, &receipt);
    }
    document_free(document);
    diagnostics_free(&ignored);
    free(path);
    return receipt;
}

void receipt_format(const Receipt *receipt, Text *out) {
    text_add_format(
        out,
        "; The pack's files as they came, so that a newer version spares your changes.\n"
        "[%s]\nformat = %d\n",
        SECTION, FORMAT);
    entry_write(out, "title", receipt->title);
    entry_write(out, "author", receipt->author);
    for (size_t i = 0; i < receipt->count; i++)
        entry_write(out, number_hex(receipt->lines[i].hash).chars, receipt->lines[i].name);
}

void receipt_free(Receipt *receipt) {
    for (size_t i = 0; i < receipt->count; i++) free(receipt->lines[i].name);
    free(receipt->lines);
    free(receipt->title);
    free(receipt->author);
    *receipt = (Receipt){0};
}

uint64_t receipt_hash(const Receipt *receipt, const char *name) {
    for (size_t i = 0; i < receipt->count; i++)
        if (strcmp(receipt->lines[i].name, name) == 0) return receipt->lines[i].hash;
    return 0;
}

uint64_t receipt_hash_on_disk(const char *path) {
    if (os_is_link(path)) return NOT_TEXT;
    if (os_file_kind(path) == FILE_MISSING) return 0;
    Text bytes = {0};
    int error = os_read_file(path, SNOWPACK_MAX_BYTES, &bytes);
    char *text = error ? NULL : encoding_decode(text_string(&bytes), bytes.length);
    uint64_t hash = text ? hash_of(text) : NOT_TEXT;
    free(text);
    text_free(&bytes);
    return hash;
}

static bool same_words(const char *first, const char *second) {
    char *a = utf8_fold(first), *b = utf8_fold(second);
    bool same = strcmp(a, b) == 0;
    free(a);
    free(b);
    return same;
}

bool receipts_match(const Receipt *old, const Receipt *fresh) {
    if (!old->title || !same_words(old->title, fresh->title)) return false;
    if (*old->author && *fresh->author) return same_words(old->author, fresh->author);

    /* Strangers may well both send a folder called "levels", so the levels must tell. */
    bool one_unchanged = false, all_still_there = true;
    for (const ReceiptLine *line = old->lines; line < old->lines + old->count; line++) {
        if (!path_has_extension(line->name, ".level")) continue;
        uint64_t hash = receipt_hash(fresh, line->name);
        one_unchanged |= hash == line->hash;
        all_still_there &= hash != 0;
    }
    return one_unchanged || all_still_there;
}
