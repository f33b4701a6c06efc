/** A live game's connection: keeps a copy of the game up to date, and reconnects. */

import { connect } from "./api.js";

/** @import { Game } from "./api.js" */

const RETRY_MS = 1000;

export class LiveGame {
  /** @type {"paused" | "running" | "lost"} */
  phase = "paused";
  /** What the server gave as its reason for closing the connection. */
  reason = "";
  #token;
  #onChange;
  #socket;
  #retry = 0;

  /**
   * @param {Game} game
   * @param {string | undefined} token Without one, it only watches.
   * @param {() => void} onChange
   */
  constructor(game, token, onChange) {
    this.game = game;
    this.#token = token;
    this.#onChange = onChange;
    this.#socket = this.#connect();
  }

  /** @returns {boolean} */
  get isSteered() {
    return this.#token !== undefined;
  }

  /** @param {{type: string, direction?: string}} command */
  send(command) {
    if (this.isSteered && this.game.status === "playing" && this.phase !== "lost")
      this.#socket.send(command);
  }

  close() {
    clearTimeout(this.#retry);
    this.#socket.close();
  }

  /** @returns {ReturnType<typeof connect>} */
  #connect() {
    const socket = connect(
      `v1/games/${this.game.id}/live`,
      (message) => this.#take(message),
      () => this.#lose(),
    );
    // Paused, so that a game never restarts before its player is ready.
    if (this.isSteered) socket.send({ type: "steer", token: this.#token, paused: true });
    return socket;
  }

  #lose() {
    if (this.game.status !== "playing") return;
    this.phase = "lost";
    this.#retry = setTimeout(() => (this.#socket = this.#connect()), RETRY_MS);
    this.#onChange();
  }

  /** @param {any} message */
  #take({ type, ...fields }) {
    if (type === "state") this.game = fields;
    if (type === "tick") {
      const { head, length, ...standing } = fields;
      const body = standing.crash ? this.game.body : [head, ...this.game.body.slice(0, length - 1)];
      this.game = { ...this.game, ...standing, body };
    }
    this.reason = type === "error" ? fields.detail : "";
    // Two tabs would otherwise take the controls from each other for ever.
    if (type === "error" && fields.status === 409) this.#token = undefined;
    if (type === "tick" || type === "resumed") this.phase = "running";
    if (type === "paused" || (type === "state" && this.phase === "lost")) this.phase = "paused";
    this.#onChange();
  }
}
