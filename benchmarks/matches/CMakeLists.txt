add_executable(rookling-matches)
rookling_qt_target(rookling-matches .)
target_link_libraries(rookling-matches PRIVATE Rookling::session)
