/* installed.txt, in an installed pack's folder: which pack it is, and a hash of each file as it
 * came, which tells what the player has changed since. Private to this module. */
#pragma once

#include "base/mount.h"

#define RECEIPT_NAME "installed.txt"

typedef struct ReceiptLine {
    char *name; /* one that pack_names.h allows */
    uint64_t hash;
} ReceiptLine;

typedef struct Receipt {
    char *title; /* NULL where the folder has no receipt that this version can read */
    char *author;
    ReceiptLine *lines;
    size_t count, capacity;
} Receipt;

Receipt receipt_of(const Bundle *bundle);
Receipt receipt_read(const char *folder);
void receipt_format(const Receipt *receipt, Text *out);
void receipt_free(Receipt *receipt);

/* Each is 0 where there is no such file. A link, or whatever is not text, matches no receipt. */
uint64_t receipt_hash(const Receipt *receipt, const char *name);
uint64_t receipt_hash_on_disk(const char *path);

/* Whether the two are versions of one pack. */
bool receipts_match(const Receipt *old, const Receipt *fresh);
