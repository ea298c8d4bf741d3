# cmake -DROOT=... -DRELEASE=2.0 -DOUTPUT=x.c -P official_levels.cmake
#
# Writes the table of store/official_levels.h: the campaign as it is now, and then each release
# in assets/released/, newest first. A text that several releases share is written once.
cmake_minimum_required(VERSION 3.20)
file(WRITE "${OUTPUT}" "#include \"store/official_levels.h\"\n")

# Sets `result` to the name of an array that holds the file.
function(add_text path result)
  file(SHA1 "${path}" sum)
  set(${result} TEXT_${sum} PARENT_SCOPE)
  get_property(written GLOBAL PROPERTY TEXT_${sum})
  if(NOT written)
    set_property(GLOBAL PROPERTY TEXT_${sum} TRUE)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    file(APPEND "${OUTPUT}" "static const char TEXT_${sum}[] = {${bytes}0};\n")
  endif()
endfunction()

# Adds a row to `releases`.
function(add_release release folder)
  set(info "\"\"")
  if(EXISTS "${folder}/pack.txt")
    add_text("${folder}/pack.txt" info)
  endif()
  file(GLOB_RECURSE names RELATIVE "${folder}" "${folder}/*.level")
  list(SORT names COMPARE NATURAL)
  foreach(name IN LISTS names)
    add_text("${folder}/${name}" text)
    string(REGEX REPLACE "\\.level$" "" id "${name}")
    string(APPEND levels "{\"${id}\", ${text}},\n")
  endforeach()
  set(releases "${releases}{\"${release}\", ${info}, (const OfficialLevel[]){\n${levels}{0}}},\n"
      PARENT_SCOPE)
endfunction()

add_release(${RELEASE} "${ROOT}/levels")
file(GLOB recorded RELATIVE "${ROOT}/assets/released" "${ROOT}/assets/released/[0-9]*")
list(SORT recorded COMPARE NATURAL ORDER DESCENDING)
foreach(release IN LISTS recorded)
  add_release(${release} "${ROOT}/assets/released/${release}")
endforeach()
file(APPEND "${OUTPUT}" "const Release RELEASES[] = {\n${releases}{0}};\n")
