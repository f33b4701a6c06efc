/** Draws the Play view. */

import { addressOf } from "./address.js";
import { CONNECTION_LOST } from "./api.js";
import { BoardCanvas } from "./board.js";
import { classes, enable, find, make, onResize, setText, show } from "./dom.js";
import { markEvents } from "./play-events.js";
import { STEPS } from "./predict.js";
import { arrows } from "./steer.js";

/** @import { State } from "./play.js" */
/** @typedef {{title: string, detail: string}} Message */

/** Where the message may go, the best first. */
const PLACES = ["low", "high", "middle"];
/** Where a phone is held sideways, an end card is as tall as the board. */
const END_PLACES = ["beside", ...PLACES];

const board = new BoardCanvas(find("snake-canvas", HTMLCanvasElement));
const card = find("snake-message", HTMLElement);
let places = PLACES;

onResize([find("snake-board", HTMLElement)], placeMessage);

/** @param {State | undefined} state */
export function drawPlay(state) {
  show("snake-stage", state !== undefined);
  show("snake-side", state !== undefined);
  if (!state) return board.reset();
  const { live, stage } = state;
  const { game } = live;
  const steering = live.isMine ? STEPS[live.turns[0] ?? game.heading ?? "R"] : undefined;
  board.draw(game, { moveMs: live.tickMs, steering });
  markEvents(game, state.best, board);
  setText("snake-score", game.score);
  setText("snake-best", Math.max(state.best, game.score));
  setText("snake-turn", game.turn);

  const isStopped = live.phase !== "running" && stage.name !== "counting";
  setText("snake-pause", isStopped && game.turn > 0 && !live.isOver ? "Resume" : "Pause");
  enable("snake-pause", live.canSteer && game.turn > 0);
  for (const id of ["snake-pause", "snake-show-settings", "snake-pad", "snake-controls"]) {
    show(id, live.isMine);
  }
  const closed = game.turn === 0 ? game.first_moves : undefined;
  for (const button of find("snake-pad", HTMLElement).querySelectorAll("button")) {
    button.disabled = closed?.includes(button.dataset.direction ?? "") === false;
  }
  drawWatching(state);
  drawMedals(state);
  drawMessage(state);
}

/** @param {State} state */
function drawWatching({ live, setup }) {
  const { player, seed } = live.game;
  show("snake-watching", !live.isMine);
  show("snake-badge", !live.isMine);
  const hasSeed = (seed ?? setup.seed) !== undefined;
  const secret = hasSeed || live.isOver ? "" : " Its food is a secret until it ends.";
  setText("snake-watched", `You are watching ${player ? `${player}’s` : "a"} game.${secret}`);
  setText("snake-same", hasSeed ? "Play this game yourself" : "Play this board with other food");
}

/** @param {State} state */
function drawMedals({ live: { game } }) {
  const medals = (game.medals ?? []).map(({ name, score }) => {
    const className = classes({ medal: true, [name]: true, earned: game.score >= score });
    return make("li", { className }, `${name} ${score.toLocaleString("en")}`);
  });
  find("snake-medals", HTMLElement).replaceChildren(...medals);
  const place = game.level ?? `${game.width}×${game.height}`;
  const players = game.speed ? `anyone at ${game.speed} speed` : "any bot";
  setText(
    "snake-best-of",
    `The record is the best score of ${players} on ${place}${game.wrap ? ", wrapping" : ""}.`,
  );
}

/** @param {State} state */
function drawMessage(state) {
  const { live, stage, left, standing, setup } = state;
  const { game } = live;
  const message = messageFor(state);
  show("snake-message", message !== undefined);
  if (!message) return;
  const summary = stage.name === "ended" ? stage.summary : undefined;
  setText("snake-title", message.title);
  setText("snake-detail", message.detail);
  setText(
    "snake-summary",
    summary && game.speed ? `${summary.medals}\n${summary.comparison ?? ""}` : "",
  );
  setText("snake-standing", stage.name === "counting" ? "" : standing);
  show("snake-again", (live.isOver && live.isMine) || live.phase === "gone");
  show("snake-replay", live.isOver);
  const isDailyResult = setup.date !== undefined && Boolean(summary?.daily_line);
  show("snake-copy", isDailyResult);
  show("snake-share", live.isOver && game.seed !== undefined && !setup.date);
  show("snake-retake", live.isOvertaken && !live.isOver);
  show("snake-left", left !== undefined && game.turn === 0);
  find("snake-replay", HTMLAnchorElement).href = addressOf("explain", { game: game.id });
  find("snake-left", HTMLAnchorElement).href = left ?? "#snake";
  places = live.isOver ? END_PLACES : PLACES;
  placeMessage();
}

/** Clear of the head, and of the food or the crash, if any place is. */
function placeMessage() {
  const hidden = places.map((place) => {
    card.dataset.place = place;
    return board.hiddenBy(card.getBoundingClientRect());
  });
  card.dataset.place = places[hidden.indexOf(Math.min(...hidden))];
}

/**
 * @param {State} state
 * @returns {Message | undefined}
 */
function messageFor({ live, stage, setup }) {
  const { game, phase, reason } = live;
  if (stage.name === "ended") {
    const score = `Score ${game.score}${stage.isNewBest ? ", a new record!" : "."}`;
    const seed = game.seed === undefined || setup.date ? "" : `Seed ${game.seed}.`;
    const title = game.status === "won" ? (live.isMine ? "You win!" : "Won") : "Game over";
    return { title, detail: `${game.ending ?? ""}\n${score} ${seed}` };
  }
  if (phase === "gone") return { title: "This game is gone", detail: reason };
  if (live.isOvertaken) {
    return { title: "Another tab has the controls", detail: "You are watching here." };
  }
  if (phase === "lost") {
    const detail = `${live.isMine ? "The game is paused." : ""} Reconnecting… ${reason}`;
    return { title: CONNECTION_LOST, detail };
  }
  if (phase === "joining") return { title: "Connecting…", detail: "" };
  if (stage.name === "counting") return { title: String(stage.left), detail: "" };
  if (phase === "running" || game.status !== "playing") return undefined;
  if (live.isMine && game.turn > 0) return { title: "Paused", detail: "Steer to carry on." };
  if (live.isMine)
    return { title: "Ready", detail: `Go ${arrows(game.first_moves ?? "")} to start.` };
  // A bot moves when it likes.
  if (game.speed === null) return undefined;
  if (!live.isPlayerAway)
    return { title: "Watching", detail: "Waiting for the player’s next move." };
  return { title: "The player has moved on", detail: "This game goes on only if they come back." };
}
