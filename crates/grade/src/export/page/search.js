/* The search by name, and opening what a link or the printer needs. */

const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));

/** @type {(text: string) => string} Without case or accents. */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function filterNames() {
  for (const row of document.querySelectorAll("#name-rows tr")) {
    const name = plain(row.firstElementChild?.textContent ?? "");
    row.toggleAttribute("hidden", !name.includes(plain(search.value.trim())));
  }
}

function openTarget() {
  const target = document.querySelector("details:target");
  target?.setAttribute("open", "");
  target?.scrollIntoView();
}

search.addEventListener("input", filterNames);
search.addEventListener("keydown", (event) => {
  const first = document.querySelector("#name-rows tr:not([hidden]) a");
  if (event.key === "Enter" && first instanceof HTMLElement) first.click();
});
addEventListener("hashchange", openTarget);
addEventListener("load", openTarget);
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  for (const details of closed) details.setAttribute("open", "");
  const restore = () => closed.forEach((details) => details.removeAttribute("open"));
  addEventListener("afterprint", restore, { once: true });
});
