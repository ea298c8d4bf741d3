snowstack_module(solve
  SOURCES archive.c candidates.c critic.c deeds.c follow.c guide.c heap.c lifts.c machines.c move.c
          perch.c polish.c prospects.c replan.c search.c situation.c solve.c speed.c table.c
          track.c turn.c
          improve/beam.c improve/improve.c improve/match.c improve/shortcut.c improve/tidy.c
          improve/trail.c improve/tries.c improve/wander.c improve/worker.c
  PUBLIC improve/improve.h critic.h deeds.h move.h polish.h solve.h table.h track.h
  USES replay PRIVATE_USES Threads::Threads)
