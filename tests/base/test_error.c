#include "support/test.h"

#include <string.h>

#include "base/error.h"
#include "base/utf8.h"

static void messages_are_safe_for_a_terminal(void **state) {
    (void)state;
    wend_error error;
    wend_error_set_input(&error, "caf\xc3\xa9\x1b[2J", 7, "bad %s", "\xc2\x9b\xff\n\xe2\x96\x88");
    assert_string_equal(error.message, "caf\xc3\xa9?[2J:7: bad ????\xe2\x96\x88");
    assert_int_equal(error.line, 7);
}

static void a_long_name_leaves_room_for_the_cause(void **state) {
    (void)state;
    char name[3000] = {0};
    memset(name, 'a', sizeof name - 1);
    wend_error error;
    wend_error_set_input(&error, name, 0, "the cause");
    assert_non_null(strstr(error.message, "aaa: the cause"));
}

static void only_well_formed_characters_decode(void **state) {
    (void)state;
    for (uint32_t code = 0; code < 0x110100; code += 1 + code / 64) {
        char text[4];
        uint32_t decoded = 0;
        size_t size = wn_utf8_encode(code, text);
        bool valid = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
        assert_int_equal(wn_utf8_decode(text, size, &decoded), valid ? size : 0);
        assert_int_equal(decoded, valid ? code : 0);
        assert_int_equal(wn_utf8_decode(text, size - 1, &decoded), 0);
    }
    uint32_t code = 0;
    assert_int_equal(wn_utf8_decode("\xc0\x80", 2, &code), 0);
    assert_int_equal(wn_utf8_decode("\xe2\x41\x80", 3, &code), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_are_safe_for_a_terminal),
        cmocka_unit_test(a_long_name_leaves_room_for_the_cause),
        cmocka_unit_test(only_well_formed_characters_decode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
