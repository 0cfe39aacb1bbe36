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
