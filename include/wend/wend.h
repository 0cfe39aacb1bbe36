/* All of libwend. The other headers belong to libwend-formats, and are included on their own. */
#ifndef WEND_WEND_H
#define WEND_WEND_H

#include "wend/answer.h"
#include "wend/check.h"
#include "wend/common.h"
#include "wend/field.h"
#include "wend/map.h"
#include "wend/output.h"
#include "wend/picture.h"
#include "wend/puzzle.h"
#include "wend/query.h"
#include "wend/reader.h"
#include "wend/setting.h"
#include "wend/solver.h"

#endif
