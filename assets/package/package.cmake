# What `cmake --install` installs, and the .deb and .tar.gz that CPack makes of it.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(made "${PROJECT_BINARY_DIR}/package-files")

# The program finds its data at ../share/snowstack, so an installed tree can be moved.
install(TARGETS snowstack DESTINATION bin)
install_game_data(share/snowstack)
install(DIRECTORY "${PROJECT_BINARY_DIR}/fonts" DESTINATION share/snowstack)
install(DIRECTORY docs/ DESTINATION share/doc/snowstack PATTERN *.gif EXCLUDE PATTERN *.py EXCLUDE)

install(FILES "${here}/snowstack.desktop" "${here}/snowstack-play.desktop"
              "${here}/snowstack-watch.desktop" DESTINATION share/applications)
install(FILES "${here}/snowstack.svg" DESTINATION share/icons/hicolor/scalable/apps)
install(FILES "${here}/snowstack.xml" DESTINATION share/mime/packages)
install(FILES "${here}/game.snowstack.Snowstack.metainfo.xml" DESTINATION share/metainfo)
install(FILES "${here}/snowstack.bash" DESTINATION share/bash-completion/completions
        RENAME snowstack)
install(DIRECTORY assets/editors/vim/ DESTINATION share/vim/vimfiles)
install(DIRECTORY assets/editors/vim/ DESTINATION share/nvim/site)
install(DIRECTORY assets/editors DESTINATION share/snowstack PATTERN node_modules EXCLUDE)

file(READ LICENSE licence)
file(READ assets/music/README.md music_credits)
set(font_credit "The program holds the font Quicksand Medium, copyright 2011 The Quicksand Project
Authors, under the SIL Open Font License 1.1: see /usr/share/doc/fonts-quicksand/copyright.")
file(CONFIGURE OUTPUT "${made}/copyright" CONTENT "${licence}\n${music_credits}\n${font_credit}\n"
     @ONLY)
install(FILES "${made}/copyright" DESTINATION share/doc/snowstack)

find_program(GZIP gzip)
function(install_compressed name destination)
  if(NOT GZIP)
    install(FILES "${here}/${name}" DESTINATION "${destination}")
    return()
  endif()
  execute_process(COMMAND "${GZIP}" -9nc "${here}/${name}" OUTPUT_FILE "${made}/${name}.gz")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${here}/${name}")
  install(FILES "${made}/${name}.gz" DESTINATION "${destination}")
endfunction()
install_compressed(snowstack.6 share/man/man6)
install_compressed(changelog share/doc/snowstack)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CONTACT "The Snowstack authors <maintainers@snowstack.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "snowball-stacking puzzle platformer")
set(CPACK_PACKAGE_DESCRIPTION
    "Rolling on snow makes a ball grow. Each ball that stops stays in the world,
as a step, a weight or a raft for the next one. Levels and replays are text
files, and a solver can prove that a level can be finished.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # "games" would need /usr/games, which is not on every PATH
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-quicksand, fonts-dejavu-core, libfontconfig1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
include(CPack)
