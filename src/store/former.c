#include "store/former.h"

#include "base/mem.h"
#include "base/os.h"
#include "base/path.h"
#include "store/official_levels.h"

#include <stdlib.h>

static void list_campaigns(Store *store) {
    char *shelf = path_resource("assets/released");
    Strings names = {0};
    os_list_folder(shelf, &names);
    store->formers = mem_alloc(names.count + 1, sizeof(Pack));
    for (size_t i = 0; i < names.count; i++) {
        if (release_repeats_campaign(names.items[i])) continue;
        char *folder = path_join(shelf, names.items[i]);
        store->formers[store->former_count++] = pack_open(folder, "");
        free(folder);
    }
    strings_free(&names);
    free(shelf);
}

Pack *former_campaign(Store *store, int index) {
    if (!store->formers) list_campaigns(store);
    return index < store->former_count ? &store->formers[index] : NULL;
}

const PackLevel *former_level(Pack *campaign, const LevelId *id) {
    int index = pack_find_name(campaign, id->name);
    return index == NOT_IN_PACK ? NULL : pack_level(campaign, index);
}
