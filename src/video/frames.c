#include "video/frames.h"

#include "base/mem.h"
#include "play/attempt.h"
#include "play/notices.h"
#include "play/race.h"
#include "view/hud.h"

#include <stdlib.h>

/* Before a video that starts late. They are neither seen nor heard, but let the camera settle. */
enum { LEAD_IN_TICKS = 3 * TICKS_PER_SECOND };

static const double OUTRO_SECONDS = 0.7; /* the music has faded by the end of these */

struct Frames {
    const Recording *recording;
    const VideoOptions *options;
    const Schedule *schedule;
    Canvas *canvas;
    Soundtrack *track;

    int part; /* which of the recording's attempts is showing */
    Attempt attempt;
    Milestones milestones; /* of the attempt, so far */
    Race race;
    Ghost ghosts[RACE_MAX];
    Scene *scene;
    SceneContent content; /* as last animated */
    int level_start;      /* on the clock */

    int frame;     /* -1 before the first */
    double moment; /* of that frame, on the clock; it goes on while the finish is held */
    int64_t mixed; /* frames of sound so far */
};

static const RecordedAttempt *shown(const Frames *frames) {
    return &frames->recording->attempts[frames->part];
}

static int clock_of(const Frames *frames) {
    return frames->schedule->starts[frames->part] + attempt_ticks(&frames->attempt);
}

static double moment_of(const Frames *frames, int frame) {
    return frames->schedule->from + (double)frame * TICKS_PER_SECOND / frames->options->fps;
}

static void open_level(Frames *frames) {
    const RecordedAttempt *recorded = shown(frames);
    attempt_open(&frames->attempt, recorded->level, recorded->replay->setup);
    frames->scene = scene_new(frames->canvas, recorded->level);
    race_enter_rivals(&frames->race, &frames->options->ghosts, recorded->level, recorded->stage);
    int first = frames->part;
    while (first > 0 && frames->recording->attempts[first - 1].level == recorded->level) first--;
    frames->level_start = frames->schedule->starts[first];
}

static void close_level(Frames *frames) {
    scene_free(frames->scene);
    race_close(&frames->race);
    attempt_close(&frames->attempt);
}

/* At the finish the ghosts stop too, and so show how far behind they were. */
static void animate(Frames *frames, double seconds) {
    const Attempt *attempt = &frames->attempt;
    double blend = clamp(1 - (clock_of(frames) - frames->moment), 0, 1);
    while (!race_follow(&frames->race, attempt_ticks(attempt))) continue;
    frames->content =
        (SceneContent){.moment = {attempt->before, attempt_world(attempt), blend},
                       .ghosts = frames->ghosts,
                       .ghost_count = race_ghosts(&frames->race, blend, frames->ghosts),
                       .options = frames->options->scene,
                       .overlay = frames->options->overlay,
                       .unhurried = true};
    scene_advance(frames->scene, &frames->content, seconds);
}

static const Events *play(Frames *frames) {
    const Events *events = attempt_play(&frames->attempt, shown(frames)->replay);
    milestones_note(&frames->milestones, events, attempt_world(&frames->attempt));
    return events;
}

static void begin_next_part(Frames *frames) {
    const Level *before = shown(frames)->level;
    frames->part++;
    milestones_free(&frames->milestones);
    if (shown(frames)->level == before) {
        attempt_restart(&frames->attempt, shown(frames)->replay->setup);
        scene_snap(frames->scene);
    } else {
        close_level(frames);
        open_level(frames);
    }
    animate(frames, 0);
}

/* Up to that moment on the clock. */
static void mix(Frames *frames, double moment, Text *sound) {
    int64_t due = llround((moment - frames->schedule->from) * SOUNDTRACK_RATE / TICKS_PER_SECOND);
    if (!frames->track || due <= frames->mixed) return;
    double left = (moment_of(frames, frames->schedule->frames) - moment) / TICKS_PER_SECOND;
    bool outro = frames->schedule->holds && left < OUTRO_SECONDS;
    soundtrack_music(frames->track, outro ? NULL : shown(frames)->level->theme);
    soundtrack_mix(frames->track, (int)(due - frames->mixed), sound);
    frames->mixed = due;
}

/* Each tick is heard at its own moment, whichever frame first shows it. */
static void tick(Frames *frames, Text *sound) {
    while (clock_of(frames) == frames->schedule->starts[frames->part + 1]) begin_next_part(frames);
    const Events *events = play(frames);
    scene_tick(frames->scene, events);
    if (!frames->track || clock_of(frames) < frames->schedule->from) return;

    mix(frames, clock_of(frames), sound);
    Audio *audio = soundtrack_audio(frames->track);
    Vec listener = scene_to_world(frames->scene, vec_scale(canvas_size(frames->canvas), 0.5));
    audio_events(audio, events, listener);
    audio_world(audio, attempt_world(&frames->attempt), shown(frames)->level, listener);
}

/* The scene goes on a tick at a time, so that the camera moves alike at any rate of frames. */
void frames_next(Frames *frames, Text *sound) {
    double goal = moment_of(frames, ++frames->frame);
    while (frames->moment < goal) {
        double next = lesser(floor(frames->moment) + 1, goal), ticks = next - frames->moment;
        frames->moment = next;
        if (clock_of(frames) < lesser(next, frames->schedule->to)) tick(frames, sound);
        mix(frames, next, sound);
        animate(frames, ticks / TICKS_PER_SECOND);
    }
}

Frames *frames_new(const Recording *recording, const VideoOptions *options,
                   const Schedule *schedule, Canvas *canvas, Soundtrack *track) {
    int start = SDL_max(schedule->from - LEAD_IN_TICKS, 0);
    Frames *frames = mem_alloc(1, sizeof *frames);
    *frames = (Frames){recording, options, schedule, canvas, track, .frame = -1, .moment = start};
    while (schedule->starts[frames->part + 1] <= start) frames->part++;
    open_level(frames);
    while (clock_of(frames) < start) play(frames);
    animate(frames, 0);
    return frames;
}

void frames_free(Frames *frames) {
    close_level(frames);
    milestones_free(&frames->milestones);
    free(frames);
}

void frames_draw(const Frames *frames) {
    Canvas *canvas = frames->canvas;
    const RecordedAttempt *recorded = shown(frames);
    const World *world = attempt_world(&frames->attempt);
    Gap gaps[RACE_MAX];
    int gap_count =
        race_gaps(&frames->race, &frames->milestones, frames->schedule->starts[frames->part], gaps);
    NumberText time = ticks_text(clock_of(frames));
    canvas_begin(canvas);
    scene_draw(frames->scene, &frames->content);
    hud_draw(canvas, &(Hud){.level = recorded->level,
                            .world = world,
                            .time = time.chars,
                            .gaps = gaps,
                            .gap_count = gap_count,
                            .assisted = replay_assists(recorded->replay) != 0,
                            .high_contrast = frames->options->scene.high_contrast});
    notice_title(canvas, recorded->level,
                 (frames->moment - frames->level_start) / TICKS_PER_SECOND);
    if (frames->options->buttons) notice_buttons(canvas, world, 0);
    canvas_end(canvas);
}
