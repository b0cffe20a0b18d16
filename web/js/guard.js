// Speaks when the app cannot: while it loads, and after a crash. The build copies this into
// index.html, ahead of every other file, so that it runs whichever of them fails.
{
  const PATIENCE_MS = 15_000;
  const MENDING_MS = 4000;
  /** The scripts and the stylesheet, but nothing that a host has added. */
  const OWN_FILES = '[integrity]:is([src^="./"], [href^="./"])';
  const STYLESHEET = 'link[rel="stylesheet"][href^="./"]';

  /** @type {Record<string, Record<string, string>>} */
  const messages = JSON.parse(document.getElementById("release")?.textContent ?? "").messages;
  /** @type {Promise<unknown>} */
  const parsed = new Promise((resolve) => {
    if (document.readyState !== "loading") resolve(null);
    document.addEventListener("readystatechange", resolve);
  });
  /** What the notice has taken the place of. @type {Element[] | undefined} */
  let page;
  let scriptsRun = false;
  let stopped = false;

  const codeOf = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();

  /** @param {string} tag */
  const scriptOf = (tag) => {
    try {
      return new Intl.Locale(tag).maximize().script;
    } catch {
      // The tag is malformed, and its code must do.
      return undefined;
    }
  };

  // A plain page names its language in its links to the app. It must not travel on in shared links.
  const address = new URL(location.href);
  const linked = address.searchParams.get("lang") ?? undefined;
  if (linked) {
    address.searchParams.delete("lang");
    history.replaceState(null, "", address);
  }

  /** `de-AT` is served by `de` and `pt` by `pt-BR`, but `zh-TW` not by `zh-Hans`. @type {Guard["chooseLanguage"]} */
  const chooseLanguage = (chosen = linked) => {
    const wanted = [chosen ?? [], navigator.languages].flat();
    for (const tag of wanted) {
      const related = Object.keys(messages).filter((own) => codeOf(own) === codeOf(tag));
      // Browsers follow `zh-TW` with a bare `zh`, which then stands for the same script.
      const meant = tag.includes("-") ? tag : (wanted.find((other) => codeOf(other) === codeOf(tag)) ?? tag);
      const best =
        related.find((own) => own.toLowerCase() === meant.toLowerCase()) ??
        related.find((own) => [scriptOf(own), undefined].includes(scriptOf(meant)));
      if (best) return best;
    }
    return "en";
  };

  /** @type {Guard["linkedLanguage"]} */
  const linkedLanguage = () => (chooseLanguage() === chooseLanguage("") ? undefined : chooseLanguage());

  /** @type {Guard["setLanguage"]} */
  const setLanguage = (lang) => void Object.assign(document.documentElement, { lang, dir: messages[lang].dir });

  /** The app's language if it got as far as drawing, else the browser's. */
  const language = () => (document.querySelector("#app .shell") ? document.documentElement.lang : chooseLanguage());

  /** @type {(tag: string, properties: Partial<HTMLElement>) => HTMLElement} */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** Replaces the page by a message of boot.ftl and, if given, one button. @type {Guard["stop"]} */
  const show = async (message, action) => {
    await parsed;
    if (page) return;
    const lang = language();
    const texts = messages[lang];
    const screen = element("main", { id: "notice", className: "boot-screen", lang, dir: texts.dir });
    // This much must hold without the stylesheet.
    screen.style.cssText = "font-family: system-ui, sans-serif; text-align: center";
    const text = element("p", { textContent: texts[message] });
    text.setAttribute("role", "alert");
    screen.append(element("h1", { textContent: "Merels" }), text);
    if (action) {
      const textContent = texts[action.label];
      screen.append(element("button", { className: "button primary", textContent, onclick: action.run }));
    }
    page = [...document.body.children];
    document.body.replaceChildren(screen);
    screen.querySelector("button")?.focus();
  };

  /** A bad copy may come from any cache on the way, so the files are first fetched past them all. */
  const loadAgain = async () => {
    const mend = (/** @type {Element} */ file) =>
      fetch(file.getAttribute("src") ?? file.getAttribute("href") ?? "", {
        cache: "reload",
        integrity: file.getAttribute("integrity") ?? "",
        signal: AbortSignal.timeout(MENDING_MS),
      });
    await Promise.allSettled([...document.querySelectorAll(OWN_FILES)].map(mend));
    location.reload();
  };
  const RETRY = { label: "boot-retry", run: loadAgain };

  /** @type {Guard["stop"]} */
  const stop = (message, action) => {
    stopped = true;
    return show(message, action);
  };

  const notLoaded = () => {
    addEventListener("online", loadAgain, { once: true });
    stop("boot-not-loaded", RETRY);
  };

  const stylesheet = () => /** @type {HTMLLinkElement} */ (document.querySelector(STYLESHEET));

  /** Nothing is painted while the page's own stylesheet is awaited, but one that a script adds holds nothing up. */
  const stopWaitingForStyles = () => stylesheet()?.sheet || stylesheet()?.replaceWith(stylesheet().cloneNode());

  // A file that is missing, cut short or not what it should be fails its `integrity`, and is reported here.
  addEventListener("error", ({ target }) => {
    if (target instanceof Element && target.matches(OWN_FILES)) notLoaded();
  }, { capture: true });
  // The scripts have run by then, unless one is broken in a way that no check has caught.
  addEventListener("DOMContentLoaded", () => scriptsRun || notLoaded());
  // The line may only be slow, so this notice goes again if everything arrives after all.
  const slow = setTimeout(() => {
    stopWaitingForStyles();
    show("boot-not-loaded", RETRY);
  }, PATIENCE_MS);

  /** @type {Guard["takeOver"]} */
  const takeOver = async () => {
    scriptsRun = true;
    if (!stylesheet().sheet) await new Promise((loaded) => (stylesheet().onload = loaded));
    clearTimeout(slow);
    if (stopped || !page) return;
    document.body.replaceChildren(...page);
    page = undefined;
  };

  globalThis.merelsGuard = {
    chooseLanguage,
    linkedLanguage,
    setLanguage,
    notLoaded,
    stop,
    takeOver,
    hasStopped: () => stopped,
  };
}
