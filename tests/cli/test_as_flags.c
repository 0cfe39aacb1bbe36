/* The library's names for settings, as the command shows them. */
#include "as_flags.h"
#include "support/test.h"

static void settings_become_flags_and_other_text_stays(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"give `from` and `to`", "give --from and --to"},
        {"`header='yes'` or `legend='*=wall'`.", "--header yes or --legend '*=wall'."},
        {"`layer='Bob's $HOME'`", "--layer 'Bob'\\''s $HOME'"},
        {"`layer=''`", "--layer ''"},
        {"the symbol '`' and `rm` and `pixels", "the symbol '`' and `rm` and `pixels"},
        {"`layer='cut short", "`layer='cut short"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        assert_string_equal(as_flags(pairs[i][0]).text, pairs[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_become_flags_and_other_text_stays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
