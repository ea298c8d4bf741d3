snowstack_module(play
  SOURCES attempt.c last_replay.c logging.c notices.c practice.c presenter.c race.c recording.c
          rewinder.c run_timer.c session.c stepper.c survey.c transport.c
          livesplit/client.c livesplit/course.c livesplit/link.c livesplit/steering.c
  PUBLIC attempt.h last_replay.h livesplit.h notices.h practice.h presenter.h race.h recording.h
         rewinder.h run_timer.h session.h stepper.h survey.h transport.h
  USES ui
  PRIVATE_USES PkgConfig::sdl_net)
set_source_files_properties(logging.c PROPERTIES
  COMPILE_DEFINITIONS SNOWSTACK_VERSION="${PROJECT_VERSION}")
