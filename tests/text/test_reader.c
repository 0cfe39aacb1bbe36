/* The reader's interface: options, located cells, memory, and sources that fail. */
#include <string.h>

#include "support/faults.h"
#include "support/reading.h"

static const char *const samples[] = {
    "2 3 4\nS~#\n#AD\n1 2\n0 1\n0 0 0\n",
    "Title\nS,,#,\n#,A,D\n",
    "sep=;\n\"0,0\";1.0e+00\nTrue;0\n",
    "grid = np.array([[0, '~'], # top\n (1, 'A')], dtype=int)\nk = 1",
    "['S ~', \"#AD\"]",
    "# ### \n#   #\n\n### #\n",
    "+---+---+\n| S   A |\n+---+   +\n",
    "  ####\n###S ##\n#A~  D#\n#######\n",
    "# # # #\n# S A #\n# # # #\n",
    "a = [[1, 1, 1]]\nstart = (0, 0)\nmaze = [[0, 0, 1]]\nend = (0, 1)\n",
    "type octile\nheight 2\nwidth 2\nmap\n.T\n@A\n"};

static wend_status read_all(wend_reader *reader, wend_error *error) {
    wend_status status = WEND_OK;
    for (wend_map *map = NULL; (status = wend_reader_next(reader, &map, error)) == WEND_OK && map;)
        wend_map_destroy(map);
    wend_reader_destroy(reader);
    return status;
}

static void bad_options_are_refused_and_not_kept(void **state) {
    (void)state;
    static const char *const bad[][2] = {
        {"colour", "red"},        {"format", "doc"},    {"open", ""},
        {"wall", "#\n"},          {"solid", "\xff"},    {"cost", "~=nan"},
        {"cost", "~=1e999"},      {"cost", "~=-1"},     {"cost", "~"},
        {"cost", "ab=2"},         {"cost", "~=1,000"},  {"cost", "~=wall"},
        {"locate", "AB"},         {"unknown", "maybe"}, {"clearance", "-1"},
        {"clearance", "m"},       {"clearance", "1x"},  {"clearance", "nan"},
        {"pixels", "please"},     {"property", ""},     {"legend", "1"},
        {"legend", "ab=wall"},    {"legend", "1=-0.5"}, {"legend", "9..1=wall"},
        {"legend", "#ff00=wall"}, {"legend", "1=lava"}, {"header", "maybe"},
        {"empty-lines", "no"}};
    wend_read_options *options = read_options_of("clearance=0.3m|format=csv");
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        wend_error error;
        assert_int_equal(wend_read_options_set(options, bad[i][0], bad[i][1], &error),
                         WEND_ERROR_ARGUMENT);
        assert_non_null(strstr(error.message, bad[i][0]));
    }
    const char *name = NULL;
    const char *value = NULL;
    assert_true(wend_read_options_get(options, 1, &name, &value));
    assert_string_equal(name, "format");
    assert_string_equal(value, "csv");
    assert_false(wend_read_options_get(options, 2, &name, &value));
    wend_read_options_destroy(options);
    assert_reads("clearance=1", "0001", "..##");
    assert_int_equal(read_text("format=png", "0").status, WEND_ERROR_UNSUPPORTED);
}

static void characters_are_located(void **state) {
    (void)state;
    const char text[] = "2 3\n. A  #\nb . a\n1 2\n\xc3\xa9.\n";
    wend_read_options *options = read_options_of("locate=A|locate=B|locate=#|locate=\xc3\xa9");
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    size_t count = 0;
    assert_ok(wend_reader_from_memory(NULL, "in", text, strlen(text), options, &reader, NULL));
    assert_ok(wend_reader_next(reader, &map, NULL));
    assert_int_equal(wend_map_count(map, WEND_OPEN), 5);
    assert_int_equal(wend_reader_locate(reader, "A", &count)->col, 1);
    assert_int_equal(count, 1); /* 'a' stands in only where there is no 'A' */
    assert_int_equal(wend_reader_locate(reader, "B", &count)->row, 1);
    assert_int_equal(wend_reader_locate(reader, "#", &count)->col, 2);
    assert_null(wend_reader_locate(reader, "C", &count));
    wend_map_destroy(map);

    assert_ok(wend_reader_next(reader, &map, NULL));
    assert_null(wend_reader_locate(reader, "A", &count));
    assert_non_null(wend_reader_locate(reader, "\xc3\xa9", &count));
    wend_map_destroy(map);
    wend_reader_destroy(reader);
    wend_read_options_destroy(options);
}

