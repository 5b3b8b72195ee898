// Back and Forward show the browser's own copy without asking us, whatever its headers say.
addEventListener("pageshow", async (event) => {
  const [navigation] = performance.getEntriesByType("navigation");
  if (!event.persisted && navigation?.type !== "back_forward") return;
  const asking = { method: "HEAD", cache: "no-store" };
  const answer = await fetch(location.href, asking).catch(() => null); // Offline, the copy stays.
  if (answer && (answer.redirected || [404, 410, 451].includes(answer.status))) location.reload();
});
