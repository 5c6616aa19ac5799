# libbankshot: the batch layer and all that it uses, as a shared library that exports only what is
# in batch/bankshot.h.
include(GNUInstallDirs)

linked_targets(library_layers batch)
list(FILTER library_layers EXCLUDE REGEX "_headers$|::")
set_target_properties(${library_layers} PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(libbankshot SHARED $<TARGET_OBJECTS:batch>)
target_link_libraries(libbankshot PRIVATE batch)
set_target_properties(libbankshot PROPERTIES
    OUTPUT_NAME bankshot SOVERSION 0 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The paths are relative to the file, so that it holds under any prefix.
set(pkgconfig_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pkgconfig_to_prefix /${pkgconfig_folder} /)
configure_file(${PROJECT_SOURCE_DIR}/packaging/bankshot.pc.in ${PROJECT_BINARY_DIR}/bankshot.pc @ONLY)

install(TARGETS libbankshot LIBRARY COMPONENT library)
install(FILES ${PROJECT_SOURCE_DIR}/src/batch/bankshot.h TYPE INCLUDE COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/bankshot.pc DESTINATION ${pkgconfig_folder} COMPONENT library)

# pip builds through scikit-build-core. A wheel holds no links, so there the file has a plain name.
if(SKBUILD)
    set_property(TARGET libbankshot PROPERTY SOVERSION)
    set_target_properties(libbankshot PROPERTIES SUFFIX .so)
    install(TARGETS libbankshot LIBRARY DESTINATION bankshot COMPONENT python)
endif()
