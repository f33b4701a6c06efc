/* Sends each decision to `snake grade`, and shows the page that comes back. */
/* global search, filterNames */

/** @typedef {{subject: Record<string, string>, mark: number | null, comment: string}} Decision */
/** @typedef {{partId: string, decision: Decision}} Step What would undo a decision. */

const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
/** Each part as the program last sent it, so that one that is being typed in is left alone. */
const sent = new Map(
  [...document.querySelectorAll("[data-live]")].map((it) => [it.id, it.outerHTML]),
);
/** Decisions are saved one after another, however fast the keys come. */
let saving = Promise.resolve();
let unsaved = 0;

/** @type {() => Step[]} It survives a reload. */
const steps = () => JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]");
/** @type {(all: Step[]) => void} */
const keepSteps = (all) => sessionStorage.setItem(location.pathname, JSON.stringify(all));

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
const fieldOf = (form, name) => /** @type {any} */ (form.elements.namedItem(name));

/** @type {(selector: string) => HTMLFormElement[]} */
const formsLike = (selector) => [...document.forms].filter((form) => form.matches(selector));

/** @param {string} message An empty one hides it. */
function warn(message) {
  failure.textContent = message;
  failure.hidden = !message;
}

/** @param {HTMLFormElement | null | undefined} form */
function goTo(form) {
  if (!form) return;
  form.closest("details")?.setAttribute("open", "");
  (form.closest("details") ?? form.closest("section"))?.scrollIntoView();
  fieldOf(form, "mark").focus({ preventScroll: true });
  fieldOf(form, "mark").select();
}

/** @param {string} html */
function update(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const parts = [...page.querySelectorAll("[data-live]")];
  // A mark may make another of a student's solutions their best, and move them to its group.
  if (parts.map(({ id }) => id).join() !== [...sent.keys()].join()) return location.reload();
  for (const part of parts) {
    if (sent.get(part.id) === part.outerHTML) continue;
    sent.set(part.id, part.outerHTML);
    const old = document.getElementById(part.id);
    const hadFocus = old?.contains(document.activeElement);
    old?.replaceWith(part);
    const mark = part.querySelector("input");
    if (hadFocus) mark?.focus({ preventScroll: true });
    if (hadFocus) mark?.select();
  }
  filterNames();
}

/**
 * @param {string} partId The part that has its form.
 * @param {Decision} decision
 * @param {() => void} onSaved
 */
function save(partId, decision, onSaved) {
  unsaved += 1;
  saving = saving.then(async () => {
    let page;
    try {
      const reply = await fetch("decision", { method: "POST", body: JSON.stringify(decision) });
      page = await reply.text();
      if (!reply.ok) throw new Error(page);
    } catch (error) {
      const isGone = error instanceof TypeError;
      const cause = isGone ? "snake grade has stopped" : /** @type {Error} */ (error).message;
      warn(`That was not saved: ${cause}.`);
      failure.dataset.part = partId;
      const form = document.getElementById(partId)?.querySelector("form");
      form?.toggleAttribute("data-waiting", !form.dataset.saved);
      return goTo(form);
    } finally {
      unsaved -= 1;
    }
    onSaved();
    if (failure.dataset.part === partId) warn("");
    update(page);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {number | null} mark
 * @param {string} comment
 */
function decide(form, mark, comment) {
  const { kind = "", key = "", saved } = form.dataset;
  const subject = { [kind]: key };
  const partId = form.closest("[data-live]")?.id ?? "";
  const earlier = {
    subject,
    mark: saved ? Number(saved) : null,
    comment: fieldOf(form, "comment").defaultValue,
  };
  save(partId, { subject, mark, comment }, () =>
    keepSteps([...steps(), { partId, decision: earlier }]),
  );
}

async function undoLast() {
  await saving;
  const all = steps();
  const last = all.pop();
  if (!last) return;
  keepSteps(all);
  goTo(document.getElementById(last.partId)?.querySelector("form"));
  save(last.partId, last.decision, () => {});
}

/** @param {HTMLFormElement} after */
function goToNextWaiting(after) {
  const waiting = formsLike("[data-waiting]");
  const isLater = (/** @type {Node} */ form) =>
    after.compareDocumentPosition(form) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (waiting.length > 0) goTo(waiting.find(isLater) ?? waiting[0]);
  else document.getElementById("finish")?.focus();
}

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const text = fieldOf(form, "mark").value.trim().replace(",", ".");
  const isOptional = form.dataset.kind === "student" && !("waiting" in form.dataset);
  const isValid = /^\d+(\.[05]0*)?$/.test(text) && Number(text) <= 100;
  if (!isValid && !(text === "" && isOptional)) {
    failure.dataset.part = form.closest("[data-live]")?.id;
    return warn("Type a mark from 0 to 100. It may end in .5.");
  }
  decide(form, text === "" ? null : Number(text), fieldOf(form, "comment").value);
  if (form.dataset.kind === "group" || "waiting" in form.dataset) {
    delete form.dataset.waiting;
    goToNextWaiting(form);
  }
});

addEventListener("reset", (event) => {
  event.preventDefault();
  decide(/** @type {HTMLFormElement} */ (event.target), null, "");
});

/** @param {number} by */
function moveAmongGroups(by) {
  const groups = formsLike("[data-kind=group]");
  const here = groups.findIndex((it) => it.closest("section")?.contains(document.activeElement));
  goTo(groups[Math.max(0, Math.min(here + by, groups.length - 1))]);
}

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (
    target instanceof HTMLTextAreaElement &&
    key === "Enter" &&
    !event.shiftKey &&
    !event.isComposing
  ) {
    event.preventDefault();
    target.form?.requestSubmit();
  }
  const isTyping = target === search || target instanceof HTMLTextAreaElement;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const actions = {
    j: () => moveAmongGroups(1),
    k: () => moveAmongGroups(-1),
    u: undoLast,
    "/": () => search.focus(),
  };
  if (!Object.hasOwn(actions, key)) return;
  event.preventDefault();
  actions[/** @type {keyof actions} */ (key)]();
});

addEventListener("beforeunload", (event) => {
  if (unsaved > 0) event.preventDefault();
});

document.getElementById("finish")?.addEventListener("click", async () => {
  await saving;
  await fetch("finish", { method: "POST" }).catch(() => {});
  for (const part of document.querySelectorAll("form, .keys, #finish")) part.remove();
  document.getElementById("state")?.append(" The review has ended, and you can close this page.");
});

if (!location.hash) {
  history.scrollRestoration = "manual";
  const first = formsLike("[data-waiting]")[0];
  // The first group is in view already, under the keys that the teacher needs to see.
  goTo(first);
  if (first === document.forms[0]) scrollTo(0, 0);
}
