# embed_text(TARGET FOLDER) compiles a folder's text files into a target, so that nothing is looked up at run time.
# A source includes "embedded/NAME.inc" to get the file NAME as a string literal. The scripts in a folder PART below
# it are joined, in the order of their names, as PART.js.
function(embed_text target folder)
  file(GLOB entries CONFIGURE_DEPENDS ${folder}/*)
  foreach(entry IN LISTS entries)
    cmake_path(GET entry FILENAME name)
    set(paths ${entry})
    if(IS_DIRECTORY ${entry})
      file(GLOB paths CONFIGURE_DEPENDS ${entry}/*.js)
      string(APPEND name .js)
    endif()
    set(text "")
    foreach(path IN LISTS paths)
      file(READ ${path} part)
      string(APPEND text "${part}")
    endforeach()
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc
         CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
