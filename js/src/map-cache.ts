// The library's copies of the maps that were used last.
//
// A grid's own data is in JavaScript, where the garbage collector frees it. A finalizer could not
// do this job, since none runs during a loop that makes a million grids.
import type { Pointer } from "./functions.js";
import type { Library } from "./library.js";
import { type MapData, createMap } from "./map-data.js";
import type { Repeated } from "./repeated.js";

const LEAST_MAPS = 2; // however large they are
const MOST_MAPS = 64;
const MOST_BYTES = 64 << 20;

export interface Copy {
  map: Pointer;
  bytes: number;
  /** By their rules as one text, oldest first. */
  repeated: Map<string, Repeated>;
}

export class MapCache {
  /** About how much the copies take. */
  bytes = 0;
  readonly #copies = new WeakMap<MapData, Copy>();
  readonly #oldestFirst = new Set<Copy>();
  readonly #library: Library;
  #newest: Copy | undefined;

  constructor(library: Library) {
    this.#library = library;
  }

  /** The copy of this map, which is made if there is none. */
  get(data: MapData): Copy {
    const bytes = data.kinds.length + (data.costs?.byteLength ?? 0); // an edit may have added costs
    let copy = this.#copies.get(data);
    if (copy && copy === this.#newest && copy.bytes === bytes) return copy;
    if (!copy || !this.#oldestFirst.delete(copy)) {
      copy = { map: createMap(this.#library, data), bytes: 0, repeated: new Map() };
      this.#copies.set(data, copy);
    }
    this.#oldestFirst.add((this.#newest = copy));
    this.bytes += bytes - copy.bytes;
    copy.bytes = bytes;
    for (const oldest of this.#oldestFirst) {
      const { size } = this.#oldestFirst;
      if (size <= LEAST_MAPS || (size <= MOST_MAPS && this.bytes <= MOST_BYTES)) break;
      this.#drop(oldest);
    }
    return copy;
  }

  forget(data: MapData): void {
    const copy = this.#copies.get(data);
    if (copy) this.#drop(copy);
  }

  #drop(copy: Copy): void {
    if (!this.#oldestFirst.delete(copy)) return;
    if (copy === this.#newest) this.#newest = undefined;
    for (const { query } of copy.repeated.values()) this.#library.c.wend_query_destroy(query);
    this.#library.c.wend_map_destroy(copy.map);
    this.bytes -= copy.bytes;
  }
}
