snowstack_test(text SOURCES test_text.c USES base)
snowstack_test(document SOURCES test_document.c USES base)
snowstack_test(splice SOURCES test_splice.c USES base)
snowstack_test(os SOURCES test_os.c USES base)
snowstack_test(child SOURCES test_child.c USES base)
if(UNIX)
  snowstack_test(os_posix SOURCES test_os_posix.c USES base)
endif()

# A locale whose numbers have a decimal comma, which few machines have installed. localedef warns
# of the categories that are left out, so its exit status says nothing.
find_program(LOCALEDEF localedef)
if(LOCALEDEF)
  set(locales "${PROJECT_BINARY_DIR}/tests/locales")
  file(MAKE_DIRECTORY "${locales}")
  execute_process(COMMAND "${LOCALEDEF}" -c -i "${CMAKE_CURRENT_SOURCE_DIR}/comma.locale"
                  "${locales}/comma" OUTPUT_QUIET ERROR_QUIET)
  set_tests_properties(text PROPERTIES ENVIRONMENT "LOCPATH=${locales}")
endif()
