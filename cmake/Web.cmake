# The target "web" leaves the browser client in the build folder's web/, ready for any static host.
# WEB_FILES lists what is there.
include(ExternalProject)

set(web_folder ${PROJECT_BINARY_DIR}/web)
set(wasm_folder ${PROJECT_BINARY_DIR}/wasm)

# A build has one compiler, so the WebAssembly is a build of its own inside this one.
ExternalProject_Add(wasm_client
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    BINARY_DIR ${wasm_folder}
    PREFIX ${wasm_folder}/steps
    CMAKE_ARGS --log-level=WARNING --toolchain ${PROJECT_SOURCE_DIR}/cmake/Wasm32.cmake
        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG"
        -DBANKSHOT_STRICT=${BANKSHOT_STRICT} -DBANKSHOT_TESTS=${BANKSHOT_TESTS}
        -DBANKSHOT_SMALL_WASM=$<OR:$<CONFIG:Release>,$<BOOL:${BANKSHOT_SMALL_WASM}>>
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${wasm_folder}/bankshot.wasm
    INSTALL_COMMAND ""
    EXCLUDE_FROM_ALL ON
    LOG_CONFIGURE ON
    LOG_BUILD ON
    LOG_OUTPUT_ON_FAILURE ON
)

set(BANKSHOT_WASM "" CACHE FILEPATH "Another build's bankshot.wasm, to serve without building one")
set(wasm_file ${wasm_folder}/bankshot.wasm)
if(BANKSHOT_WASM)
    set(wasm_file ${BANKSHOT_WASM})
endif()

find_program(ESBUILD esbuild REQUIRED)
find_file(TWEETNACL nacl-fast.min.js PATHS /usr/share/nodejs/tweetnacl REQUIRED)

# Each of the site's files is made from the source of the same name. The page's other modules are
# bundled into the scripts that import them.
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/platform/web/page/*)
set(web_sources ${page_files})
list(FILTER web_sources EXCLUDE REGEX "\\.js$")
set(scripts ${page_files})
list(FILTER scripts INCLUDE REGEX "/(main|outdated|service-worker)\\.js$")
list(APPEND web_sources ${scripts} ${TWEETNACL} ${wasm_file} ${CATALOG_FILES})

list(TRANSFORM web_sources REPLACE "^.*/" ${web_folder}/ OUTPUT_VARIABLE WEB_FILES)
list(APPEND WEB_FILES ${web_folder}/site.json)

add_custom_command(OUTPUT ${WEB_FILES}
    COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESBUILD} -DPYTHON=${PYTHON} -DFOLDER=${web_folder}
        -DEARLY_TEXTS=${CATALOG_FOLDER}/early-texts.js
        "-DSOURCES=${web_sources}" -P ${CMAKE_CURRENT_LIST_DIR}/MakeSite.cmake
    DEPENDS ${web_sources} ${page_files} ${CMAKE_CURRENT_LIST_DIR}/MakeSite.cmake
    COMMENT "Gathering the browser client"
    VERBATIM
)
add_custom_target(web ALL DEPENDS ${WEB_FILES})
add_dependencies(web catalogs)
if(NOT BANKSHOT_WASM)
    add_dependencies(web wasm_client)
endif()
