snowstack_module(replay
  SOURCES check.c file.c listing.c log_keys.c parse.c play_log.c playback.c
          remade.c replay.c rewrite.c run.c stamp.c timeline.c verify.c
  PUBLIC check.h file.h listing.h play_log.h playback.h replay.h rewrite.h run.h stamp.h timeline.h verify.h
  USES sim)
