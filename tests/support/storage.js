// What the browser holds for the site, read and written past the app.

/** Runs in the page: `{ local, session, items }`, the keys and texts of localStorage, sessionStorage and IndexedDB. */
export async function readStorage() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("merels"));
  const store = database.transaction("items").objectStore("items");
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
  database.close();
  return {
    local: Object.fromEntries(Object.entries(localStorage).sort()),
    session: { ...sessionStorage },
    items: Object.fromEntries(keys.map((key, index) => [key, texts[index]])),
  };
}

/** Gives the browser of `page` what `readStorage` found, before the app first runs there. */
export async function writeStorage(page, { local, session, items }) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("./blank");
  await page.evaluate(
    ([local, session, items]) =>
      new Promise((resolve) => {
        Object.assign(localStorage, local);
        Object.assign(sessionStorage, session);
        const request = indexedDB.open("merels", 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("items");
          for (const [key, text] of Object.entries(items)) store.put(text, key);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [local, session, items],
  );
}

/** Waits until IndexedDB has every save. */
export function untilFiled(page) {
  return page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("journal")));
}

/** The fields of a stored text, without those that `ignored` names. */
export function storedFields(text, ignored = []) {
  return Object.fromEntries([...new URLSearchParams(text)].filter(([name]) => !ignored.includes(name)));
}
