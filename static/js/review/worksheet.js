// Keeps the screen in step with its form. The server draws every part; nothing here saves.
import "../screen.js";
import { keep, renewToken, say } from "../unsaved.js";

export const screen = document.getElementById("screen");
export const form = document.getElementById("review");
const address = form.getAttribute("action"); // `form.action` would be the buttons of that name.

const drawn = new Map(); // each part's HTML as the server last sent it
let latest = 0;
let timer;

export const isBusy = () => form.inert;

export function swap(page, id) {
  const [shown, fresh] = [document.getElementById(id), page.getElementById(id)];
  drawn.set(id, fresh.outerHTML);
  for (const fold of shown.querySelectorAll("details[id][open]")) {
    page.getElementById(fold.id)?.setAttribute("open", "");
  }
  shown.replaceWith(fresh);
}

// A parsed answer that has an element of this id, or null.
export async function load(url, id, options) {
  let cause;
  try {
    const response = await fetch(url, { ...options, headers: { "X-Requested-With": "fetch" } });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (page.getElementById(id)) return page;
    cause = page.getElementById("disk-full")?.textContent;
  } catch {
    // Reported below, like an answer that is the sign-in page.
  }
  say(cause);
  return null;
}

async function ask(command, selection = "") {
  clearTimeout(timer);
  renewToken(form);
  const turn = ++latest;
  const body = new URLSearchParams(new FormData(form));
  body.set("do", command);
  body.set("selection", selection);
  const page = await load(address, "answer", { method: "POST", body });
  return turn === latest ? page : null;
}

function settle() {
  keep(form);
  screen.toggleAttribute("data-edited", "edited" in document.getElementById("outcome").dataset);
  screen.dispatchEvent(new Event("redrawn"));
}

// Runs a command that changes the form. Gives the question that it was about, or null if refused.
export async function run(command, selection) {
  const focused = document.activeElement;
  form.inert = true; // Anything typed meanwhile would be drawn over.
  const page = await ask(command, selection);
  form.inert = false;
  const answer = page?.getElementById("answer");
  if (answer) say(answer.textContent);
  if (!answer || answer.textContent) {
    focused.focus({ preventScroll: true });
    return null;
  }
  for (const id of ["article-text", "worksheet", "outcome", "own-texts"]) swap(page, id);
  settle();
  return answer.dataset.focus;
}

// Brings the highlights and the summary up to date, and leaves the fields alone.
export async function refresh() {
  if (isBusy()) return;
  const page = await ask("redraw");
  if (!page) return;
  say("");
  // Drawing the article again would drop the editor's selection.
  if (page.getElementById("article-text").outerHTML !== drawn.get("article-text")) {
    swap(page, "article-text");
  }
  swap(page, "outcome");
  settle();
}

form.addEventListener("input", ({ target }) => {
  if (target.closest("#decision")) return;
  const writtenFor = form.elements[`${target.name}-for`];
  if (writtenFor) {
    const standing = form.querySelectorAll(".finding:not(:has(.dismiss :checked))");
    const questions = [...standing].map((card) => card.dataset.question).sort();
    writtenFor.value = `[${questions.join(" ")}]`;
  }
  latest++; // An answer that is on its way is out of date.
  clearTimeout(timer);
  timer = setTimeout(refresh, target.type === "checkbox" ? 0 : 400);
});

form.addEventListener("submit", () => clearTimeout(timer));

drawn.set("article-text", document.getElementById("article-text").outerHTML);
settle();
if ("restored" in form.dataset) run("redraw");
