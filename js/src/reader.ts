// Reads maps from text, with the library's readers.
import type { Pointer } from "./functions.js";
import { type Library, optional, withLibrary } from "./library.js";
import { type MapData, dataOf } from "./map-data.js";
import type { Spelled } from "./settings.js";

/** The first `most` maps. Rules among the settings have their characters located. */
export function readMaps(
  name: string,
  text: Uint8Array,
  settings: Spelled,
  most: number,
): MapData[] {
  return withLibrary((library) => {
    const { c, out, error } = library;
    const request = library.made(c.wend_request_create(0, 0, out, error), c.wend_request_destroy);
    for (const [flag, value] of settings)
      library.ok(c.wend_request_set(request, library.text(flag), library.text(value), error));
    const options = c.wend_request_read_options(request);
    const readOptions = optionsAt(library, options);
    const characters = readOptions
      .filter(([flag]) => flag === "locate" || flag === "feature")
      .map(([, character]) => character);

    const [label, bytes] = [library.text(name), library.array(text)];
    const status = c.wend_reader_from_memory(0, label, bytes, text.length, options, out, error);
    const reader = library.made(status, c.wend_reader_destroy);
    const maps: MapData[] = [];
    while (maps.length < most) {
      const map = library.made(c.wend_reader_next(reader, out, error), c.wend_map_destroy);
      if (!map) break;
      maps.push({
        ...dataOf(library, map, characters),
        defaultBreaks: optional(c.wend_reader_default_breaks(reader)),
        defaultMoves: optional(c.wend_reader_default_moves(reader)),
        readAs: library.textAt(c.wend_reader_format(reader)),
        readOptions,
      });
    }
    return maps;
  });
}

function optionsAt(library: Library, options: Pointer): Spelled {
  const settings: Spelled = [];
  const texts = library.room(8);
  while (library.c.wend_read_options_get(options, settings.length, texts, texts + 4)) {
    const [flag, value] = library.view(Int32Array, texts, 2);
    settings.push([library.textAt(flag), library.textAt(value)]);
  }
  return settings;
}
