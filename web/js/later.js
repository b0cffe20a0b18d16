// Loads the later parts of the app; see crates/app/src/shell/later.rs. It stands in for the loader that
// wasm-split writes, so that these files too are checked, mended and kept offline.
import { release } from "./cache.js";
import { load } from "./files.js";

/** @type {WebAssembly.Exports} */
let app;
/**
 * The files of code that several parts need. Each may be started only once.
 * @type {Record<string, Promise<unknown>>}
 */
const common = {};

/** @param {WebAssembly.Exports} exports the memory, table and globals that all parts share */
export function shareWithLater(exports) {
  app = exports;
}

/** @param {BufferSource} bytes */
const start = (bytes) => WebAssembly.instantiate(bytes, { __wasm_split: app });

/** @param {string} name */
const startOnce = (name) =>
  (common[name] ??= load(name).then(start).catch((error) => {
    delete common[name];
    throw error;
  }));

/**
 * Makes what the app calls to load a part, with the index of a function to tell of the outcome.
 * @param {string} name
 * @returns {(callback: number, context: number) => Promise<void>}
 */
const loaderOf = (name) => async (callback, context) => {
  let loaded = true;
  try {
    // Such a file is named after the parts that need it, as in "common-later_live.wasm".
    const shared = Object.keys(release.files).filter((file) => file.startsWith("common-") && file.includes(name));
    const [bytes] = await Promise.all([load(`${name}.wasm`), ...shared.map(startOnce)]);
    await start(bytes);
  } catch (error) {
    console.warn(error);
    loaded = false;
  }
  /** @type {WebAssembly.Table} */ (app.__indirect_function_table).get(callback)(context, loaded);
};

/** @type {CSSStyleSheet | undefined} */
let styles;

/** Adds the styles of the later parts to the page, once. */
export async function loadLaterStyles() {
  const bytes = await load("later.css");
  if (styles) return;
  styles = new CSSStyleSheet();
  styles.replaceSync(new TextDecoder().decode(bytes));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
}

// wasm-split gives these their names.
export const __wasm_split_load_later = loaderOf("later");
export const __wasm_split_load_live = loaderOf("live");
export const __wasm_split_load_paper = loaderOf("paper");
