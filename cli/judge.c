#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "contest/judge/read.h"
#include "contests.h"
#include "grid/map.h"
#include "host/host.h"
#include "output.h"
#include "stop.h"

static const flag flag_list = {.name = "list", .help = "list the judges"};
static const flag flag_explain = {
    .name = "explain", .help = "after each answer, show the route or say why there is none"};
static const flag flag_strict = {.name = "strict",
                                 .help = "refuse all but the statement's exact format and limits"};
static const flag flag_whole_time = {
    .name = "time-limit",
    .value = "S",
    .help = "stop after S seconds in all, with exit code 3 and the answers so far"};

typedef struct judging {
    int file;
    bool may_block;
    int read_failure; /* an errno */
    wend_limits limits;
    double deadline; /* 0 if there is none */
    wend_reason stopped;
    bool explains;
    wn_case_reader reader;
    wn_answerer answerer;
} judging;

static wend_poll_result poll_judging(void *context, const wend_progress *progress) {
    (void)progress;
    judging *self = context;
    if (was_interrupted()) {
        self->stopped = WEND_REASON_CANCELLED;
        return WEND_STOP_CANCELLED;
    }
    if (self->deadline == 0 || wend_host_seconds() < self->deadline) return WEND_CONTINUE;
    self->stopped = WEND_REASON_TIME_LIMIT;
    return WEND_STOP_TIME_LIMIT;
}

/* A stop comes back as a failed read, so that a case cut short is never answered. */
static ptrdiff_t read_input(void *context, void *buffer, size_t capacity) {
    enum { MILLISECONDS_BETWEEN_POLLS = 20 };
    judging *self = context;
    struct pollfd waiting = {.fd = self->file, .events = POLLIN};
    for (int wait = 0; poll_judging(self, NULL) == WEND_CONTINUE;
         wait = MILLISECONDS_BETWEEN_POLLS) {
        if (self->may_block && poll(&waiting, 1, wait) <= 0) {
            output_flush(); /* whoever is typing wants the answers so far */
            continue;
        }
        ssize_t size = read(self->file, buffer, capacity);
        if (size >= 0) return size;
        if (errno == EINTR || errno == EAGAIN) continue;
        self->read_failure = errno;
        break;
    }
    return -1;
}

/* Asking the machine takes time, so that is left to cases that could fill it. */
static void limit_memory(judging *self, const wend_map *map) {
    size_t *limit = &self->answerer.meter.limit;
    if (self->limits.bytes)
        *limit = (size_t)wn_max(1, (int64_t)self->limits.bytes - (int64_t)map->heap.used);
    else if (!*limit && (int64_t)map->rows * map->cols > self->reader.judge->cells.most)
        *limit = wend_host_limit_process(0);
}

static exit_code answer_case(judging *self, const wn_case *item) {
    const char *line;
    wend_error error;
    if (item->map) limit_memory(self, item->map);
    if (wn_answer_case(&self->answerer, item, &line, &error) != WEND_OK) {
        if (error.status != WEND_ERROR_MEMORY) return report_error(&error);
        self->stopped = WEND_REASON_MEMORY_LIMIT;
    }
    if (!line) return EXIT_UNKNOWN;
    if (self->explains && self->reader.cases > 1) output_text("\n");
    if (!output_line(line)) return EXIT_SYSTEM;
    return self->explains ? print_explanation(&self->answerer, item) : EXIT_YES;
}

static exit_code report_stop(const judging *self, const char *name) {
    wend_reason reason = self->stopped ? self->stopped : self->answerer.stopped;
    if (!reason) return EXIT_UNKNOWN; /* an explanation was left out, and has said so */
    return report_failure(EXIT_UNKNOWN, "%s:%" PRId64 ": unknown: %s", name,
                          wn_max(1, self->reader.line), wend_limit_text(reason));
}

