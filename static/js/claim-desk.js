import { keep, unfold } from "./unsaved.js";

// Copies the messenger text. Without a clipboard, as over plain http, it is left selected.
for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const box = document.getElementById(button.dataset.copy);
    box.select();
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(box.value);
    button.nextElementSibling.textContent = button.dataset.done;
  });
}

// A box that the browser refuses can't be shown while it is folded away.
addEventListener("invalid", ({ target }) => unfold(target), true);

// Words selected in a source's text become the excerpt.
const snapshot = document.querySelector(".snapshot");
const words = document.querySelector(".excerpt-fields [name=words]");
document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const inside = [selection.anchorNode, selection.focusNode].every((n) => snapshot?.contains(n));
  if (!words || !inside || selection.isCollapsed) return;
  words.value = selection.toString();
  keep(words.form);
});

// Follows the collection. When it ends the page reloads, unless that would cost unsaved edits.
const progress = document.getElementById("progress");

async function poll() {
  let wait = 700;
  try {
    const response = await fetch(progress.dataset.url);
    const job = await response.json();
    if (response.status === 429) {
      wait = 1000 * response.headers.get("Retry-After");
    } else if (response.status === 401 || job.status === "done" || job.status === "failed") {
      progress.dataset.ended = "";
      if (!document.querySelector("form[data-unsaved]")) location.reload();
      return;
    } else {
      progress.querySelector("[data-error]").textContent = job.error; // why it will be tried again
      for (const line of progress.querySelectorAll("[data-status]")) {
        line.hidden = line.dataset.status !== job.status;
      }
    }
  } catch {
    // The server may be restarting; the job survives that, so keep asking.
  }
  setTimeout(poll, wait);
}

if (progress) poll();
