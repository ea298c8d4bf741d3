snowstack_test(replay_files SOURCES test_files.c USES replay)
snowstack_test(timeline SOURCES test_timeline.c USES replay)
snowstack_test(rewrite SOURCES test_rewrite.c USES replay)
