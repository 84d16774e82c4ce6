# embed_text(TARGET FILE...) compiles text files into a target, so that nothing is looked up at run time.
# A source includes "embedded/NAME.inc" to get the file NAME as a string literal.
function(embed_text target)
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME name)
    file(READ ${path} text)
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc
         CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
