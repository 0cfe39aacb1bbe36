/* Each reader survives every failed allocation, every stop by its poll and every damaged byte, and
 * leaks nothing. */
#include <png.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "read/reader.h"
#include "support/faults.h"
#include "wend/formats.h"

typedef struct sample {
    const char *name;
    const char *text; /* NULL for the picture */
    const char *option;
    const char *value;
    int64_t walls;
} sample;

/* The first three are also the files that others name. */
static const sample samples[] = {
    {"maze.png", NULL, "pixels", "false", 16},
    {"tiles.tsj", "{\"tiles\":[{\"id\":0,\"type\":\"rock\"}],\"grid\":[[0,1],[1,1]]}", "wall", "1",
     3},
    {"rock.tj", "{\"object\":{\"type\":\"rock\"},\"grid\":[[0,1],[1,1]]}", "wall", "1", 3},
    {"margin.pbm", "P1 7 7 0000000 0110110 0100010 0100010 0100010 0110110 0000000", "clearance",
     "0.5", 14},
    {"marks.ppm", /* a green start, a red goal and a grey cell */
     "P3 5 5 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0  0 0 0 0 2 0 2 2 2 2 2 2 0 0 0  0 0 0 0 0 0 0 0 0 "
     "1 1 1 0 0 0  0 0 0 2 0 0 2 2 2 2 2 2 0 0 0  0 0 0 0 0 0 0 0 0 0 0 0 0 0 0",
     "legend", "128=4", 18},
    {"ros.yaml",
     "image: maze.png\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.6\nfree_thresh: 0.2\n",
     "unknown", "open", 16 * 9},
    {"map.tmx",
     "<map width='2' height='1' tilewidth='8' tileheight='8'>"
     "<tileset firstgid='1' source='tiles.tsj'/><group name='g'><layer name='a'>"
     "<data encoding='base64' compression='zlib'>eJxjZGBgYAJiAAAYAAQ=</data></layer></group>"
     "<objectgroup><object name='exit' x='9'/><object template='rock.tj' x='8'>"
     "<polygon points='0,0 8,1 1,9'/></object></objectgroup></map>",
     "property", "class=rock", 2},
    {"map.tmj",
     "{\"infinite\":true,\"tilesets\":[{\"firstgid\":1}],\"layers\":[{\"type\":\"tilelayer\","
     "\"name\":\"a\",\"chunks\":[{\"x\":-2,\"width\":2,\"height\":1,\"data\":[1,2]}]}]}",
     "layer", "a", 2},
    {"zstd.tmj",
     "{\"width\":2,\"height\":1,\"layers\":[{\"name\":\"a\",\"encoding\":\"base64\","
     "\"compression\":\"zstd\",\"data\":\"KLUv\\/SAIQQAAAQAAAAAAAAA=\"}],\"tilesets\":[]}",
     "layer", "a", 1},
    {"ragged.txt", "  ###\n###.#\n#...#\n#####\n", "clearance", "0.5", 14},
    {"spaced.txt", "# # # # #\n#   ~   #\n# # # # #\n", "cost", "~=3", 12},
    {"real.csv", "0.5,2\n0,1000\n", "costs", "true", 0},
};

static wend_poll_result stop_cause;
static char folder[] = "/tmp/wend-formats-XXXXXX";

static size_t content_of(const sample *s, char *bytes, size_t capacity) {
    if (s->text) return (size_t)snprintf(bytes, capacity, "%s", s->text);
    static const char *const maze[] = {"#.###", "#...#", "###.#", "#...#", "#.###"};
    uint8_t pixels[19][19];
    memset(pixels, 255, sizeof pixels);
    for (int y = 0; y < 15; y++)
        for (int x = 0; x < 15; x++) pixels[y + 2][x + 2] = maze[y / 3][x / 3] == '#' ? 0 : 255;
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 19, .height = 19};
    png_alloc_size_t size = capacity;
    assert_true(png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, NULL));
    return size;
}

