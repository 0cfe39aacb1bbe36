/* All of libwend. wend/formats.h belongs to libwend-formats, and is included on its own. */
#ifndef WEND_WEND_H
#define WEND_WEND_H

#include "wend/answer.h"
#include "wend/check.h"
#include "wend/common.h"
#include "wend/map.h"
#include "wend/output.h"
#include "wend/picture.h"
#include "wend/query.h"
#include "wend/reader.h"
#include "wend/solver.h"

#endif
