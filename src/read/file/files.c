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
    char *path = wn_must_take(load, folder + size, 1);
    memcpy(path, owner->path, folder);
    memcpy(path + folder, name, size);
    return path;
}

static _Noreturn void refuse(wn_load *load, const wn_reference *reference, const char *cause) {
    wn_refuse_at(load, reference->owner, reference->line, "cannot read its %s \"%.400s\": %s",
                 reference->role, reference->path, cause);
}

wn_format wn_read_reference(wn_load *load, const wn_reference *reference, wn_file *file) {
    struct stat facts;
    if (stat(reference->path, &facts) != 0) refuse(load, reference, strerror(errno));
    if (!S_ISREG(facts.st_mode)) refuse(load, reference, "it is not a regular file");
    wn_notes path = {reference->path, strlen(reference->path) + 1};
    if (!wn_notes_copy(&load->reader->other_files, &load->reader->heap, &path))
        wn_lack_memory(load);
    wn_stream stream = wn_stream_make(&load->heap, reference->path, NULL, NULL);
    stream.run = &load->reader->run;
    wn_file_source source;
    int fault = wn_source_open(&source, reference->path, &stream, NULL) == WEND_OK ? 0 : errno;
    const wn_foreign *foreign = NULL;
    wn_format format = fault ? WN_FORMAT_DETECT : wn_detect(&stream, &foreign);
    bool is_wanted = reference->formats >> format & 1;
    wend_status status = wn_stream_result(&stream, WEND_OK, load->error);
    if (status == WEND_OK && is_wanted)
        status = wn_read_whole(load, &stream, reference->path, format, file);
    wn_source_close(&source);
    wn_must(load, status);
    if (is_wanted) return format;
    if (!wn_stream_size(&stream)) refuse(load, reference, fault ? strerror(fault) : "it is empty");
    wn_refuse_at(load, reference->owner, reference->line, "its %s \"%.400s\" is %s%snot %s",
                 reference->role, reference->path, foreign ? foreign->name : "",
                 foreign ? ", " : "", reference->wanted);
}
