// Runs test files in one process, so that they share a browser: node together.js FILE...
// Starting one takes about as long as a file takes to run.
import { pathToFileURL } from "node:url";

for (const file of process.argv.slice(2)) await import(pathToFileURL(file));