static exit_code answer_cases(judging *self, const char *name) {
    for (;;) {
        const wn_case *item;
        wend_error error;
        if (wn_read_case(&self->reader, &item, &error) != WEND_OK) {
            if (error.status == WEND_ERROR_MEMORY) self->stopped = WEND_REASON_MEMORY_LIMIT;
            if (self->stopped) return report_stop(self, name);
            if (!self->read_failure) return report_error(&error);
            return report_failure(self->read_failure == EISDIR ? EXIT_BAD_INPUT : EXIT_SYSTEM,
                                  "cannot read %s: %s", name, strerror(self->read_failure));
        }
        if (!item) return EXIT_YES;
        exit_code code = item->map && poll_judging(self, NULL) != WEND_CONTINUE
                             ? EXIT_UNKNOWN
                             : answer_case(self, item);
        if (code != EXIT_YES) return code == EXIT_UNKNOWN ? report_stop(self, name) : code;
    }
}

static exit_code answer_file(judging *self, const wn_judge *judge, const char *name,
                             wn_reading reading) {
    wn_heap heap = wn_heap_make(wend_host_allocator(), NULL);
    wn_stream stream = wn_stream_make(&heap, name, read_input, self);
    struct stat facts;
    self->may_block = fstat(self->file, &facts) != 0 || !S_ISREG(facts.st_mode);
    if (!self->may_block) stream.unread = facts.st_size;
    wn_case_reader_start(&self->reader, judge, &stream, reading);
    wn_answerer_start(&self->answerer, judge);
    self->answerer.run.scratch.allocator = *wend_host_allocator();
    self->answerer.run.poll = poll_judging;
    self->answerer.run.poll_context = self;
    if (!wn_judge_breaks_walls(judge)) /* those searches have one thread, and asking takes time */
        self->answerer.run.jobs = wend_host_jobs(self->limits.jobs);
    exit_code code = answer_cases(self, name);
    wn_answerer_end(&self->answerer);
    wn_case_reader_end(&self->reader);
    wn_heap_destroy(&heap);
    return code;
}

static exit_code list_judges(void) {
    const wn_judge *judge;
    for (size_t i = 0; (judge = wn_judge_at(i)); i++)
        output_format("%-9s %-19s %s\n", judge->id, judge->title, judge->prints);
    return EXIT_YES;
}

static exit_code run_judge(const arguments *given) {
    if (flag_given(given, &flag_list)) return list_judges();
    judging self = {.limits = wend_request_limits(given->request),
                    .file = STDIN_FILENO,
                    .explains = flag_given(given, &flag_explain)};
    const wn_judge *judge;
    double seconds = 0;
    wend_error error;
    if (choose_judge(given, &judge, &error) != WEND_OK ||
        flag_amount(given, &flag_whole_time, &seconds, &error) != WEND_OK)
        return report_error(&error);
    if (seconds > 0) self.deadline = wend_host_seconds() + seconds;
    wn_reading reading = self.explains ? WN_READ_MAPS : WN_READ_QUICKLY;
    if (flag_given(given, &flag_strict)) reading = WN_READ_STRICTLY;

    const char *path = input_path(given, 1);
    catch_interrupts();
    if (!self.limits.bytes) wn_limit_page_padding(SIZE_MAX);
    if (self.limits.bytes) wend_host_limit_process(self.limits.bytes);
    if (path && (self.file = open(path, O_RDONLY | O_CLOEXEC)) < 0)
        return report_failure(EXIT_BAD_INPUT, "cannot open %s: %s", path, strerror(errno));
    exit_code code = answer_file(&self, judge, path ? path : "standard input", reading);
    if (path) close(self.file);
    return code;
}

const command command_judge = {
    .name = "judge",
    .usage = "ID [FILE]",
    .summary = "exactly what an online judge expects",
    .details = "Answers an input of the problem ID as its judge expects, and prints nothing else. "
               "After a header it reads the cells whatever white space lies between, and input "
               "past the judge's limits is answered too.",
    .example = "wend judge --list\nprintf '2 3\\n010\\n110\\n' | wend judge boj2206 --explain",
    .flags = FLAGS(&flag_list, &flag_explain, &flag_strict, &flag_whole_time),
    .takes = TAKES_LIMITS | TAKES_JOBS,
    .most_operands = 2,
    .run = run_judge,
};
