/* Whom the player races, and the difference as the attempt is rewound and loaded. */
#include "app/rig.h"

#include "play/session.h"
#include "screens/routes.h"

#include <string.h>

#define ONE "1-low-hills/1-one"
#define BARE_ONE "[level]\ntitle = One\n" GIFT_CORRIDOR "X\n"

static Rivals rival_of(const char *name, const char *text) {
    Diagnostics faults = {0};
    Rivals rivals = {0};
    Recording *recording = recording_read(document_parse(name, text, strlen(text), &faults));
    assert_non_null(recording);
    rivals_add(&rivals, recording, name);
    return rivals;
}

static void play_one(Rig *rig, Rivals rivals) {
    go_play(rig->ui, level_from(BARE_ONE),
            (PlayOptions){.path = folder_path(rig->campaign, ONE ".level"), .rivals = &rivals});
    rig_wait(rig, 0);
}

static void assert_next(Rig *rig, const char *news) {
    rig_tap(rig, KEY(G));
    if (!toasts_say(&rig->ui->toasts, news)) fail_msg("G did not bring \"%s\"", news);
}

TEST(a_given_ghost_stays_in_the_cycle_and_the_author_joins_it_after_a_finish) {
    Rig rig = rig_open();
    folder_write(rig.campaign, ONE ".author.replay", "level = 1-one.level\n200 R\n");
    play_one(&rig, rival_of("ann.replay", BARE_ONE "[inputs]\n200 R\n"));
    assert_next(&rig, "No ghost");
    assert_next(&rig, "Racing ann");
    rig_finish_level(&rig);
    assert_next(&rig, "Racing ann and your best time");
    assert_next(&rig, "Racing your best time");
    assert_next(&rig, "Racing the author");
    assert_next(&rig, "No ghost");

    folder_write(rig.campaign, ONE ".author.replay", "level = 1-one.level\n9 R\n");
    for (int i = 0; i < 3; i++) rig_tap(&rig, KEY(G));
    assert_next(&rig, "No ghost");
    rig_close(&rig);
}

TEST(a_ghost_of_another_level_gets_a_notice_and_is_not_raced) {
    Rig rig = rig_open();
    play_one(&rig, rival_of("ann.replay", "[level]\ntitle = Far\n" CORRIDOR "[inputs]\n200 R\n"));
    assert_true(toasts_say(&rig.ui->toasts, "ann.replay is of another level, Far"));
    assert_next(&rig, "There is no ghost yet");
    rig_close(&rig);
}

TEST(a_run_is_raced_level_by_level) {
    Rig rig = rig_open();
    Rivals rivals = rival_of("ann.run", "[run]\n[replay]\n" BARE_ONE "[inputs]\n200 R\n"
                                        "[replay]\n" GIFT_CORRIDOR "XX\n[inputs]\n200 R\n");
    Pack pack = pack_open(folder_path(rig.campaign, "1-low-hills"), "");
    Diagnostics faults = {0};
    assert_true(pack_load(&pack, &faults));
    go_run(rig.ui, pack, false, &rivals);
    rig_wait(&rig, 0);
    for (int level = 0; level < 2; level++) {
        assert_next(&rig, "No ghost");
        assert_next(&rig, "Racing ann");
        rig_key(&rig, KEY(RIGHT), true);
        while (rig_titled(&rig, level == 0 ? "One" : "Two")) rig_wait(&rig, 0.1);
        rig_key(&rig, KEY(RIGHT), false);
    }
    assert_next(&rig, "There is no ghost yet");
    diagnostics_free(&faults);
    rig_close(&rig);
}

/* The difference that the session shows, or 0 for none. */
static int gap_of(Session *session, Ui *ui) {
    Gap gaps[RACE_MAX];
    session_update(session, ui, true);
    assert_int_equal(session_gaps(session, gaps), 1);
    return gaps[0].place ? gaps[0].ticks : 0;
}

TEST(the_difference_is_right_after_a_load_a_step_back_and_an_undone_restart) {
    Rig rig = rig_open();
    Rivals rivals = rival_of("ann.replay", BARE_ONE "[inputs]\n30 R\n1 F\n200\n");
    Level *level = level_from(BARE_ONE);
    LastReplay last = {0};
    Session session;
    session_open(&session, rig.ui, level, NULL, &last);
    session_invite(&session, &rivals, NO_STAGE);
    assert_true(session_race(&session, rig.ui, FIELD_RIVALS));

    Replay saved = {.setup = session_setup(&session)};
    replay_append(&saved, BUTTON_RIGHT, 42);
    replay_append(&saved, BUTTON_FREEZE, 1);
    replay_append(&saved, 0, 150);
    session_load(&session, &saved, ASSIST_SAVE_STATE);
    assert_int_equal(gap_of(&session, rig.ui), 12);
    while (session_ticks(&session) > 43) session_step(&session, rig.ui, false);
    assert_int_equal(gap_of(&session, rig.ui), 0);
    while (session_ticks(&session) < 190) session_step(&session, rig.ui, true);
    assert_int_equal(gap_of(&session, rig.ui), 12);

    session_restart(&session, rig.ui, (SimSetup){0});
    session_step(&session, rig.ui, true);
    session_step(&session, rig.ui, false);
    assert_int_equal(gap_of(&session, rig.ui), 0);
    transport_rewind(&session.transport, rig.ui, true);
    assert_int_equal(gap_of(&session, rig.ui), 12);

    replay_free(&saved);
    session_close(&session, rig.ui);
    last_replay_wait(&last, &rig.ui->store.saves);
    level_free(level);
    rivals_free(&rivals);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_given_ghost_stays_in_the_cycle_and_the_author_joins_it_after_a_finish),
        cmocka_unit_test(a_ghost_of_another_level_gets_a_notice_and_is_not_raced),
        cmocka_unit_test(a_run_is_raced_level_by_level),
        cmocka_unit_test(the_difference_is_right_after_a_load_a_step_back_and_an_undone_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
