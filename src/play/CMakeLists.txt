snowstack_module(play
  SOURCES attempt.c inspector.c last_replay.c lineup.c livesplit/client.c livesplit/course.c
          livesplit/link.c livesplit/steering.c logging.c milestones.c notices.c practice.c
          presenter.c race.c recording.c rewinder.c rivals.c run_timer.c session.c session_draw.c
          stepper.c survey.c take_over.c transport.c way.c
  PUBLIC attempt.h inspector.h last_replay.h lineup.h livesplit.h milestones.h notices.h practice.h
         presenter.h race.h recording.h rewinder.h rivals.h run_timer.h session.h stepper.h survey.h
         take_over.h transport.h way.h
  USES ui
  PRIVATE_USES PkgConfig::sdl_net)
set_source_files_properties(logging.c PROPERTIES
  COMPILE_DEFINITIONS SNOWSTACK_VERSION="${PROJECT_VERSION}")
