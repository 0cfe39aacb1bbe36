// Where an axis has its ticks, and what they say. A label is never rounded: between 2,000 and 2,030
// they read 2,010 and 2,020, and only an axis of round thousands has 2K and 4K.

const PLAIN = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 21 });
const LEAST_WITH_EXPONENT = 10n ** 15n;

/** Such as 1.5e20. @param {bigint} value */
function withExponent(value) {
  const digits = String(value);
  const fraction = digits.slice(1).replace(/0+$/, "");
  return value ? `${digits[0]}${fraction && "."}${fraction}e${digits.length - 1}` : "0";
}

/** The letters of the longest. @param {string[]} labels */
export const widest = (labels) => Math.max(0, ...labels.map(({ length }) => length));

/** All in one notation, the one that is shortest. @param {bigint[]} values */
function labelsOf(values) {
  if (values.some((value) => value >= LEAST_WITH_EXPONENT)) return values.map(withExponent);
  const [plain, compact] = [PLAIN, COMPACT].map(({ format }) => values.map(format));
  return widest(compact) < widest(plain) ? compact : plain;
}

/**
 * Round whole numbers from `least` to `most`, with at most `gaps` between them.
 * @param {number} least
 * @param {number} most
 * @param {number} gaps
 * @param {number} [zeros] that follow each number, for counts too large to be one
 * @returns {{at: number, label: string}[]}
 */
export function ticks(least, most, gaps, zeros = 0) {
  const rough = Math.max(1, (most - least) / gaps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  const length = Math.floor(most / step) - first + 1;
  const places = Array.from({ length }, (_, i) => (first + i) * step);
  const labels = labelsOf(places.map((at) => BigInt(at) * 10n ** BigInt(zeros)));
  return places.map((at, i) => ({ at, label: labels[i] }));
}
