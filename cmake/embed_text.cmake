# embed_text(TARGET FOLDER) compiles a folder's text files into a target, so that nothing is looked up at run time.
# A source includes "embedded/NAME.inc" to get the file NAME as a string literal. Where a folder PART below it has a
# start.js, that and the modules which it imports are bundled as PART.js.
find_program(ESBUILD esbuild REQUIRED)

function(embed_text target folder)
  set(shared_modules ${PROJECT_SOURCE_DIR}/core/pictures/page)
  file(GLOB entries CONFIGURE_DEPENDS ${folder}/*)
  foreach(entry IN LISTS entries)
    cmake_path(GET entry FILENAME name)
    if(NOT IS_DIRECTORY ${entry})
      file(READ ${entry} text)
    elseif(EXISTS ${entry}/start.js)
      string(APPEND name .js)
      execute_process(COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${shared_modules}
                              ${ESBUILD} start.js --bundle --format=esm --charset=utf8 --log-level=warning
                      WORKING_DIRECTORY ${entry} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    else()
      continue()
    endif()
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc
         CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  endforeach()
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${folder}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
