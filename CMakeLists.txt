cmake_minimum_required(VERSION 3.22)
project(Rookling VERSION 0.1.0 DESCRIPTION "A first chess game for children and their families" LANGUAGES CXX)

option(ROOKLING_APP "Build the app as well as the engine and rookling-cli" ON)
option(ROOKLING_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ROOKLING_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(ROOKLING_PRECOMPILE "Precompile Qt's headers, for quick rebuilds" OFF)
option(ROOKLING_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(ROOKLING_FUZZ "Build the libFuzzer targets, with Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)

if(ROOKLING_FUZZ)
    # The fuzzer steers by the coverage of every library.
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent)
add_subdirectory(engine)

if(ROOKLING_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    add_subdirectory(app)
endif()

if(ROOKLING_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    enable_testing()
    add_subdirectory(tests)
endif()

if(ROOKLING_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

# Developers' programs, never installed. Each folder under tools/ and benchmarks/ that needs building describes itself.
if(PROJECT_IS_TOP_LEVEL)
    file(GLOB developer_programs CONFIGURE_DEPENDS tools/*/CMakeLists.txt benchmarks/*/CMakeLists.txt)
    foreach(program IN LISTS developer_programs)
        cmake_path(GET program PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endif()
