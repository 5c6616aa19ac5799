# The tour of every screen, which checks its texts and can save its pictures.
file(GLOB sources CONFIGURE_DEPENDS *.[ch])
add_test_program(tour ${sources})
target_link_libraries(tour PRIVATE PkgConfig::PANGO)
set_target_properties(tour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# It is made from the source, so that a new text needs no step of its own.
file(GLOB_RECURSE messages CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/*.[ch] ${PROJECT_SOURCE_DIR}/assets/*.map)
add_custom_command(OUTPUT ${CATALOG_FOLDER}/pseudo.catalog
    COMMAND ${PYTHON} -B ${PROJECT_SOURCE_DIR}/scripts/messages/pseudo.py
        ${CATALOG_FOLDER}/pseudo.catalog
    DEPENDS catalogs ${messages}
    VERBATIM)
add_custom_target(pseudo_language DEPENDS ${CATALOG_FOLDER}/pseudo.catalog)
add_dependencies(tour pseudo_language)

# Each form, in each language and at the largest text. The tests of app/ take these screens through
# the sanitizers, and the fonts and the words are the same in every build.
if(NOT BANKSHOT_SANITIZERS)
    list(TRANSFORM CATALOG_FILES REPLACE "^.*/(.*)\\.catalog$" "\\1" OUTPUT_VARIABLE languages)
    foreach(size wide narrow short)
        foreach(language en pseudo ${languages})
            add_test(NAME tour/${size}/${language}
                COMMAND ${NICE} $<TARGET_FILE:tour> --size ${size} --language ${language})
        endforeach()
        add_test(NAME tour/${size}/large_text
            COMMAND ${NICE} $<TARGET_FILE:tour> --size ${size} --text-size 140 --high-contrast)
    endforeach()
    get_directory_property(tours TESTS)
    set_tests_properties(${tours} PROPERTIES PROCESSORS 3 COST 2)
endif()
