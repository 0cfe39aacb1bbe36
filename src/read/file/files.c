#include "read/file/files.h"

#include <errno.h>
#include <sys/stat.h>

#include "read/file/source.h"
#include "read/image/decode/decode.h"

static wn_file held_file(const wn_stream *stream, const char *path) {
    return (wn_file){.name = stream->name,
                     .path = path,
                     .bytes = (const char *)stream->at,
                     .size = wn_stream_size(stream),
                     .block = stream->buffer,
                     .recoded = stream->read != wn_source_read};
}

wend_status wn_read_whole(wn_load *load, wn_stream *stream, const char *path, wn_format format,
                          wn_file *file) {
    *file = held_file(stream, path);
    if (format == WN_FORMAT_PNM)
        WN_TRY(wn_check_netpbm_head(load, file, file->recoded ? WEND_NONE : stream->unread));
    if (stream->unread + (int64_t)file->size > WN_LARGEST_FILE)
        return wn_bad(load, file, 0, "the file is over the limit of %d MB", WN_LARGEST_FILE_IN_MB);
    bool is_piped = !*path && stream->unread == WEND_NONE;
    if (!is_piped) stream->quota = WN_LARGEST_FILE + INT64_C(1);
    wn_stream_fill(stream, format == WN_FORMAT_ROS ? WN_LARGEST_YAML + 1 : SIZE_MAX);
    *file = held_file(stream, path);
    if (stream->failure != WEND_ERROR_INPUT) return wn_stream_result(stream, WEND_OK, load->error);
    stream->failure = WEND_OK; /* its own message is about rows */
    return wn_bad(
        load, file, 0,
        "a map of this format must be under %d MB to come through a pipe; name it as a file",
        WN_STRETCH_IN_MB);
}

char *wn_path_beside(wn_load *load, const wn_file *owner, const char *name) {
    const char *slash = name[0] == '/' ? NULL : strrchr(owner->path, '/');
    size_t folder = slash ? (size_t)(slash - owner->path) + 1 : 0;
    size_t size = strlen(name) + 1;
    char *path = wn_heap_take(&load->heap, folder + size, 1);
    if (!path) return NULL;
    memcpy(path, owner->path, folder);
    memcpy(path + folder, name, size);
    return path;
}

static wend_status refuse(wn_load *load, const wn_reference *reference, const char *cause) {
    return wn_bad(load, reference->owner, reference->line, "cannot read its %s \"%.400s\": %s",
                  reference->role, reference->path, cause);
}

static wend_status read_opened(wn_load *load, const wn_reference *reference, wn_stream stream,
                               wn_file *file, wn_format *format) {
    const wn_foreign *foreign = NULL;
    *format = wn_detect(&stream, &foreign);
    WN_TRY(wn_stream_result(&stream, WEND_OK, load->error));
    if (reference->formats >> *format & 1)
        return wn_read_whole(load, &stream, reference->path, *format, file);
    if (!wn_stream_size(&stream)) return refuse(load, reference, "it is empty");
    return wn_bad(load, reference->owner, reference->line, "its %s \"%.400s\" is %s%snot %s",
                  reference->role, reference->path, foreign ? foreign->name : "",
                  foreign ? ", " : "", reference->wanted);
}

wend_status wn_read_reference(wn_load *load, const wn_reference *reference, wn_file *file,
                              wn_format *format) {
    struct stat facts;
    if (stat(reference->path, &facts) != 0) return refuse(load, reference, strerror(errno));
    if (!S_ISREG(facts.st_mode)) return refuse(load, reference, "it is not a regular file");
    wn_notes path = {reference->path, strlen(reference->path) + 1};
    if (!wn_notes_copy(&load->reader->other_files, &load->reader->heap, &path))
        return wn_fail_memory(load->error);
    wn_stream stream = wn_stream_make(&load->heap, reference->path, NULL, NULL);
    stream.run = &load->reader->run;
    wn_file_source source;
    wend_status status = wn_source_open(&source, reference->path, &stream, NULL) == WEND_OK
                             ? read_opened(load, reference, stream, file, format)
                             : refuse(load, reference, strerror(errno));
    wn_source_close(&source);
    return status;
}
