// Runs test files in one process, so that they share a browser: node together.js FILE...
// Firefox takes longer to start than most files take to run.
import { pathToFileURL } from "node:url";

for (const file of process.argv.slice(2)) await import(pathToFileURL(file));
