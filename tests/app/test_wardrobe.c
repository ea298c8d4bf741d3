/* Presents, and what is in them. */
#include "app/rig.h"

#include "base/os.h"
#include "screens/routes.h"
#include "store/wardrobe.h"

#include <stdlib.h>

#define GIFT_MAP "[map]\n.S.$..G.\nXXXXXXXX\n"

static const char TO_WARDROBE[] = "uuu!";

/* The campaign's first level has a present. */
static Rig open_with_a_present(void) {
    Rig rig = rig_open();
    folder_write(rig.campaign, "0-gifts/1-gift.level", GIFT_MAP);
    folder_write(rig.campaign, "0-gifts/2-locked.level", "title = Attic\nunlock = 1\n" CORRIDOR);
    rig_restart(&rig);
    return rig;
}

static const char *worn(const Rig *rig, Slot slot) {
    return GARMENTS[slot][rig->ui->store.settings.worn[slot]].word;
}

TEST(the_first_present_is_a_hat_that_is_put_on_once_and_kept) {
    Rig rig = open_with_a_present();
    rig_type(&rig, "!");
    rig_key(&rig, KEY(RIGHT), true);
    rig_wait(&rig, 1);
    assert_string_equal(worn(&rig, SLOT_HAT), "bobble");
    assert_true(toasts_say(&rig.ui->toasts, "Attic"));
    rig_restart(&rig);
    assert_string_equal(worn(&rig, SLOT_HAT), "bobble");

    rig.ui->store.settings.worn[SLOT_HAT] = 0;
    go_to_pack_level(rig.ui, store_campaign(&rig.ui->store), 0);
    rig_wait(&rig, 1);
    rig_finish_level(&rig);
    assert_string_equal(worn(&rig, SLOT_HAT), "none");
    rig_close(&rig);
}

TEST(a_present_outside_the_campaign_holds_nothing) {
    Rig rig = rig_open();
    go_to_level(rig.ui, folder_write(rig.folder, "a.level", GIFT_MAP));
    rig_wait(&rig, 1);
    rig_finish_level(&rig);
    assert_string_equal(worn(&rig, SLOT_HAT), "none");
    rig_close(&rig);
}

TEST(the_wardrobe_offers_only_what_has_been_unwrapped) {
    Rig rig = open_with_a_present();
    rig_type(&rig, "!");
    rig_finish_level(&rig);
    rig_restart(&rig);
    go_to_options(rig.ui);
    rig_wait(&rig, 1);
    rig_type(&rig, TO_WARDROBE);
    rig_type(&rig, "r");
    assert_string_equal(worn(&rig, SLOT_HAT), "none");
    rig_type(&rig, "ldr");
    assert_string_equal(worn(&rig, SLOT_HAT), "bobble");
    assert_string_equal(worn(&rig, SLOT_SCARF), "red");

    rig.ui->store.settings.open_all = true;
    rig_type(&rig, "l");
    assert_string_equal(worn(&rig, SLOT_SCARF), "aurora");
    rig_close(&rig);
}

TEST(each_garment_is_in_a_present_of_its_own_and_each_hat_has_a_sprite) {
    Store store;
    store_open(&store, "/nowhere", "levels");
    Pack *campaign = store_campaign(&store);
    int presents = 0, unwrapped = 0;
    for (int i = 0; i < campaign->count; i++) {
        if (!pack_level(campaign, i)->presents) continue;
        unwrapped += wardrobe_unwrap(&store.settings, ++presents) != NULL;
    }
    assert_int_equal(unwrapped, SLOT_COUNT * (GARMENTS_PER_SLOT - 1));
    store_close(&store);
    for (int i = 1; i < GARMENTS_PER_SLOT; i++) {
        char *path = string_format("assets/sprites/hats/%s.svg", GARMENTS[SLOT_HAT][i].word);
        assert_int_equal(os_file_kind(path), FILE_PLAIN);
        free(path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_present_is_a_hat_that_is_put_on_once_and_kept),
        cmocka_unit_test(a_present_outside_the_campaign_holds_nothing),
        cmocka_unit_test(the_wardrobe_offers_only_what_has_been_unwrapped),
        cmocka_unit_test(each_garment_is_in_a_present_of_its_own_and_each_hat_has_a_sprite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
