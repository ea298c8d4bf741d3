#include "screens/play/gifts.h"

#include "store/standing.h"
#include "store/wardrobe.h"

bool gifts_has(Store *store, Pack *pack, int index) {
    return standing_of(store, pack_level(pack, index)).present;
}

const Garment *gifts_open(Ui *ui, Pack *pack) {
    Store *store = &ui->store;
    int presents = standing_presents(store, pack);
    for (int i = 0; i < pack->count && !store->settings.open_all; i++)
        if (pack->levels[i].unlock == presents && standing_lock(store, pack, i) == LOCK_NONE)
            toast(&ui->toasts, "A side level has opened: %s", pack->levels[i].title);
    if (pack != &store->campaign) return NULL;
    const Garment *garment = wardrobe_unwrap(&store->settings, presents);
    if (garment) ui_settings_changed(ui);
    return garment;
}
