// Takes apart a judge's sample, as it is copied from the problem's page.

/** "Sample Output", or "Output: 6", in the languages of the judges. */
const OUTPUT_HEADING =
  /^[^\S\r\n]*(?:(?:sample |example |expected )?output\b|예제 출력|出力例|(?:样例)?输出)/im;

/** @type {(text: string, at: number) => number} */
const lineNumberAt = (text, at) => text.slice(0, at).split(/\r\n?|\n/).length;

/** The text above the sample's output, if it has that. @param {string} text */
export function withoutOutput(text) {
  const at = text.search(OUTPUT_HEADING);
  if (at < 0 || text.slice(0, at).trim() === "") return { input: text, notes: [] };
  const note = `The sample's output is skipped, from line ${lineNumberAt(text, at)} on.`;
  return { input: text.slice(0, at), notes: [note] };
}

/** Without empty lines, spare spaces, and a title such as "Sample Input". @param {string} text */
export function tidied(text) {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/\s+/g, " ").trim());
  const first = Math.max(
    0,
    lines.findIndex((line) => /^[\d ]+$|\[/.test(line)),
  );
  const hasTitle = lines.slice(0, first).some(Boolean);
  return {
    input: `${lines.slice(first).filter(Boolean).join("\n")}\n`,
    notes: hasTitle ? [`What is above line ${first + 1} is skipped as a title.`] : [],
  };
}

/** "2 3", counted from 1, as "1,2". @param {string} text */
const cellFromOne = (text) => String(text.split(" ").map((number) => Number(number) - 1));

/**
 * Each case of a tidied text: its map under a header that the library reads, the options that place
 * its ends, and its K. There are none if the text has another shape.
 * @type {(problem: Problem, text: string) => {map: string, placing: ReadOptions, k: number}[]}
 */
export function casesOf({ input, after = "", options }, text) {
  const matches = [...text.matchAll(new RegExp(input, "gy"))];
  const end = matches.reduce((length, [whole]) => length + whole.length, 0);
  if (text.slice(end) !== after) return [];
  return matches.map(({ groups = {} }) => {
    const { grid, rows, from, to, k = "0" } = groups;
    const placing = {
      ...(rows && { header: "yes" }),
      ...(!options?.from && { from: from ? cellFromOne(from) : "0,0" }),
      ...(to && { to: cellFromOne(to) }),
    };
    return { map: rows ? `${rows} ${groups.cols ?? rows}\n${grid}` : grid, placing, k: Number(k) };
  });
}
