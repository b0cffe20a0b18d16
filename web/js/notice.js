// A full-page message for when the app cannot speak for itself.
import { release } from "./files.js";

/** The app's language if it got as far as drawing, else the browser's. */
export function language() {
  const started = document.querySelector(".boot-screen") === null;
  const wanted = started ? [document.documentElement.lang] : navigator.languages;
  return wanted.flatMap((tag) => [tag, tag.split("-")[0]]).find((code) => code in release.messages) ?? "en";
}

/**
 * Replaces the page by a message of boot.ftl and, if given, one button.
 * @param {string} message
 * @param {{label: string, run: () => void}} [action]
 */
export function showNotice(message, action) {
  if (document.getElementById("notice")) return;
  const code = language();
  const texts = { ...release.messages.en, ...release.messages[code] };
  const screen = element("main", { id: "notice", className: "boot-screen", lang: code });
  const text = element("p", { textContent: texts[message] });
  text.setAttribute("role", "alert");
  screen.append(element("h1", { textContent: "Merels" }), text);
  if (action) {
    screen.append(element("button", { className: "button primary", textContent: texts[action.label], onclick: action.run }));
  }
  document.body.replaceChildren(screen);
  screen.querySelector("button")?.focus();
}

/**
 * @param {string} tag
 * @param {Partial<HTMLElement>} properties
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
