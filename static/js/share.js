// The buttons of templates/publishing/share.html.
(() => {
  const section = document.getElementById("share");
  const status = section.querySelector("[role=status]");
  const textOf = (id) => document.getElementById(id).innerText.trim();

  async function copy(id) {
    status.textContent = "";
    try {
      await navigator.clipboard.writeText(textOf(id));
      status.textContent = section.dataset.copied;
    } catch {
      // Plain HTTP has no clipboard, and the browsers inside messengers may refuse it.
      getSelection().selectAllChildren(document.getElementById(id));
      status.textContent = section.dataset[document.execCommand("copy") ? "copied" : "selected"];
    }
  }

  async function share() {
    const title = textOf("share-title");
    // The title is in the text too, as most apps drop it.
    const text = `${title}\n${textOf("share-summary")}`.trim();
    try {
      await navigator.share({ title, text, url: textOf("share-link") });
    } catch (error) {
      if (error.name !== "AbortError") await copy("share-text");
    }
  }

  for (const button of section.querySelectorAll("[data-copy]")) {
    button.addEventListener("click", () => copy(button.dataset.copy));
  }
  const shareButton = section.querySelector("[data-share]");
  shareButton.addEventListener("click", share);
  shareButton.hidden = !navigator.share;
  section.querySelector(".actions").hidden = false;
})();
