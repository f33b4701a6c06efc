/** A live game's connection: keeps a copy of the game up to date, notices a stall, and reconnects. */

import { connect } from "./api.js";

/** @import { Game } from "./api.js" */

const RETRY_MS = 1000;
const CONNECT_MS = 5000;
/** The server pauses a game whose player has been silent for three of these. */
const BEAT_MS = 160;
/** A running game that is silent for this long has stalled. */
const STALL_MS = 900;

export class LiveGame {
  /** @type {"joining" | "paused" | "running" | "lost"} */
  phase = "joining";
  /** What the server gave as its reason for closing the connection. */
  reason = "";
  /** Whether another tab has taken the controls. */
  isOvertaken = false;
  #token;
  #onChange;
  #socket;
  /** When the connection is given up on, unless a message comes first. */
  #deadline = 0;
  #beat = 0;

  /**
   * @param {Game} game
   * @param {string | undefined} token Without one, it only watches.
   * @param {() => void} onChange
   */
  constructor(game, token, onChange) {
    this.game = game;
    this.#token = token;
    this.#onChange = onChange;
    this.#socket = this.isOver ? undefined : this.#connect();
  }

  /** @returns {boolean} */
  get isMine() {
    return this.#token !== undefined && !this.isOvertaken;
  }

  /** @returns {boolean} */
  get isOver() {
    return this.game.status !== "playing";
  }

  /** @returns {boolean} */
  get canSteer() {
    return this.isMine && !this.isOver && this.phase !== "lost";
  }

  /** @param {{type: string, direction?: string}} command */
  send(command) {
    if (!this.canSteer) return;
    this.#socket?.send(command);
    if (command.type === "pause" || this.#beat) return;
    this.#startBeating();
    if (this.phase === "paused") this.#expectNews(STALL_MS);
  }

  close() {
    this.#rest();
    this.#socket?.close();
  }

  /** @returns {ReturnType<typeof connect>} */
  #connect() {
    const socket = connect(
      `v1/games/${encodeURIComponent(this.game.id)}/live`,
      (message) => this.#take(message),
      () => this.#lose(),
    );
    // Paused, so that a game never restarts before its player is ready.
    if (this.isMine) socket.send({ type: "steer", token: this.#token, paused: true, beats: true });
    this.#expectNews(CONNECT_MS);
    return socket;
  }

  /** @param {number} within */
  #expectNews(within) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lose(), within);
  }

  #startBeating() {
    this.#beat ||= setInterval(() => this.#socket?.send({ type: "beat" }), BEAT_MS);
  }

  #rest() {
    clearTimeout(this.#deadline);
    clearInterval(this.#beat);
    this.#beat = 0;
  }

  #lose() {
    this.close();
    if (this.isOver) return;
    this.phase = "lost";
    this.#deadline = setTimeout(() => (this.#socket = this.#connect()), RETRY_MS);
    this.#onChange();
  }

  /** @param {any} message */
  #take({ type, ...fields }) {
    this.reason = type === "error" ? fields.detail : "";
    if (type === "state") this.game = fields;
    if (type === "tick") this.#move(fields);
    // Two tabs would otherwise take the controls from each other for ever.
    if (type === "error" && fields.status === 409) this.isOvertaken = true;

    const isJoined = type === (this.isMine ? "steering" : "state") && this.phase !== "running";
    if (type === "resumed" || (type === "tick" && this.game.speed !== null)) {
      this.phase = "running";
      this.game.steered = true;
      if (this.isMine) this.#startBeating();
      this.#expectNews(STALL_MS);
    } else if (type === "paused" || isJoined) {
      this.phase = "paused";
      // A turn that was sent before it joined is about to start the game.
      if (isJoined && this.#beat) this.#expectNews(STALL_MS);
      else this.#rest();
    }
    if (this.isOver) this.#rest();
    this.#onChange();
  }

  /** @param {import("./api.js").Tick} tick */
  #move({ head, length, ...standing }) {
    const body = standing.crash ? this.game.body : [head, ...this.game.body.slice(0, length - 1)];
    this.game = { ...this.game, ...standing, body };
  }
}
