#!/usr/bin/env python3
"""Breaks each rule of the simulation in turn, in a scratch copy, and expects its tests to fail.

Only the tests of single rules count: a pinned hash would catch any change at all.
"""
import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent.parent
TESTS = """moving tucking carrying jumping growing stacking hazards machines planets mends
           seesaws bridges swings crates machine_tables wiring""".split()

# A file in src/sim, a piece that it has exactly once, and what to put there instead.
BREAKS = [
    ("move.c", "- speed * size->drag", ""),
    ("move.c", "size->stop_drag", "size->drag / 2"),
    ("move.c", "tuning->ice_grip", "1"),
    ("move.c", "tuning->air_control", "1"),
    ("move.c", "speed * tuning->inert_drag * grip", "0"),
    ("move.c", "(tuning->gravity * slope +", "(0 * slope +"),
    ("move.c", "direction * control", "direction"),
    ("move.c", "blocked ? 0 :", ""),
    ("move.c", "|| (world->held & BUTTON_DOWN)", ""),
    ("move.c", "along), tuning->wind_footing * grip) * DT;\n    gravity",
     "along), 0) * DT;\n    gravity"),
    ("move.c", " - vec_dot(ball->carried, right)", ""),
    ("move.c", "&& notes->heading == 0", "&& false"),
    ("jump.c", "return lift + (", "return ("),
    ("carry.c", "if (base->floating) base->carried", "if (false) base->carried"),
    ("tuck.c", " / sqrt(stack_load(sim->world, index))", ""),
    ("tuck.c", "icy ? tuning->tuck_ice_drag : ", ""),
    ("tuck.c", "(tuning->dive_gravity - 1)", "0"),
    ("tuck.c", "fall * fall - ball->dive_debt", "fall * fall"),
    ("tuck.c", "> tuning->take_off_speed", "> 1e9"),
    ("tuck.c", "ball->tucked && still_coasts(ball)", "false"),
    ("bowl.c", "(1 + sim->tuning->bowl_bounce)", "1"),
    ("magnet.c", "drive == 0 || ball->tucked", "drive == 0"),
    ("things/ramp.c", "closing > RIDING * speed", "true"),
    ("things/ramp.c", "closing > RIDING * speed", "false"),
    ("things/drift.c", "stack_load(world, base) * ", ""),
    ("things/drift.c", "ball->body.velocity = velocity", "(void)0"),
    ("jump.c", "sim->pressed & BUTTON_JUMP", "sim->world->held & BUTTON_JUMP"),
    ("jump.c", "ticks_in(sim->tuning->jump_buffer)", "0"),
    ("jump.c", "ticks_in(sim->tuning->jump_grace)", "0"),
    ("jump.c", "stack_supported(sim->world, index)", "ball_grounded(ball)"),
    ("jump.c", "ball, rise) - rise", "ball, rise)"),
    ("jump.c", "sim->tuning->jump_cut", "1"),
    ("jump.c", "near_top ? sim->tuning->apex_gravity : 1", "1"),
    ("jump.c", "*body = nudged", "(void)0"),
    ("jump.c", "!has_active_behind(world, i)", "true"),
    ("jump.c", "sim->world->balls[row.balls[i]].buffer_ticks = 0", "(void)0"),
    ("jump.c", "ball->drop_ticks = DROP_TICKS", "(void)0"),
    ("sense.c", "wedged ? TOUCH_TERRAIN :", ""),
    ("magnet.c", "(mounted || climbing)", "climbing"),
    ("travel.c", "gravity_follow_ground(&nearby, body, vec_length(step))", "(void)0"),
    ("travel.c", "ball_end(sim, ball, EVENT_LOST)", "(void)0"),
    ("collide.c", "if (share >= first) continue", "continue"),
    ("collide.c", "underside >= solid->capsule.a.y - LEDGE_GIVE", "true"),
    ("gravity.c", "-limit", "-1000"),
    ("gravity.c", "if (descending &&", "if (false &&"),
    ("gravity.c", "body->orbiting ? chosen->normal : WORLD_UP", "WORLD_UP"),
    ("gravity.c", "ticks_in(tuning->planet_memory)", "60000"),
    ("growth.c", "|| ball->body.ground.surface != SURFACE_SNOW", ""),
    ("growth.c", "sim->tuning->landing_distance", "0"),
    ("growth.c", "ball->overgrown = true", ""),
    ("ball.c", "gain > 0 && !collide_fit", "false && !collide_fit"),
    ("ball.c", "if (gain > 0) return false;", ""),
    ("crush.c", "ball_make_inert(sim, ball)", "(void)0"),
    ("stack.c", "carried >", "carried >="),
    ("stack.c", "kind == STACK_FORWARD", "kind == STACK_BACK"),
    ("stack.c", "stack.depth == STACK_MAX_DEPTH", "stack.depth == STACK_MAX_DEPTH - 1"),
    ("magnet.c", "(BUTTON_JUMP | BUTTON_DOWN)", "BUTTON_DOWN"),
    ("magnet.c", "(BUTTON_JUMP | BUTTON_DOWN)", "BUTTON_JUMP"),
    ("magnet.c", "is_pushing(sim, index, ahead) &&", ""),
    ("magnet.c", "&& find_spot(sim, index, ahead, &unused)", ""),
    ("magnet.c", "needed > most", "false"),
    ("sim.c", "sim->pressed & BUTTON_FREEZE", "buttons & BUTTON_FREEZE"),
    ("supply.c", "world->balls_left--", "(void)0"),
    ("supply.c", "lifted = lift_over_balls", "lifted = true || lift_over_balls"),
    ("supply.c", "world->checkpoint != NO_THING", "false"),
    ("stack.c", ".size <= world", ".size < world"),
    ("things/present.c", "!may_take ||", "(may_take && false) ||"),
    ("things/checkpoint.c", "stack_active_head(world, ball) == NO_BALL ||", ""),
    ("things/thorns.c", "ball->pinned = true;", ""),
    ("things/fire.c", "if (ball->melt_ticks > 0) return;", ""),
    ("things/water.c", "ball_make_inert(sim, ball);", ""),
    ("things/water.c", "notes->drive * tuning->raft_speed", "0"),
    ("things/plate.c", "stack_load(world, i)", "ball->size"),
    ("things/door.c", "obstructed(sim, thing)) return", "false) return"),
    ("things/brittle.c", "state->load <", "state->load <="),
    ("things/lift.c", "contact->gap < -SQUEEZE_DEPTH", "false"),
    ("ball.c", ".gap < -CROWDING_DEPTH", ".gap < -100"),
    ("things/wind.c", "stack_load(sim->world, index)", "ball->size"),
    ("things/crawler.c", ">= sim->tuning->crawler_weight", "> sim->tuning->crawler_weight"),
    ("things/crawler.c", "ball_end(sim, ball, EVENT_BURST)", "(void)0"),
    ("things/crawler.c", "return barred", "return false"),
    ("things/crawler.c", "rules->hurts || rules->traps", "false && rules"),
    ("things/plate.c", "[i], wires[k]))\n", "[i], wires[0]))\n"),
    ("things/plate.c", "state->load == plate->weight", "state->load >= plate->weight"),
    ("things/plate.c", "(state->pressed && plate->latch)", "false"),
    ("things/plate.c", "return state->held_ticks > 0;", "return false;"),
    ("things/door.c", " && state.closing == 0", ""),
    ("things/lift.c", "state->since = sim->world->tick;", ""),
    ("things/things.c", "add_once(near, cell.second);", ""),
    ("things/present.c", "|| cell_rules(sim->level, cell)->traps", "|| cell.shape"),
    ("things/door.c", "(pressed ? 1 : -1)", "pressed"),
    ("collide.c", "!rules->is_on(&world->things[obstacle->thing])", "true"),
    ("supply.c", "(sim->world, &ball.body)) return step_aside(",
     "(sim->world, &ball.body)) return true || step_aside("),
    ("supply.c", "|| !clear_of_balls(sim->world, &ball.body)", ""),
    ("supply.c", "if (!stands) return false;", "(void)stands;"),
    ("supply.c", "overdue < PASSING_TICKS &&", "false &&"),
    ("supply.c", "< PASSING_TICKS && crawler_passing", "< 60000 && crawler_passing"),
    ("shelter.c", "fabs(out.x) > SHELTER_ASIDE", "false"),
    ("shelter.c", "fabs(out.y) > SHELTER_BELOW", "false"),
    ("shelter.c", "world->held ||", "true ||"),
    ("shelter.c", "world->balls_left += unplayed", "(void)0"),
    ("shelter.c", "world->wait = WAIT_FOR_PLAYER;", ""),
    ("things/fire.c", "if (shelter_spares(sim, ball)) return;", ""),
    ("things/crawler.c", "&& !shelter_spares(sim, ball)", ""),
    ("things/crawler.c", "state->crawler.flattened ? NULL :", ""),
    ("things/crawler.c", "if (body->air_ticks > 0) return true;", ""),
    ("things/crawler.c", "body->ground.thing = nearest->thing", "(void)0"),
    ("things/crawler.c", "->form == FORM_CELLS", "->form == FORM_CAPSULE"),
    ("things/water.c", "plunge(sim, index, share);", ""),
    ("things/water.c", "limit_speed(body->velocity, PLUNGE_SPEED)", "body->velocity"),
    ("things/water.c", "index = sim->notes[index].rider", "index = NO_BALL"),
    ("things/water.c", "body->ground.solid && notes->drive", "false && notes->drive"),
    ("stack.c", "world->balls[head].active ? head : NO_BALL", "head"),
    ("move.c", "on_machine(sim, body) ? 0 :", "on_machine(sim, body) && false ? 0 :"),
    ("machines/passengers.c", "mass += sim->world->balls[riders[i]].size", "(void)0"),
    ("machines/passengers.c", "if (grips(sim, index)) load_grip", "if (false) load_grip"),
    ("machines/passengers.c", "parting <= LEAVING_SPEED", "parting <= 99 * LEAVING_SPEED"),
    ("machines/passengers.c", "vec_sub(body->velocity, passenger->decided)", "vec(0, 0)"),
    ("machines/touches.c", ">= unhindered) continue", ">= 0 * unhindered) continue"),
    ("machines/rig.c", "contact->jnAcc += pressing;", ""),
    ("machines/motion.c", "wake_balls_in(sim, reach);", "(void)wake_balls_in;"),
    ("machines/motion.c", "notes->crushed ||", ""),
    ("machines/motion.c", "sim->machinery->has_lifts", "false"),
    ("machines/outlines.c", "SPEED_UP * island->fastest", "0 * SPEED_UP"),
    ("machines/outlines.c", "is_low_step(sim, thing,", "is_low_step(sim, NO_THING,"),
    ("machines/outlines.c", "friction * sim->tuning->ice_grip", "friction"),
    ("machines/loads.c", " + stacks_load_on(sim->world, crate->thing)", ""),
    ("machines/solids.c", "return depth <= SQUEEZE_DEPTH", "return depth <= 99 * SQUEEZE_DEPTH"),
    ("things/seesaw.c", "sim->tuning->seesaw_bounce", "0"),
    ("things/seesaw.c", "sim->tuning->seesaw_spring", "0"),
    ("things/bridge.c", "sim->tuning->bridge_stiffness", "0.8"),
    ("things/swing.c", "sim->tuning->swing_pump", "0"),
    ("things/swing.c", "< sim->tuning->swing_rise", "< 9"),
    ("things/swing.c", "|| sim->world->held & BUTTON_DOWN", ""),
    ("things/swing.c", "+ notes->load +", "+"),
    ("things/crate.c", "sim->tuning->crate_buoyancy", "1"),
    ("things/crate.c", "shove(sim, row.balls[i], way)", "(void)0"),
    ("things/crate.c", "contact->normal, excess)", "contact->normal, 0 * excess)"),
    ("things/crate.c", "weather.wind, DT", "weather.wind, 0"),
    ("things/plate.c", "crates_load_on_cells(sim, thing, 0)", "0"),
    ("things/brittle.c", "crates_load_on_cells(sim, thing, 1)", "0"),
    ("things/door.c", "machines_cover(sim, thing)", "false"),
    ("supply.c", "NULL) > BALL_TOUCH_GAP", "NULL) > 99"),
]


