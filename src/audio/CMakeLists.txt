snowstack_module(audio
  SOURCES audio.c bank.c device.c mixer.c tones.c
  USES base level sim
  PRIVATE_USES PkgConfig::sdl PkgConfig::sdl_mixer)
