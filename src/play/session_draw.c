/* The picture of a session: its level and ghosts, the HUD, and the cards over them. */
#include "play/session.h"

#include "base/mem.h"
#include "play/notices.h"

/* NULL where no ghost is to be seen. */
static const Race *race_in_view(const Session *session) {
    bool racing = !session_setup(session).practice && !session_world(session)->finished;
    return racing ? &session->lineup.race : NULL;
}

void session_animate(Session *session, const Ui *ui, double seconds) {
    transport_animate(&session->transport, ui, race_in_view(session), seconds);
}

void session_draw(const Session *session, const Ui *ui) {
    transport_draw(&session->transport, ui, race_in_view(session));
}

int session_gaps(const Session *session, Gap gaps[RACE_MAX]) {
    if (session_setup(session).practice) return 0;
    return race_gaps(&session->lineup.race, &session->milestones, session->ticks_before, gaps);
}

static void draw_why_no_ball(const Ui *ui, const World *world) {
    /* Room often comes by itself, as a ball rolls off or a lift goes by. */
    enum { SHORT_WAIT_TICKS = 3 * TICKS_PER_SECOND / 2 };
    static const Prompt WAYS_BACK[] = {{ACTION_REWIND, "Hold to rewind"},
                                       {ACTION_TAKE_BACK, "Take back a ball"},
                                       {ACTION_RESTART, "Restart"}};
    static const Prompt WAYS_ON[] = {{ACTION_JUMP, "Next snowball"}, {ACTION_RESTART, "Restart"}};
    if (world->out_of_balls)
        notice_card(ui, "Out of snowballs", WAYS_BACK, COUNT_OF(WAYS_BACK));
    else if (world->wait == WAIT_FOR_ROOM && world->idle_ticks > SHORT_WAIT_TICKS)
        notice_card(ui, "No room for a snowball", WAYS_BACK, COUNT_OF(WAYS_BACK));
    else if (world->wait == WAIT_FOR_PLAYER)
        notice_card(ui, "Ready when you are", WAYS_ON, COUNT_OF(WAYS_ON));
}

void session_draw_hud(const Session *session, const Ui *ui, const char *time, bool assisted) {
    const World *world = session_world(session);
    Gap gaps[RACE_MAX];
    hud_draw(ui->canvas, &(Hud){
                             .level = session->level,
                             .world = world,
                             .time = time,
                             .gaps = gaps,
                             .gap_count = session_gaps(session, gaps),
                             .assisted = assisted,
                             .high_contrast = ui->store.settings.high_contrast,
                         });
    if (ui->store.settings.button_display) notice_buttons(ui->canvas, world, 0);
    if (!screen_top(ui)->kind->playing || session->transport.mode == MODE_REWINDING) return;
    notice_title(ui->canvas, session->level, session->transport.presenter.age);
    static const Prompt CHOICES[] = {{ACTION_REWIND, "Rewind all the same"},
                                     {ACTION_RIGHT, "Play on"}};
    /* A button that is still held plays on at once, so the card stays for a while after that. */
    enum { WARNING_TICKS = 3 * TICKS_PER_SECOND };
    int since = session_ticks(session) - session->warned_tick;
    if (session->warned_tick && since >= 0 && since < WARNING_TICKS && !world->finished)
        notice_card(ui, "A rewound finish counts, but wins no medal", CHOICES, COUNT_OF(CHOICES));
    else
        draw_why_no_ball(ui, world);
}
