snowstack_module(audio
  SOURCES audio.c bank.c mixer.c soundtrack.c speaker${WEB}.c tones.c
  PUBLIC audio.h soundtrack.h
  USES base level sim
  PRIVATE_USES PkgConfig::sdl PkgConfig::sdl_mixer)
