if(WIN32)
  set(installed_fonts text/installed_windows.c)
elseif(EMSCRIPTEN)
  set(installed_fonts text/installed_web.c)
else()
  find_path(FONTCONFIG_HEADERS fontconfig/fontconfig.h REQUIRED) # the library is loaded on demand
  set(installed_fonts text/installed_fontconfig.c)
endif()
snowstack_module(view
  SOURCES
    raster/blit.c raster/cache.c raster/collage.c raster/image.c raster/output.c raster/pen.c raster/svg.c
    text/characters.c text/font.c text/fonts.c ${installed_fonts} text/layout.c text/paragraph.c
    backdrop/ahead.c backdrop/aurora.c backdrop/bands.c backdrop/fair.c backdrop/range.c backdrop/sky.c
    backdrop/weather.c
    terrain/cave.c terrain/chunk.c terrain/ice.c terrain/ledge.c terrain/ramps.c terrain/rock.c
    terrain/rooms.c terrain/scenery.c terrain/snow.c terrain/soil.c terrain/stones.c terrain/terrain.c
    things/beam.c things/bridge.c things/brittle.c things/checkpoint.c things/crate.c
    things/crawler.c things/door.c things/drift.c things/fire.c things/igloo.c things/landmark.c things/lift.c
    things/planet.c things/plate.c things/pole.c things/present.c things/ramp.c things/seesaw.c
    things/sign.c things/swing.c things/things.c things/thorns.c things/water.c things/wind.c
    things/wiring.c things/wood.c
    balls/animation.c balls/draw.c balls/ghost.c balls/letter.c balls/outfit.c balls/shelter.c balls/spray.c
    balls/trail.c balls/way.c
    life/dweller.c life/haunt.c life/life.c life/groove.c
    backdrop.c camera.c canvas.c cheer.c country.c
    coverage.c forecast.c frame.c hud.c jump_arcs.c lookahead.c
    offscreen.c overlay.c particles.c rewind.c route.c scene.c speech.c sprite.c still.c tag.c text.c
    theme.c transition.c
  PUBLIC backdrop.h canvas.h colour.h country.h coverage.h hud.h motion.h offscreen.h outfit.h route.h
         scene.h speech.h sprite.h still.h text.h transition.h viewport.h
  USES base level sim PkgConfig::sdl
  PRIVATE_USES PkgConfig::sdl_image PkgConfig::harfbuzz PkgConfig::fribidi PkgConfig::utf8proc)
target_include_directories(view SYSTEM PRIVATE ${FONTCONFIG_HEADERS})
snowstack_embed(view SPARE_FONT "${FONT_PLAIN}")
