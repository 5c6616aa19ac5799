# The .deb that CPack makes: what is installed, and the files that Debian asks of a package.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
# A package of a game holds no shared library, so the component `library` stays out.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} bankshot Unspecified /)
set(CPACK_PACKAGE_CONTACT "The Bankshot authors <bankshot@bankshot.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer arcade of tanks, snake and a platformer")
set(CPACK_PACKAGE_DESCRIPTION
"Drive a tank through a random maze and bounce shells off its walls, against
friends or bots. The server has the browser client built in, so that others
can join from a link with nothing to install.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_LIST_DIR}/postinst ${CMAKE_CURRENT_LIST_DIR}/prerm ${CMAKE_CURRENT_LIST_DIR}/postrm)

# dpkg-shlibdeps finds what is linked. These are loaded while the program runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libwebsockets-evlib-uv)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)

if(BANKSHOT_HEADLESS)
    set(CPACK_PACKAGE_NAME bankshot-headless)
    set(other_package bankshot)
    string(APPEND CPACK_PACKAGE_DESCRIPTION_SUMMARY " (no window)")
    string(APPEND CPACK_PACKAGE_DESCRIPTION "\n\nThis build is for servers, and opens no window.")
else()
    set(CPACK_PACKAGE_NAME bankshot)
    set(other_package bankshot-headless)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS
        ", fonts-inter, fonts-noto-cjk, fonts-noto-color-emoji")
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libgl1")
endif()
set(CPACK_DEBIAN_PACKAGE_CONFLICTS ${other_package})
set(CPACK_DEBIAN_PACKAGE_REPLACES ${other_package})

# These go into the package, and into no other installation.
set(extras ${CMAKE_CURRENT_BINARY_DIR}/debian)
set(extra_docs ${extras}/share/doc/${CPACK_PACKAGE_NAME})
set(readable FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${extra_docs}/copyright COPYONLY ${readable})
configure_file(debian/changelog.in ${extra_docs}/changelog @ONLY ${readable})
configure_file(debian/lintian-overrides ${extras}/share/lintian/overrides/${CPACK_PACKAGE_NAME}
    COPYONLY ${readable})
execute_process(COMMAND ${GZIP} -9 -n -f ${extra_docs}/changelog COMMAND_ERROR_IS_FATAL ANY)
set(CPACK_INSTALLED_DIRECTORIES ${extras} usr)

include(CPack)