static void every_allocation_may_fail(void **state) {
    (void)state;
    wend_read_options *options = read_options_of("cost=~=2|locate=A");
    for (size_t i = 0; i < 2 * sizeof samples / sizeof *samples; i++) {
        const char *text = i % 2 ? samples[i / 2] : "0\n0\n0\n0\n1\n1\n1\n1\n0\n";
        wend_status status = WEND_ERROR_MEMORY;
        for (int64_t refuse = 0; status == WEND_ERROR_MEMORY; refuse++) {
            faulty_memory memory = {.refuse = refuse};
            wend_allocator allocator = faulty_allocator(&memory);
            trickle source = {text, strlen(text), .most = 3};
            wend_reader *reader = NULL;
            status = wend_reader_create(&allocator, "in", read_trickle, &source,
                                        i % 2 ? options : NULL, &reader, NULL);
            if (status == WEND_OK) status = read_all(reader, NULL);
            assert_int_equal(status, memory.requests > refuse ? WEND_ERROR_MEMORY : WEND_OK);
            assert_int_equal(memory.bytes_held, 0);
        }
    }
    wend_read_options_destroy(options);
}

static void a_failed_read_is_not_the_end_of_the_map(void **state) {
    (void)state;
    static char text[100000];
    for (size_t i = 0; i < sizeof text; i++) text[i] = i % 2 ? '\n' : '0';
    for (size_t fail_at = 1; fail_at < sizeof text; fail_at += 33333) {
        trickle source = {text, sizeof text, .most = 1000, .fail_at = fail_at};
        wend_reader *reader = NULL;
        wend_map *map = NULL;
        assert_ok(wend_reader_create(NULL, "in", read_trickle, &source, NULL, &reader, NULL));
        assert_int_equal(wend_reader_next(reader, &map, NULL), WEND_ERROR_IO);
        assert_int_equal(read_all(reader, NULL), WEND_ERROR_IO);
    }
}

static void *allocate_little(void *context, size_t size, bool zeroed) {
    (void)context, (void)zeroed;
    assert_in_range(size, 0, 1 << 19);
    return calloc(1, size);
}

static void *resize_little(void *context, void *block, size_t old_size, size_t size) {
    (void)context, (void)old_size;
    assert_in_range(size, 0, 1 << 19);
    return realloc(block, size);
}

static void release(void *context, void *block, size_t size) {
    (void)context, (void)size;
    free(block);
}

static void nothing_is_allocated_for_a_promise(void **state) {
    (void)state;
    static const char *const promises[] = {"12000000 1\n0\n", "1 1000000000\n0\n",
                                           "32768 32768\n#\n",
                                           "type octile\nheight 12000000\nwidth 1\nmap\n.\n"};
    const wend_allocator allocator = {allocate_little, resize_little, release, NULL};
    for (size_t i = 0; i < sizeof promises / sizeof *promises; i++) {
        trickle source = {promises[i], strlen(promises[i]), .most = 100};
        wend_reader *reader = NULL;
        assert_ok(wend_reader_create(&allocator, "in", read_trickle, &source, NULL, &reader, NULL));
        assert_int_equal(read_all(reader, NULL), WEND_ERROR_INPUT);
    }
}

static void damaged_text_gives_a_map_or_an_input_error(void **state) {
    (void)state;
    static const char alphabet[] = " \t\r\n,;\"'[]()01.#S+-|=e\xe2";
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(6000, 2000000); round--;) {
        const char *sample = samples[wn_random_below(&random, sizeof samples / sizeof *samples)];
        char text[128];
        size_t size = strlen(sample);
        memcpy(text, sample, size + 1);
        for (int edits = wn_random_between(&random, 1, 4); edits-- && size > 1;) {
            size_t at = (size_t)wn_random_below(&random, (int32_t)size);
            int edit = wn_random_below(&random, 8);
            if (edit == 0) size = at + 1;
            else if (edit < 3) memmove(text + at, text + at + 1, --size - at);
            else if (edit < 5) memmove(text + at + 1, text + at, size++ - at);
            if (edit >= 3) text[at] = alphabet[wn_random_below(&random, sizeof alphabet - 1)];
        }
        reading got = read_bytes(round % 2 ? "cost=~=2|locate=A" : "open=~A", text, size);
        assert_true(got.status == WEND_OK ? *got.maps : got.status == WEND_ERROR_INPUT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_options_are_refused_and_not_kept),
        cmocka_unit_test(characters_are_located),
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(a_failed_read_is_not_the_end_of_the_map),
        cmocka_unit_test(nothing_is_allocated_for_a_promise),
        cmocka_unit_test(damaged_text_gives_a_map_or_an_input_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
