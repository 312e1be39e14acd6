# What an installation has besides the programs, and how CPack makes packages of it.
#
# The default component is what `cmake --install` and the .deb hold. The component "runtime" adds Qt, for the packages
# that cannot rely on the system to have it.

set(CPACK_PACKAGE_VENDOR "The Rookling developers")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_SOURCE_DIR}/PerPackage.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(qt_plugins "${QT6_INSTALL_PREFIX}")
cmake_path(APPEND qt_plugins "${QT6_INSTALL_PLUGINS}")
set(plugin_files "$<TARGET_FILE_NAME:rookling-print>" "$<TARGET_FILE_NAME:rookling-network>")
set(programs rookling rookling-cli)
set(voice_file "")
if(TARGET rookling-voice)
    list(APPEND programs rookling-voice)
    set(voice_file "$<TARGET_FILE_NAME:rookling-voice>")
endif()

file(GLOB ts_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/rookling_*.ts")
set(languages "${ts_files}")
list(TRANSFORM languages REPLACE "^.*/rookling_(.+)\\.ts$" "\\1")
list(REMOVE_ITEM languages en)

# install_runtime_script(FILE)
# Runs FILE while "runtime" is installed. Each @VARIABLE@ and generator expression in it is filled in first.
function(install_runtime_script file)
    file(READ "${file}" script)
    string(CONFIGURE "${script}" script @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    install(CODE "${script}" COMPONENT runtime EXCLUDE_FROM_ALL)
endfunction()

# Each system's file names `documents` and `translations_folder`, the places for the licences and for Qt's own texts.
if(WIN32)
    include(windows/Windows.cmake)
elseif(APPLE)
    include(macos/MacOS.cmake)
else()
    include(linux/Linux.cmake)
endif()

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${documents}" RENAME "${licence_name}")

find_path(ROOKLING_QT_TRANSLATIONS qtbase_de.qm HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}"
          DOC "The folder of Qt's own translations, for packages that carry Qt" NO_CMAKE_FIND_ROOT_PATH)
foreach(language IN LISTS languages)
    install(FILES "${ROOKLING_QT_TRANSLATIONS}/qtbase_${language}.qm" DESTINATION "${translations_folder}"
            COMPONENT runtime EXCLUDE_FROM_ALL)
endforeach()

find_path(ROOKLING_QT_LICENSES NAMES LGPL-3.0-only.txt LGPL-3
          HINTS "${QT6_INSTALL_PREFIX}/share/licenses/qt6-base" PATHS /usr/share/common-licenses
          DOC "A folder of licence texts such as qtbase/LICENSES, for packages that carry Qt" NO_CMAKE_FIND_ROOT_PATH)
find_path(ROOKLING_ANDIKA Andika-Regular.ttf PATHS /usr/share/fonts/truetype/andika
          DOC "A folder with the Andika font, for packages that carry Qt" NO_CMAKE_FIND_ROOT_PATH)
install_runtime_script(Extras.cmake.in)
configure_file(third-party.txt.in third-party.txt @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/third-party.txt" DESTINATION "${documents}" COMPONENT runtime EXCLUDE_FROM_ALL)

if(APPLE AND ROOKLING_BUNDLE)
    install_runtime_script(macos/Deploy.cmake.in) # Last, because it signs the finished bundle.
endif()

include(CPack)
