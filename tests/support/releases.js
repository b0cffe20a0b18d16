// What each release left in a browser, as scripts/record-storage wrote it to a folder of tests/release.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";
import { readStorage, storedFields, writeStorage } from "./storage.js";

const FOLDER = join(ROOT, "tests/release");
/** These differ from one save to the next. */
const BOOKKEEPING = ["v", "sum", "stamp", "parent", "writer", "revision", "base", "updated", "left"];

/** The fields of every text in `store` whose key starts with `prefix`, and that contains `word`. */
export function itemsOf(store, prefix, word = "") {
  const found = Object.entries(store).filter(([key, text]) => key.startsWith(prefix) && text.includes(word));
  return found.map(([, text]) => storedFields(text, BOOKKEEPING));
}

export const storedGames = async (page, player) => itemsOf((await page.evaluate(readStorage)).items, "game/", player);

/** Every stored copy of a document. One that could not be read would stay beside a new one. */
export async function storedDocuments(page, name) {
  return itemsOf((await page.evaluate(readStorage)).local, `merels/doc/${name}/`);
}

class Release {
  constructor(name) {
    this.name = name;
    Object.assign(this, JSON.parse(this.file("browser.json")));
  }

  file(name) {
    return readFileSync(join(FOLDER, this.name, name), "utf8");
  }

  game(player) {
    return itemsOf(this.items, "game/", player)[0];
  }

  document(name) {
    return itemsOf(this.local, `merels/doc/${name}/000`)[0];
  }

  /** Without the settings, which choose German and confirming moves. Only their own test wants those. */
  giveTo(page) {
    const local = Object.entries(this.local).filter(([key]) => !key.startsWith("merels/doc/settings/"));
    return writeStorage(page, { ...this, local: Object.fromEntries(local) });
  }
}

export const RELEASES = readdirSync(FOLDER).map((name) => new Release(name));
