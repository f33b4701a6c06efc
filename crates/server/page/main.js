/** Shows the view that the address names, such as `#frog?seed=7`. */

import { CONNECTION_LOST, request } from "./api.js";
import * as auto from "./auto.js";
import { attempt, notify, show } from "./dom.js";
import * as explain from "./explain.js";
import * as frog from "./frog.js";
import * as snake from "./play.js";
import * as scores from "./scores.js";

/** @type {Map<string, import("./api.js").View>} */
const views = new Map(Object.entries({ snake, auto, frog, explain, scores }));

function route() {
  const [named, link] = location.hash.slice(1).split("?");
  const current = views.has(named) ? named : "snake";
  for (const [name, view] of views) {
    view.close?.();
    show(`${name}-view`, name === current);
  }
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.getAttribute("href") === `#${current}` ? "page" : null;
  }
  notify("");
  attempt(() => views.get(current)?.open(new URLSearchParams(link)));
}

addEventListener("offline", () => notify(CONNECTION_LOST));
attempt(async () => {
  const options = await request("v1/options");
  views.forEach((view) => view.start(options));
  addEventListener("hashchange", route);
  route();
});
