// The two search dialogs: a question for a new finding, and a provision to cite.
import { load, swap } from "./worksheet.js";

const questions = document.getElementById("question-picker");
const provisions = document.getElementById("provision-picker");
const box = (dialog) => dialog.querySelector("input");
const choices = (dialog) => [...dialog.querySelectorAll("[data-choice]:not([hidden])")];
const PARTICLE = /(?<=..)(에서|에게|으로|[은는이가을를의에와과도만로])$/;
let latest = 0;

export function pickQuestion(span, words) {
  questions.dataset.selection = span;
  document.getElementById("picked-words").textContent = span && words;
  box(questions).value = "";
  filterQuestions();
  questions.showModal();
}

export function pickProvision(question) {
  provisions.dataset.question = question;
  box(provisions).value = "";
  document.getElementById("provision-results").replaceChildren();
  provisions.showModal();
  searchProvisions();
}

function filterQuestions() {
  const words = box(questions).value.toLowerCase().split(/\s+/).map((word) => word.replace(PARTICLE, ""));
  for (const choice of questions.querySelectorAll("[data-choice]")) {
    const letters = choice.textContent.toLowerCase().replaceAll(" ", "");
    choice.hidden = !words.every((word) => letters.includes(word));
  }
}

async function searchProvisions() {
  const turn = ++latest;
  const { url, question } = provisions.dataset;
  const query = new URLSearchParams({ question, q: box(provisions).value });
  const page = await load(`${url}?${query}`, "provision-results");
  if (page && turn === latest) swap(page, "provision-results");
}

// Arrows move through the results. Enter in the search box goes to the first, or takes the only one.
function navigate(event) {
  if (event.isComposing) return;
  const dialog = event.currentTarget;
  const stops = [box(dialog), ...choices(dialog)];
  const submitted = event.key === "Enter" && event.target === stops[0];
  const step = submitted ? 1 : { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  if (submitted && stops.length === 2) return stops[1].click();
  const here = stops.findIndex((stop) => (stop.closest(".result") ?? stop).contains(event.target));
  stops[Math.max(here, 0) + step]?.focus();
}

if (questions) {
  box(questions).addEventListener("input", filterQuestions);
  box(provisions).addEventListener("input", searchProvisions);
  for (const dialog of [questions, provisions]) dialog.addEventListener("keydown", navigate);
}