def passes(build):
    targets = [f"test_sim_{name}" for name in TESTS]
    subprocess.run(["ninja", "-C", build, *targets], check=True, stdout=subprocess.DEVNULL)
    try:
        return all(subprocess.run([build / "tests/bin" / target], capture_output=True,
                                  timeout=20).returncode == 0 for target in targets)
    except subprocess.TimeoutExpired:
        return False


def count_stale(breaks):
    """A piece that is gone breaks nothing, and one that is there twice may break the wrong rule."""
    stale = 0
    for name, piece, _ in breaks:
        path = TOP / "src/sim" / name
        count = path.read_text().count(piece) if path.exists() else 0
        if count != 1:
            print(f"{name} has {piece!r} {count} times, not once")
            stale += 1
    return stale


def count_missed(breaks):
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch, "tree")
        shutil.copytree(TOP, tree, ignore=shutil.ignore_patterns("build*", ".git"))
        build = tree / "build"
        subprocess.run(["cmake", "-S", tree, "-B", build, "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None"],
                       check=True, stdout=subprocess.DEVNULL)
        assert passes(build), "the tests fail with nothing broken"
        missed = 0
        for name, piece, instead in breaks:
            path = tree / "src/sim" / name
            source = path.read_text()
            path.write_text(source.replace(piece, instead))
            if passes(build):
                print(f"no test fails without {piece!r} in {name}", flush=True)
                missed += 1
            path.write_text(source)
    return missed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="only check that each piece is in its file, once; builds nothing")
    parser.add_argument("files", nargs="*", help="break only these, such as things/door.c")
    arguments = parser.parse_args()
    for name in set(arguments.files) - {name for name, _, _ in BREAKS}:
        parser.error(f"there is no break for {name}")
    breaks = [row for row in BREAKS if not arguments.files or row[0] in arguments.files]
    if count_stale(breaks):
        return True
    if arguments.check:
        return False
    missed = count_missed(breaks)
    print(f"{len(breaks) - missed} of {len(breaks)} breaks were caught")
    return missed > 0


if __name__ == "__main__":
    sys.exit(main())