static void save(const char *name, const char *bytes, size_t size) {
    (void)remove(name);
    FILE *file = fopen(name, "wb");
    require(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static int save_samples(void **state) {
    (void)state;
    if (!mkdtemp(folder) || chdir(folder) != 0) return -1;
    for (size_t i = 0; i < WN_COUNT_OF(samples); i++) {
        char bytes[1024];
        save(samples[i].name, bytes, content_of(&samples[i], bytes, sizeof bytes));
    }
    return 0;
}

static int remove_samples(void **state) {
    (void)state;
    for (size_t i = 0; i < WN_COUNT_OF(samples); i++) (void)remove(samples[i].name);
    (void)remove("damaged");
    return rmdir(folder);
}

/* Counts down to 0, and then stops the reading for one of the two causes. */
static wend_poll_result stop_at_zero(void *polls_left, const wend_progress *progress) {
    (void)progress;
    int64_t *left = polls_left;
    return (*left)-- ? WEND_CONTINUE : stop_cause;
}

static wend_status count_walls(const sample *s, const char *path, faulty_memory *memory,
                               int64_t *polls_left, int64_t *walls) {
    wend_allocator allocator = faulty_allocator(memory);
    wend_read_options *options = NULL;
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    wend_error error = {0};
    assert_ok(wend_read_options_create(NULL, &options, NULL));
    assert_ok(wend_read_options_set(options, s->option, s->value, NULL));
    wend_status status = wend_reader_open(&allocator, path, options, &reader, &error);
    if (status == WEND_OK && polls_left) {
        wend_reader_set_poll(reader, stop_at_zero, polls_left);
        reader->run.work_per_poll = reader->run.next_poll = 1;
    }
    if (status == WEND_OK) status = wend_reader_next(reader, &map, &error);
    assert_int_equal(error.status, status);
    assert_int_equal(map != NULL, status == WEND_OK);
    *walls = wend_map_count(map, WEND_WALL);
    wend_map_destroy(map);
    wend_reader_destroy(reader);
    wend_read_options_destroy(options);
    assert_int_equal(memory->bytes_held, 0);
    return status;
}

static void test_failed_allocations(void **state) {
    (void)state;
    for (const sample *s = samples; s < samples + WN_COUNT_OF(samples); s++) {
        faulty_memory whole = {.refuse = WEND_NONE};
        int64_t walls = 0;
        assert_ok(count_walls(s, s->name, &whole, NULL, &walls));
        assert_int_equal(walls, s->walls);
        for (int64_t request = 0; request < whole.requests; request++) {
            faulty_memory memory = {.refuse = request};
            assert_int_equal(count_walls(s, s->name, &memory, NULL, &walls), WEND_ERROR_MEMORY);
        }
    }
}

static void test_a_stop_at_every_poll(void **state) {
    (void)state;
    for (const sample *s = samples; s < samples + WN_COUNT_OF(samples); s++) {
        int64_t left = INT64_MAX, walls = 0;
        faulty_memory memory = {.refuse = WEND_NONE};
        assert_ok(count_walls(s, s->name, &memory, &left, &walls));
        int64_t polls = INT64_MAX - left;
        assert_true(polls > 3); /* reading the file's bytes is only one */
        for (int64_t at = 0; at < polls; at += 1 + at / 200) {
            left = at;
            stop_cause = at % 2 ? WEND_STOP_TIME_LIMIT : WEND_STOP_CANCELLED;
            assert_int_equal(count_walls(s, s->name, &memory, &left, &walls),
                             at % 2 ? WEND_ERROR_TIME_LIMIT : WEND_ERROR_CANCELLED);
            assert_int_equal(left, -1);
        }
    }
}

static void test_damaged_files(void **state) {
    (void)state;
    static const char telling[] = "0129-[]{}<>\"',:#\n\\/ \0";
    wn_random random = test_random(2);
    for (int64_t round = 0; round < test_rounds(3000, 300000); round++) {
        const sample *s = &samples[round % (int64_t)WN_COUNT_OF(samples)];
        char bytes[1024];
        int32_t size = (int32_t)content_of(s, bytes, sizeof bytes);
        for (int32_t left = wn_random_between(&random, 1, 3); left > 0; left--)
            bytes[wn_random_below(&random, size)] =
                telling[wn_random_below(&random, sizeof telling)];
        if (wn_random_percent(&random, 20)) size = wn_random_below(&random, size);
        save("damaged", bytes, (size_t)size);
        faulty_memory memory = {.refuse = WEND_NONE};
        int64_t walls = 0;
        wend_status status = count_walls(s, "damaged", &memory, NULL, &walls);
        assert_true(status == WEND_OK || status == WEND_ERROR_INPUT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_failed_allocations),
        cmocka_unit_test(test_a_stop_at_every_poll),
        cmocka_unit_test(test_damaged_files),
    };
    return cmocka_run_group_tests(tests, save_samples, remove_samples);
}
