# embed_files(TARGET NAME file...)
#
# Gives a target a file to include, NAME.inc in lower case, that defines NAME as an array with a
# Span for each file. Changing one of the files configures the build again.
function(embed_files target name)
    set(arrays "")
    set(spans "")
    set(index 0)
    foreach(path ${ARGN})
        file(READ ${path} hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        string(APPEND arrays "static const uint8_t ${name}_${index}[] = {${bytes}};\n")
        string(APPEND spans "    {${name}_${index}, sizeof ${name}_${index}},\n")
        math(EXPR index "${index} + 1")
    endforeach()

    string(TOLOWER ${name} stem)
    set(folder ${PROJECT_BINARY_DIR}/embedded)
    file(CONFIGURE OUTPUT ${folder}/${stem}.inc
        CONTENT "${arrays}static const Span ${name}[] = {\n${spans}};\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    target_include_directories(${target} PRIVATE ${folder})
endfunction()
