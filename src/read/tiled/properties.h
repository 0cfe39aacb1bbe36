/* The properties of a thing, with those that it inherits. The nearest owner of a name decides:
 * the object, its template, its tile, the tile's tileset, the layer, and the layer's groups. */
#ifndef WN_READ_TILED_PROPERTIES_H
#define WN_READ_TILED_PROPERTIES_H

#include "read/tiled/model.h"

enum { WN_MOST_OWNERS = 4 + WN_DEEPEST };

/* Lists them, nearest first, and returns how many there are. */
size_t wn_owners_of(const wn_thing *thing, const wn_traits *owners[WN_MOST_OWNERS]);

/* Whether a value is other than false, no, 0 or empty. */
bool wn_is_true(const char *value);

typedef enum wn_finding { WN_ABSENT, WN_FAILS, WN_HOLDS } wn_finding;

/* `test` is NAME, which holds if the value is true, or NAME=VALUE. Besides the custom properties
 * there are "class" (also "type"), an object's "name", and "layer", the name of the layer. */
wn_finding wn_test_property(wn_tiled *tiled, const wn_thing *thing, wn_span test);

/* An error that lists what there is, unless the test holds for some tile of a tileset, some layer
 * or some object. `option` is "`property`" or "`legend`". */
void wn_require_property(wn_tiled *tiled, wn_span test, const char *option);

#endif
