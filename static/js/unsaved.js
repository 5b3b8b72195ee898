// Keeps what is typed into any desk form in this browser, until the server says that it is saved.
// It is unpublished text: only its author gets it back, and logging out or a week's time drops it.
const template = document.getElementById("unsaved");
const notice = document.getElementById("notice");
const { user, posted } = template.dataset;
const page = document.querySelector("[data-page]")?.dataset.page ?? location.pathname + location.search;
const PREFIX = "unsaved:";
const WEEK = 7 * 24 * 3600 * 1000;
const BOXES = "textarea[name], input[name]:is([type=text], [type=url], [type=email], [type=number], [type=date])";
const NOT_TYPED = ["csrfmiddlewaretoken", "revision", "kept"];
const tracked = new Map(); // for each form: its record's id, and how the server drew it

export const say = (text = notice.dataset.offline) => (notice.textContent = text);

const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]+)`)?.[1];
// Attributes, since a form's `action` or `id` may be a field of that name.
const address = (form) => new URL(form.getAttribute("action") ?? "", location).pathname;
const fields = (form) => [...form.elements].filter((each) => each.matches("input, textarea, select") && each.name && each.type !== "file" && !NOT_TYPED.includes(each.name));
const valuesOf = (entries, name) => entries.filter(([key]) => key === name).map(([, value]) => value);
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const version = (form) => ["revision", "live"].map((name) => form.elements[name]?.value ?? "");
const forget = (id) => stored((storage) => storage.removeItem(PREFIX + id));
const hiddenField = (name, value) => Object.assign(document.createElement("input"), { type: "hidden", name, value });

function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // Storage is switched off or full. Leaving the page still asks first.
  }
}

function records() {
  const all = stored((storage) => Object.entries(storage)) ?? [];
  return all.filter(([key]) => key.startsWith(PREFIX)).map(([, json]) => JSON.parse(json));
}

// The form's values as they stand, or as they were drawn.
function entries(form, drawn) {
  return fields(form).flatMap((field) => {
    let values = [drawn ? field.defaultValue : field.value];
    if (field.options) {
      const chosen = [...field.options].filter((each) => (drawn ? each.defaultSelected : each.selected));
      values = (chosen.length || field.multiple ? chosen : [...field.options].slice(0, 1)).map((each) => each.value);
    } else if (field.matches("[type=checkbox], [type=radio]")) {
      values = (drawn ? field.defaultChecked : field.checked) ? [field.value] : [];
    }
    return values.map((value) => [field.name, value]);
  });
}

// Puts typed words into a record, along with all that the form would post.
export function keep(form) {
  const state = tracked.get(form);
  if (!state) return;
  forgetSaved();
  const now = entries(form);
  const edited = state.refused || !same(now, state.drawn);
  form.toggleAttribute("data-unsaved", Boolean(edited));
  if (!edited) return forget(state.id);
  const isTyped = ({ name, value }) => state.refused?.includes(value) || !valuesOf(state.drawn, name).includes(value);
  const words = fields(form).filter((each) => each.matches(BOXES) && each.value && isTyped(each)).map((each) => each.value);
  const { id, name, base } = state;
  const record = { id, name, base, user, page, words, action: address(form), version: version(form), entries: now, at: Date.now() };
  stored((storage) => storage.setItem(PREFIX + id, JSON.stringify(record)));
  stored(() => sessionStorage.setItem(PREFIX + id, "typed in this tab"));
}

function forgetSaved() {
  if (!cookie("saved")) return;
  forget(cookie("saved"));
  document.cookie = "saved=; path=/; max-age=0";
}

// Signing in again, in another tab, changes the token.
export function renewToken(form) {
  const field = form.elements.csrfmiddlewaretoken;
  if (field && cookie("csrftoken")) field.value = cookie("csrftoken");
}

function fill(form, record) {
  // A box that wasn't touched stays as drawn: a colleague may have saved a note there meanwhile.
  const { drawn } = tracked.get(form);
  const touched = ([name]) => !record.base || !same(valuesOf(record.entries, name), valuesOf(record.base, name));
  const left = [...record.entries.filter(touched), ...drawn.filter((entry) => !touched(entry))];
  const take = (name, value) => {
    const at = left.findIndex((entry) => entry[0] === name && entry[1] === (value ?? entry[1]));
    return at < 0 ? null : left.splice(at, 1)[0][1];
  };
  for (const field of fields(form)) {
    if (field.options) for (const each of field.options) each.selected = take(field.name, each.value) !== null;
    else if (field.matches("[type=checkbox], [type=radio]")) field.checked = take(field.name, field.value) !== null;
    else if (field.matches("[type=hidden]:not([data-typed])")) take(field.name, field.value);
    else field.value = take(field.name) ?? field.value;
    if (record.base && touched([field.name])) unfold(field);
  }
  // Fields that a script had added. Until it has drawn them again, they are posted unseen.
  const room = form.querySelector("[data-grows]");
  room?.append(...left.map((entry) => hiddenField(...entry)));
  form.dataset.restored = "";
  keep(form);
  return room ? [] : record.words.filter((text) => left.some(([, value]) => value === text));
}

export function unfold(element) {
  for (let fold = element; (fold = fold.parentElement?.closest("details")); ) fold.open = true;
}

// The server lays the old form over the newest revision and shows the result, without saving it.
function layOver(record) {
  const form = Object.assign(document.createElement("form"), { method: "post", action: record.action });
  const own = { revision: record.version[0], kept: record.id, action: "restore", csrfmiddlewaretoken: cookie("csrftoken") };
  form.append(...[...record.entries, ...Object.entries(own)].map((entry) => hiddenField(...entry)));
  document.body.appendChild(form).submit();
}

function banner(kind, record, words = [], canLayOver = false) {
  const panel = template.content.firstElementChild.cloneNode(true);
  for (const line of panel.querySelectorAll("[data-case]")) if (line.dataset.case !== kind) line.remove();
  const lines = words.map((textContent) => Object.assign(document.createElement("p"), { className: "as-typed", textContent }));
  panel.lastElementChild.before(...lines);
  const [restore, discard] = panel.querySelectorAll("button");
  if (canLayOver) restore.addEventListener("click", () => layOver(record));
  else restore.remove();
  discard.addEventListener("click", () => {
    forget(record.id);
    if (kind === "stale") return panel.remove();
    sending = true;
    location.reload();
  });
  return panel;
}

// Holds up a step that would leave this form's edits behind.
export function askToSave(form) {
  if (!form.querySelector(".unsaved")) form.prepend(banner("pending", tracked.get(form)));
  unfold(form);
  form.querySelector(".unsaved button").focus();
}

function track(form) {
  const drawn = entries(form, true);
  const marks = fields(form).filter((each) => each.type === "hidden" && ["form", "subject"].includes(each.name));
  const boxes = form.getAttribute("id") ?? fields(form).map((each) => each.name);
  const name = [address(form), boxes, ...marks.map((each) => each.value)].join(" ");
  tracked.set(form, { id: Math.random().toString(36).slice(2), name, drawn, base: drawn });
}

function offer(record) {
  const alike = [...tracked].filter(([, each]) => each.name === record.name);
  const [form, state] = alike.find(([, each]) => same(each.drawn, record.base)) ?? alike[0] ?? [];
  const top = document.querySelector("#screen, #content");
  if (record.id === posted) {
    // This page answers that very form, and holds whatever of it the server didn't take.
    if (!form) return document.querySelector(".refusal, .errornote, .errorlist, .error") || forget(posted);
    const base = same(record.version, version(form)) ? record.base : null;
    Object.assign(state, { id: posted, base, refused: record.words });
    return keep(form);
  }
  if (!form && record.page !== page) return;
  const isCurrent = form && record.version[0] && same(record.version, version(form));
  if (form && !("unsaved" in form.dataset) && (isCurrent || same(record.base, state.drawn))) {
    state.id = record.id;
    const unplaced = fill(form, record);
    // The start of each text tells one form's banner from another's.
    const starts = record.words.filter((text) => !unplaced.includes(text)).map((text) => (text.length > 40 ? `${text.slice(0, 40)}…` : text));
    if ("unsaved" in form.dataset) top.prepend(banner("restored", record, [...starts, ...unplaced]));
  } else if (form || record.words.length) {
    top.prepend(banner("stale", record, record.words, Boolean(form?.elements.live)));
  }
}

let sending = false;

addEventListener("input", ({ target }) => keep(target.form));
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  renewToken(form);
  if (form.matches("#logout-form")) {
    for (const record of records()) if (record.user === user) forget(record.id);
  } else if (tracked.has(form)) {
    keep(form);
    if (!form.elements.kept) form.append(hiddenField("kept", tracked.get(form).id));
  }
  // A second press would collide with the first.
  if (sending && form.elements.revision) return event.preventDefault();
  sending = true;
  setTimeout(() => (sending = false), 5000); // in case the editor stops the loading
});
addEventListener("pageshow", () => (sending = false));
addEventListener("beforeunload", (event) => {
  const isKept = sending && stored((storage) => storage.length) !== null;
  if (!isKept && document.querySelector("#screen form[data-unsaved]")) event.preventDefault();
});

// This page answered a form. Going back to it or reloading it must not need that form again.
if (posted) history.replaceState(null, "", page);
forgetSaved();
for (const record of records()) if (Date.now() - record.at > WEEK) forget(record.id);
if (user) {
  for (const form of document.querySelectorAll("#content form[method=post]")) {
    const holdsWords = form.querySelector(`${BOXES}, [name=live]`);
    if (holdsWords && !form.querySelector("[type=password]")) track(form);
  }
  const mine = records().filter((record) => record.user === user);
  const rank = ({ id }) => 2 * (id === posted) + Boolean(stored(() => sessionStorage.getItem(PREFIX + id)));
  mine.sort((a, b) => rank(b) - rank(a) || b.at - a.at).forEach(offer);
} else {
  // After signing in, go back to the form and not to the address that it was posted to.
  const next = document.querySelector("#login-form [name=next]");
  const record = records().find(({ action }) => action === next?.value);
  if (record) next.value = record.page;
}
