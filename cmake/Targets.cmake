# What every Rookling target has in common.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(ROOKLING_QUICK)
    find_program(ROOKLING_CCACHE ccache)
    if(ROOKLING_CCACHE)
        # Without these two settings, ccache passes over every source that uses a precompiled header.
        set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${ROOKLING_CCACHE}")
    endif()
    include(CheckLinkerFlag)
    foreach(linker IN ITEMS mold lld)
        check_linker_flag(CXX -fuse-ld=${linker} ROOKLING_HAS_${linker})
        if(ROOKLING_HAS_${linker} AND NOT MSVC)
            add_link_options(-fuse-ld=${linker})
            break()
        endif()
    endforeach()
endif()

# rookling_target(TARGET FOLDER...)
# Gives TARGET the project's compiler settings and the sources in each FOLDER. In a unity build a folder is one
# translation unit, so that Qt's headers are compiled and linted once for it. File-local names must therefore
# differ within a folder.
function(rookling_target target)
    foreach(folder IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE OUTPUT_VARIABLE path)
        file(GLOB sources CONFIGURE_DEPENDS "${path}/*.cpp" "${path}/*.h")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP "${group}")
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP
                                               COMPILE_WARNING_AS_ERROR ${ROOKLING_WARNINGS_AS_ERRORS})
    target_compile_features(${target} PUBLIC cxx_std_20)

    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /permissive- /bigobj /constexpr:steps20000000)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                                 -Wno-missing-field-initializers -Wnon-virtual-dtor
                                                 $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fconstexpr-steps=20000000>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 warns wrongly about "text" + std::string when it optimises.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    if(ROOKLING_SANITIZE)
        target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
        target_link_options(${target} PUBLIC -fsanitize=address,undefined)
    endif()
endfunction()

# rookling_qt_target(TARGET FOLDER...)
# The same for a target that uses Qt.
function(rookling_qt_target target)
    rookling_target(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_compile_definitions(${target} PRIVATE ROOKLING_VERSION="${PROJECT_VERSION}"
                                                 QT_DISABLE_DEPRECATED_BEFORE=0x060400)
endfunction()

# rookling_precompile(TARGET HEADER...)
# Speeds up rebuilds. CI does without, and so proves that nothing relies on it.
function(rookling_precompile target)
    if(ROOKLING_QUICK)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()
