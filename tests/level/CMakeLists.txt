snowstack_test(level_reading SOURCES test_reading.c USES level)
snowstack_test(level_messages SOURCES test_messages.c USES level)
snowstack_test(level_text SOURCES test_text.c USES level)
snowstack_test(level_language SOURCES test_language.c USES level)
