// Preferences that outlast a reload. A browser may refuse storage, above all to a page from a file.
// The entry of the tab's history then keeps them, which survives a reload but not a new tab.

/** All pages from files may share one storage. */
const PREFIX = "wend-";

/** @type {(name: string) => string | undefined} */
export function recall(name) {
  try {
    return localStorage.getItem(PREFIX + name) ?? history.state?.[name];
  } catch {
    return history.state?.[name];
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    history.replaceState({ ...history.state, [name]: value }, "");
  }
}
