add_executable(both_problems both_problems.c)
target_link_libraries(both_problems PRIVATE wend::wend)

add_test(NAME examples/both_problems COMMAND both_problems)
set_tests_properties(examples/both_problems PROPERTIES
  PASS_REGULAR_EXPRESSION "^shortest: 4 moves: 0,0 0,1 0,2 0,3 0,4\nexact: no route: [^\n]+\nexact: 12 moves: [0-9, ]+\n$")
