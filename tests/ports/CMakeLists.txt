# The tests here are run by `./run ports`, not by CTest.
if(WIN32)
  add_executable(double_click double_click_windows.c)
endif()
