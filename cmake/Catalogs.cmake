# Compiles po/CODE.po to catalogs/CODE.catalog in the build folder. CATALOG_FILES lists those, and
# the target "catalogs" also makes catalogs.inc, which embeds them.
find_program(PYTHON python3 REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)

set(CATALOG_FOLDER ${PROJECT_BINARY_DIR}/catalogs CACHE INTERNAL "")
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
file(GLOB catalog_tools CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scripts/messages/*.py)
list(TRANSFORM translations REPLACE "^.*/(.*)\\.po$" "${CATALOG_FOLDER}/\\1.catalog"
    OUTPUT_VARIABLE files)
set(CATALOG_FILES ${files} CACHE INTERNAL "")

add_custom_command(OUTPUT ${CATALOG_FILES} ${CATALOG_FOLDER}/catalogs.inc
    COMMAND ${PYTHON} -B ${PROJECT_SOURCE_DIR}/scripts/messages/compile.py
        ${CATALOG_FOLDER} ${translations}
    DEPENDS ${translations} ${catalog_tools}
    COMMENT "Compiling the translations"
    VERBATIM)
add_custom_target(catalogs DEPENDS ${CATALOG_FILES} ${CATALOG_FOLDER}/catalogs.inc)
