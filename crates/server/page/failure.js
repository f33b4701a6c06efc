/** The banner that says what has failed. It shows the newest failure that still stands. */

import { Refusal, Unreachable, request } from "./api.js";
import { find, notify, onClick, setText, show } from "./dom.js";

/** @typedef {{label: string, address: string}} Link */
/** @typedef {{error: unknown, retry: () => unknown, resumes: boolean, fallbackLink?: Link}} Failure */

const PROBE_MS = 1500;

/** By the task that failed, the oldest first. @type {Map<object, Failure>} */
const failures = new Map();
/** Those whose banner was closed. They still resume when the connection is back. @type {WeakSet<Failure>} */
const dismissed = new WeakSet();
let isProbing = false;

onClick("failure-retry", () => shownFailure()?.retry());
onClick("failure-close", () => {
  const failure = shownFailure();
  if (failure) dismissed.add(failure);
  draw();
});

/** @returns {Failure | undefined} */
function shownFailure() {
  return [...failures.values()].findLast((failure) => !dismissed.has(failure));
}

/**
 * @param {object} task
 * @param {Failure} failure
 */
export function showFailure(task, failure) {
  failures.set(task, failure);
  draw();
  if (!isProbing) waitForConnection();
}

/** @param {object} task */
export function clearFailure(task) {
  if (failures.delete(task)) draw();
}

async function waitForConnection() {
  const cutOff = () => [...failures].filter(([, { error }]) => error instanceof Unreachable);
  isProbing = true;
  while (cutOff().length > 0) {
    await new Promise((resolve) => setTimeout(resolve, PROBE_MS));
    if (!(await request(undefined, "healthz").catch(() => false))) continue;
    for (const [task, { retry, resumes }] of cutOff()) {
      clearFailure(task);
      if (resumes) retry();
      else notify("The connection is back.");
    }
  }
  isProbing = false;
}

function draw() {
  const failure = shownFailure();
  show("failure", failure !== undefined);
  if (!failure) return;
  const { error, fallbackLink } = failure;
  const isRefusal = error instanceof Refusal;
  setText("failure-text", error instanceof Error ? error.message : String(error));
  show("failure-retry", !isRefusal);
  show("failure-link", isRefusal && fallbackLink !== undefined);
  show("failure-close", fallbackLink === undefined);
  setText("failure-link", fallbackLink?.label ?? "");
  find("failure-link", HTMLAnchorElement).href = fallbackLink?.address ?? "#snake";
}
