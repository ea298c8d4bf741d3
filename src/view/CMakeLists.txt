snowstack_module(view
  SOURCES
    raster/blit.c raster/cache.c raster/fonts.c raster/image.c raster/output.c raster/pen.c raster/svg.c
    backdrop/aurora.c backdrop/bands.c backdrop/range.c backdrop/sky.c backdrop/weather.c
    terrain/cave.c terrain/chunk.c terrain/ice.c terrain/ledge.c terrain/ramps.c terrain/rock.c
    terrain/rooms.c terrain/scenery.c terrain/snow.c terrain/soil.c terrain/stones.c terrain/terrain.c
    things/beam.c things/bridge.c things/brittle.c things/checkpoint.c things/crate.c
    things/crawler.c things/door.c things/drift.c things/fire.c things/igloo.c things/lift.c
    things/planet.c things/plate.c things/pole.c things/present.c things/ramp.c things/seesaw.c
    things/sign.c things/swing.c things/things.c things/thorns.c things/water.c things/wind.c
    things/wood.c
    balls/animation.c balls/draw.c balls/ghost.c balls/shelter.c balls/spray.c balls/trail.c
    backdrop.c camera.c canvas.c forecast.c frame.c hud.c jump_arcs.c lines.c lookahead.c
    offscreen.c overlay.c particles.c rewind.c route.c scene.c sprite.c still.c text.c theme.c transition.c
  PUBLIC backdrop.h canvas.h colour.h hud.h offscreen.h route.h scene.h sprite.h still.h text.h
         transition.h
  USES base level sim PkgConfig::sdl
  PRIVATE_USES PkgConfig::sdl_image PkgConfig::sdl_ttf)
snowstack_embed(view SPARE_FONT "${FONT_PLAIN}")
