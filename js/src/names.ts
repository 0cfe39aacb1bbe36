// The library's names, and JavaScript's.

export type Members = Record<string, unknown>;

const known = new Map<string, string>();

/** "breakCost" for the flag "break-cost", or for JSON's member "break_cost". */
export function camelCase(name: string): string {
  let result = known.get(name);
  if (result === undefined) {
    result = name.replace(/[-_]([a-z])/g, (_, letter: string) => letter.toUpperCase());
    known.set(name, result);
  }
  return result;
}

export const snakeCase = (name: string): string => name.replace(/[A-Z]/g, "_$&").toLowerCase();

const isMembers = (value: unknown): value is Members =>
  typeof value === "object" && value?.constructor === Object;

/** A copy under other names, at any depth. A list of cells or numbers is shared, not copied. */
export function renamed(members: Members, rename: (name: string) => string): Members {
  const converted = (value: unknown): unknown => {
    if (isMembers(value)) return renamed(value, rename);
    return Array.isArray(value) && isMembers(value[0]) ? value.map(converted) : value;
  };
  const result: Members = {};
  for (const name of Object.keys(members)) result[rename(name)] = converted(members[name]);
  return result;
}
