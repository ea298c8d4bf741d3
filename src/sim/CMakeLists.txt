include(chipmunk.cmake)

snowstack_module(sim
  SOURCES
    ball.c bowl.c carry.c collide.c contacts.c crush.c events.c gravity.c growth.c jump.c magnet.c move.c
    neighbours.c outline.c physics.c reference.c rest.c sense.c shelter.c sim.c stack.c supply.c terrain.c
    thing.c travel.c tuck.c world.c
    things/beam.c things/brittle.c things/checkpoint.c things/crawler.c things/door.c
    things/drift.c things/fire.c things/lift.c things/planet.c things/plate.c things/pole.c things/present.c
    things/things.c things/ramp.c things/thorns.c things/water.c things/wind.c
    slab.c machines/island.c machines/loads.c machines/motion.c machines/outlines.c
    machines/passengers.c machines/rig.c machines/solids.c machines/state.c machines/touches.c
    things/bridge.c things/crate.c things/seesaw.c things/swing.c
  PUBLIC machine.h part.h slab.h
         body.h buttons.h collide.h events.h shapes.h sim.h stack.h thing.h thing_state.h world.h
  USES level
  PRIVATE_USES chipmunk)

# GCC packs a Vec's halves into one register by way of memory, which stalls the collision loops.
target_compile_options(sim PRIVATE -fno-tree-slp-vectorize)
