/* Stored answers: read, checked against a map, written again and drawn. */
#include "support/fuzz.h"
#include "wend/formats.h"

/* What the checker passes as a yes or a no, the solver must not contradict. */
static void assert_not_contradicted(const wend_map *map, const wend_answer *stored) {
    wend_solver *solver = impatient_solver();
    wend_answer *truth = NULL;
    wend_verdict claimed = wend_answer_verdict(stored);
    if (claimed != WEND_UNKNOWN &&
        wend_solve(solver, map, wend_answer_query(stored), &truth, NULL) == WEND_OK &&
        wend_answer_verdict(truth) != WEND_UNKNOWN)
        assert_int_equal(claimed, wend_answer_verdict(truth));
    wend_answer_destroy(truth);
    wend_solver_destroy(solver);
}

static void check(const wend_map *map, const wend_answer *answer) {
    wend_check *result = NULL;
    wend_error error;
    wend_status status = wend_check_answer(NULL, map, answer, &result, &error);
    if (status == WEND_OK) assert_printable(wend_check_text(result));
    else assert_refusal(status, &error);
    if (wend_check_verdict(result) == WEND_YES) assert_not_contradicted(map, answer);
    wend_check_destroy(result);
}

static void draw(const wend_map *map, const wend_answer *answer) {
    byte_list text = {0};
    wend_picture *picture = NULL;
    wend_error error;
    wend_status status = wend_write_text_picture(NULL, map, answer, 0, append_bytes, &text, &error);
    if (status != WEND_OK) assert_refusal(status, &error);
    status = wend_picture_create(NULL, map, answer, "map", &picture, &error);
    if (status != WEND_OK) assert_refusal(status, &error);
    else assert_ok(wend_picture_write_svg(picture, append_bytes, &text, NULL));
    wend_picture_destroy(picture);
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    wend_read_options *options = NULL;
    wend_answer *answer = NULL;
    wend_error error;
    assert_ok(wend_read_options_create(NULL, &options, NULL));
    wend_status status =
        wend_answer_from_json(NULL, (const char *)data, size, options, &answer, &error);
    if (status != WEND_OK) assert_refusal(status, &error);
    if (answer) {
        wend_map *map = map_of("S.#.%./..#D%./....%.");
        for (int pass = 0; pass < 2; pass++) { /* the second with a thin wall below the start */
            assert_ok(
                wend_map_set_thin_wall(map, (wend_cell){0, 0}, (wend_cell){1, 0}, pass, NULL));
            check(map, answer);
            write_every_way(map, answer);
            draw(map, answer);
        }
        wend_map_destroy(map);
    }
    wend_answer_destroy(answer);
    wend_read_options_destroy(options);
    return 0;
}
