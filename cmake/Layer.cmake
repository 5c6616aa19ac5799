# add_layer(FOLDER [USES target...] [PRIVATE library...] [EXCEPT source...])
#
# Makes the sources under src/FOLDER a library, named like the folder with "_" for "/".
# src/ itself is on no include path. Each layer exports a folder that holds only a link to its own
# sources, so including a header from a layer that is not in USES fails to compile.
# main.c, and the sources in EXCEPT, are left for an executable to take.
function(add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 LAYER "" "" "USES;PRIVATE;EXCEPT")
    string(REPLACE "/" "_" target ${folder})
    set(sources_root ${PROJECT_SOURCE_DIR}/src/${folder})
    set(include_root ${PROJECT_BINARY_DIR}/layers/${target})

    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${include_root}/${parent})
    file(CREATE_LINK ${sources_root} ${include_root}/${folder} SYMBOLIC)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${sources_root}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    list(TRANSFORM LAYER_EXCEPT PREPEND ${sources_root}/)
    list(REMOVE_ITEM sources ${LAYER_EXCEPT})
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${include_root})
    target_link_libraries(${target} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_PRIVATE})
endfunction()
