/* The keys of the Tuning: their built-in values, and a level's [rules] over them. */
#pragma once

#include "base/document.h"
#include "base/hash.h"
#include "level/tuning.h"

typedef struct RuleKey {
    const char *name;
    size_t offset;    /* of its double in a Tuning */
    double low, high; /* what keeps the simulation sound */
    const char *meaning;
} RuleKey;

extern const RuleKey RULE_KEYS[];
extern const int RULE_KEY_COUNT;

double rule_value(const Tuning *tuning, const RuleKey *key);

/* The numbers of assets/tuning.txt. */
Tuning rules_built_in(void);

bool rules_has_key(Span name);

/* Applies the document's [rules]. */
void rules_read(Document *document, Tuning *tuning);

/* Adds those that differ from the built-in ones, by name, so that a key can be added to the table
 * without changing any level's hash. */
void rules_hash(Hash *hash, const Tuning *tuning);
