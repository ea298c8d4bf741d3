# The tests here are run by `./run ports`, not by CTest.
if(WIN32)
  add_executable(double_click double_click_windows.c)
endif()

# What only the browser's build links is compiled here too, so that a change cannot break it unseen.
if(NOT SNOWSTACK_DOWNLOAD)
  file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*/*_web.c")
  add_library(web_sources OBJECT ${web_sources})
  target_link_libraries(web_sources PRIVATE app PkgConfig::sdl_mixer)
endif()
