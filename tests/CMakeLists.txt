add_library(rookling_test_support STATIC)
rookling_qt_target(rookling_test_support support)
target_include_directories(rookling_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(rookling_test_support PUBLIC Rookling::teaching Rookling::session Qt6::Test)
target_compile_definitions(rookling_test_support PUBLIC ROOKLING_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                        ROOKLING_CLI="$<TARGET_FILE:rookling-cli>")
# A search takes ten times as long under the sanitizers.
target_compile_definitions(rookling_test_support PUBLIC ROOKLING_PATIENCE=$<IF:$<BOOL:${ROOKLING_SANITIZE}>,90000,15000>)

# rookling_test_program(NAME FOLDER...)
# One program for all tests in the folders, which links once. CTest runs each *_test.cpp as a test of its own.
function(rookling_test_program name)
    add_executable(${name})
    rookling_qt_target(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE rookling_test_support)
    add_dependencies(${name} rookling-cli)
    foreach(folder IN LISTS ARGN)
        file(GLOB files CONFIGURE_DEPENDS "${folder}/*_test.cpp")
        foreach(file IN LISTS files)
            cmake_path(GET file STEM test)
            add_test(NAME ${test} COMMAND ${name} ${test})
            set_tests_properties(${test} PROPERTIES LABELS ${name} TIMEOUT 300)
        endforeach()
    endforeach()
endfunction()

rookling_test_program(engine_tests engine cli)
# The provers are too slow for 2,000 puzzles unoptimised.
set_source_files_properties(engine/prover.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${MSVC}>>>:-O2>)

if(ROOKLING_APP)
    rookling_test_program(storage_tests storage)
    target_link_libraries(storage_tests PRIVATE rookling_storage)

    file(GLOB app_folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" app/*)
    list(FILTER app_folders EXCLUDE REGEX "\\.")
    rookling_test_program(app_tests app ${app_folders})
    target_link_libraries(app_tests PRIVATE rookling_app)
    target_compile_definitions(app_tests PRIVATE ROOKLING_PROGRAM="$<TARGET_FILE:rookling>")
    add_dependencies(app_tests rookling)
    # Their time goes into the app and Qt, so optimising the tests themselves would only slow the build.
    target_compile_options(app_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # For focus_reports_test, which is skipped without these.
        target_include_directories(app_tests SYSTEM PRIVATE ${Qt6Gui_PRIVATE_INCLUDE_DIRS})
    endif()
    rookling_precompile(app_tests <QTest> <QtWidgets>)

    # The slow tests start first, so that no core waits at the end. ./run check leaves them out.
    set(slow_tests review_test own_puzzle_test puzzle_standards_test
                   speaker_test tour_test first_launch_test random_input_test printing_test activities_proof_test
                   little_games_proof_test journey_walk_test)

    foreach(scale IN ITEMS 1.5 2)
        add_test(NAME tour_at_scale_${scale} COMMAND app_tests tour_test everyPageFits:en)
        set_tests_properties(tour_at_scale_${scale} PROPERTIES LABELS app_tests ENVIRONMENT QT_SCALE_FACTOR=${scale})
        list(APPEND slow_tests tour_at_scale_${scale})
    endforeach()
    # Builds for Windows and macOS have no Andika. .ci/other-systems runs this, with ctest -C OtherSystems.
    add_test(NAME tour_without_andika CONFIGURATIONS OtherSystems COMMAND app_tests tour_test everyPageFits)
    set_tests_properties(tour_without_andika PROPERTIES LABELS app_tests COST 100
                         ENVIRONMENT "FONTCONFIG_FILE=${CMAKE_CURRENT_SOURCE_DIR}/app/without_andika.conf")
    set_tests_properties(${slow_tests} PROPERTIES COST 100)
    set_property(TEST ${slow_tests} APPEND PROPERTY LABELS slow)
endif()

find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME recordings_are_complete COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/tools/voice/lines.py")
endif()

add_test(NAME layering COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake")
