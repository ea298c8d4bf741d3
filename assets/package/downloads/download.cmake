# What every download holds, laid out as the game looks for it beside its executable. The target's
# own package.cmake adds the rest, and makes the CMake target `download`.
set(licences "${PROJECT_BINARY_DIR}/licences")
file(REMOVE_RECURSE "${licences}")

# add_licence(NAME FILE)
function(add_licence name file)
  configure_file("${file}" "${licences}/${name}.txt" COPYONLY)
endfunction()

add_licence(snowstack "${PROJECT_SOURCE_DIR}/LICENSE")
add_licence(music "${PROJECT_SOURCE_DIR}/assets/music/README.md")
add_licence(quicksand /usr/share/doc/fonts-quicksand/copyright)
add_licence(dejavu /usr/share/doc/fonts-dejavu-core/copyright)
foreach(library IN LISTS CMAKE_PREFIX_PATH)
  file(GLOB texts "${library}/licences/*")
  file(COPY ${texts} DESTINATION "${licences}")
endforeach()

install_game_data(.)
install(DIRECTORY "${licences}" DESTINATION .)
install(FILES ${SNOWSTACK_FONTS} DESTINATION fonts)

# add_archive(GENERATOR PROGRAM...) makes `download` an archive of all that, the programs, the
# manual and the editors' files, in one folder.
macro(add_archive generator)
  install(TARGETS ${ARGN} DESTINATION .)
  install(DIRECTORY docs DESTINATION . PATTERN *.gif EXCLUDE PATTERN *.py EXCLUDE)
  install(DIRECTORY assets/editors DESTINATION . PATTERN node_modules EXCLUDE)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/README.txt" README.txt @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/README.txt" DESTINATION .)
  set(CPACK_GENERATOR ${generator})
  set(CPACK_SYSTEM_NAME ${SNOWSTACK_DOWNLOAD}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_OUTPUT_FILE_PREFIX "${SNOWSTACK_PACKAGES}")
  set(CPACK_STRIP_FILES ON)
  include(CPack)
  add_custom_target(download COMMAND "${CMAKE_CPACK_COMMAND}" DEPENDS ${ARGN} USES_TERMINAL)
endmacro()

include("${CMAKE_CURRENT_LIST_DIR}/${SNOWSTACK_DOWNLOAD}/package.cmake")
