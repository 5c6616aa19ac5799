# Sets `definition` to C that defines an array of a file's bytes, and `span` to a Span of them.
# A string compiles many times faster than a list of numbers.
function(array_of_file definition span name path)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    set(${definition} "__extension__ static const uint8_t ${name}[] = \"${bytes}\";\n" PARENT_SCOPE)
    set(${span} "{${name}, sizeof ${name} - 1}" PARENT_SCOPE)
endfunction()

# embed_files(TARGET NAME file...)
#
# Gives a target a file to include, NAME.inc in lower case, that defines NAME as an array with a
# Span for each file. Changing one of the files configures the build again.
function(embed_files target name)
    set(arrays "")
    set(spans "")
    set(index 0)
    foreach(path ${ARGN})
        array_of_file(array span ${name}_${index} ${path})
        string(APPEND arrays "${array}")
        string(APPEND spans "    ${span},\n")
        math(EXPR index "${index} + 1")
    endforeach()

    string(TOLOWER ${name} stem)
    set(folder ${PROJECT_BINARY_DIR}/embedded)
    file(CONFIGURE OUTPUT ${folder}/${stem}.inc
        CONTENT "${arrays}static const Span ${name}[] = {\n${spans}};\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    target_include_directories(${target} PRIVATE ${folder})
endfunction()

# Sets `result` to the path of a copy of a file, with its lines that begin with # left empty.
function(copy_without_comments result path)
    file(READ ${path} text)
    string(REGEX REPLACE "\n#[^\n]*" "\n" text "${text}")
    cmake_path(GET path FILENAME name)
    set(copy ${PROJECT_BINARY_DIR}/embedded/${name})
    file(CONFIGURE OUTPUT ${copy} CONTENT "${text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    set(${result} ${copy} PARENT_SCOPE)
endfunction()

# embed_site(TARGET MAKER file...)
#
# Gives a target site_files.inc, which defines SITE_FILES as an array with a SiteFile for each
# file (see server/io/site.h). It is made during the build, after the target MAKER has made them.
function(embed_site target maker)
    set(folder ${PROJECT_BINARY_DIR}/embedded)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PackSite.cmake)
    add_custom_command(OUTPUT ${folder}/site_files.inc
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${folder}/site_files.inc "-DFILES=${ARGN}" -P ${script}
        DEPENDS ${maker} ${ARGN} ${script} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Packing the browser client"
        VERBATIM)
    target_sources(${target} PRIVATE ${folder}/site_files.inc)
    target_include_directories(${target} PRIVATE ${folder})
endfunction()
