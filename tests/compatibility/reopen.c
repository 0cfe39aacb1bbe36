/* Reads a stored answer into the library, and writes it out again: reopen MAP JSON */
#include <stdio.h>
#include <string.h>
#include <wend/formats.h>
#include <wend/wend.h>

static bool print(void *context, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, context) == size;
}

int main(int count, char **words) {
    if (count != 3) return 2;
    wend_read_options *options = NULL;
    wend_answer *answer = NULL;
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    wend_error error;
    bool failed =
        wend_read_options_create(NULL, &options, &error) ||
        wend_answer_from_json(NULL, words[2], strlen(words[2]), options, &answer, &error) ||
        wend_reader_open(NULL, words[1], options, &reader, &error) ||
        wend_reader_next(reader, &map, &error) ||
        (answer && wend_write_json(answer, map, options, NULL, 0, print, stdout, &error));
    if (failed) (void)fprintf(stderr, "%s\n", error.message);
    wend_map_destroy(map);
    wend_reader_destroy(reader);
    wend_answer_destroy(answer);
    wend_read_options_destroy(options);
    return failed;
}
