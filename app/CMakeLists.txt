find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools PrintSupport Network WebSockets)
set(resources "${PROJECT_SOURCE_DIR}/resources")

add_library(rookling_storage STATIC)
rookling_qt_target(rookling_storage disk family games learning homework post album)
target_include_directories(rookling_storage PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(rookling_storage PUBLIC Rookling::teaching Rookling::session)

add_library(rookling_link STATIC)
rookling_qt_target(rookling_link link)
target_link_libraries(rookling_link PUBLIC rookling_storage)

# All of the app but main(), so that tests drive the real widgets.
file(GLOB page_folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" pages/*)
list(FILTER page_folders EXCLUDE REGEX "\\.")
add_library(rookling_app STATIC)
rookling_qt_target(rookling_app language voice widgets board coach coach/words table book print pages ${page_folders} shell)
target_link_libraries(rookling_app PUBLIC rookling_link Qt6::Widgets Qt6::Svg)
rookling_precompile(rookling_app <QtWidgets>)

# Two sources ask the system itself. Its headers stay out of the others.
set_source_files_properties(shell/screen_reader_watch.cpp link/sockets/subnets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(APPLE)
    target_link_libraries(rookling_app PRIVATE objc)
elseif(NOT WIN32)
    find_package(Qt6DBus 6.4 REQUIRED HINTS "${Qt6_DIR}/..")
    target_link_libraries(rookling_app PUBLIC Qt6::DBus)
endif()

file(GLOB_RECURSE pictures CONFIGURE_DEPENDS "${resources}/*.svg")
qt_add_resources(rookling_app pictures BASE "${resources}" PREFIX / FILES ${pictures})
include(../translations/Translations.cmake)

add_executable(rookling main.cpp)
rookling_qt_target(rookling)
target_link_libraries(rookling PRIVATE rookling_app)
if(APPLE AND ROOKLING_BUNDLE)
    set_target_properties(rookling PROPERTIES MACOSX_BUNDLE ON OUTPUT_NAME Rookling)
endif()
install(TARGETS rookling RUNTIME DESTINATION "${program_folder}" BUNDLE DESTINATION .)

add_subdirectory(voice)
target_link_libraries(rookling_app PUBLIC rookling_voice_common)

# The print dialog and the sockets are plug-ins, which keeps Qt PrintSupport and Qt Network out of start-up.
cmake_path(ABSOLUTE_PATH program_folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE programs)
cmake_path(ABSOLUTE_PATH plugin_folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE plugins)
cmake_path(RELATIVE_PATH plugins BASE_DIRECTORY "${programs}")
foreach(loader IN ITEMS rookling_app rookling_link)
    target_compile_definitions(${loader} PRIVATE ROOKLING_PLUGIN_FOLDER="${plugins}")
endforeach()

# The recordings, and a package's font, lie outside the program. The build folder has the recordings at the same place.
cmake_path(ABSOLUTE_PATH share_folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE share)
cmake_path(RELATIVE_PATH share BASE_DIRECTORY "${programs}")
target_compile_definitions(rookling_app PRIVATE ROOKLING_SHARE_FOLDER="${share}")
add_custom_command(TARGET rookling POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E make_directory "$<TARGET_FILE_DIR:rookling>/${share}"
    COMMAND "${CMAKE_COMMAND}" -E $<IF:$<BOOL:${CMAKE_HOST_WIN32}>,copy_directory,create_symlink> "${resources}/voice"
            "$<TARGET_FILE_DIR:rookling>/${share}/voice")
install(DIRECTORY "${resources}/voice" DESTINATION "${share_folder}")

# rookling_plugin(NAME FOLDER LIBRARY...)
function(rookling_plugin name folder)
    add_library(${name} MODULE)
    rookling_qt_target(${name} ${folder})
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE ${ARGN})
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" PREFIX "")
    add_dependencies(rookling ${name})
    install(TARGETS ${name} LIBRARY DESTINATION "${plugin_folder}")
endfunction()

rookling_plugin(rookling-print print/dialog Qt6::PrintSupport)
rookling_plugin(rookling-network link/sockets Qt6::Network Qt6::WebSockets $<$<PLATFORM_ID:Windows>:iphlpapi>)
