/**
 * A live game's connection. It keeps a copy of the game up to date, notices a stall, and reconnects.
 * For its own player it runs ahead of the server, and sends each move as it shows it.
 */

import { Refusal, connect, gamePath, request } from "./api.js";
import { advance, queueTurn, takeTurn } from "./predict.js";

/** @import { Game, Tick } from "./api.js" */

const RETRY_MS = 1000;
const CONNECT_MS = 5000;
/** A running game that is silent for this long has stalled. */
const STALL_MS = 900;
/** A player who is gone for less than this has only reloaded the page. */
const AWAY_MS = 4000;
/** A watcher who is further behind than this many moves is shown them at once. */
const MOST_WAITING = 20;

export class LiveGame {
  /** @type {"joining" | "paused" | "running" | "lost" | "gone"} */
  phase = "joining";
  /** What the server gave as its reason for closing the connection. */
  reason = "";
  /** Whether another tab has taken the controls. */
  isOvertaken = false;
  /** For a watcher, whether the player has been gone for a while. */
  isPlayerAway;
  /** The game as it is shown. */
  game;
  /** The keys that have yet to get their move. @type {string[]} */
  turns = [];
  #confirmed;
  /** The moves after `#confirmed` that are on their way. @type {string[]} */
  #sent = [];
  #token;
  #ticks;
  #onChange;
  /** @type {ReturnType<typeof connect> | undefined} */
  #socket;
  #closing = new AbortController();
  #timers = { news: 0, move: 0, away: 0, waiting: 0 };
  /** News that a watcher has yet to be shown. @type {any[]} */
  #waiting = [];
  #lastTickAt = 0;

  /**
   * @param {Game} game
   * @param {string | undefined} token Without one, it only watches.
   * @param {number[]} ticks The milliseconds between two moves, by score.
   * @param {() => void} onChange
   */
  constructor(game, token, ticks, onChange) {
    this.game = this.#confirmed = game;
    this.isPlayerAway = game.steered === false;
    this.#token = token;
    this.#ticks = ticks;
    this.#onChange = onChange;
    if (!this.isOver) this.#connect();
  }

  /** @returns {boolean} */
  get isMine() {
    return this.#token !== undefined && !this.isOvertaken;
  }

  /** @returns {boolean} Whether the server has said so. */
  get isOver() {
    return this.#confirmed.status !== "playing";
  }

  /** @returns {boolean} */
  get canSteer() {
    return this.isMine && !this.isOver && this.phase !== "lost" && this.phase !== "gone";
  }

  /** @returns {number} The milliseconds between two moves; 0 in a bot's game. */
  get tickMs() {
    return this.#ticks[this.game.score] ?? this.#ticks.at(-1) ?? 0;
  }

  /**
   * Starts or resumes the game.
   * @param {string | undefined} direction A turn, unless it is to go straight on.
   */
  steer(direction) {
    if (!this.canSteer) return;
    const isFirst = this.game.turn === 0 && this.turns.length === 0;
    if (isFirst && !(direction && this.game.first_moves?.includes(direction))) return;
    if (direction) queueTurn(this.game, this.turns, direction);
    if (this.phase === "paused") this.#run();
    this.#onChange();
  }

  pause() {
    this.turns = [];
    if (!this.canSteer || this.phase !== "running") return;
    clearTimeout(this.#timers.move);
    this.phase = "paused";
    this.#socket?.send({ type: "pause" });
  }

  close() {
    this.#closing.abort();
    this.#disconnect();
  }

  #run() {
    this.phase = "running";
    if (this.game.turn > 0) this.#socket?.send({ type: "resume" });
    this.#move(performance.now());
  }

  /** @param {number} due */
  #move(due) {
    const direction = takeTurn(this.game, this.turns);
    if (direction && this.game.status === "playing") {
      this.#socket?.send({ type: "move", turn: this.game.turn, direction });
      if (this.#sent.push(direction) === 1) this.#expectNews(STALL_MS);
      this.game = advance(this.game, direction);
    }
    // After a hitch, the player still gets to see each move.
    const next = Math.max(due + this.tickMs, performance.now() + this.tickMs / 2);
    this.#timers.move = setTimeout(() => this.#move(next), next - performance.now());
    this.#onChange();
  }

  #connect() {
    this.#socket = connect(
      `${gamePath(this.game.id)}/live`,
      (message) => this.#receive(message),
      () => this.#lose(),
    );
    // Paused, so that a game never restarts before its player is ready.
    const steer = { type: "steer", token: this.#token, paused: true, runs_ahead: true };
    if (this.isMine) this.#socket.send(steer);
    this.#expectNews(CONNECT_MS);
  }

  /** @param {any} message */
  #receive(message) {
    if (this.#waiting.push(message) === 1) this.#showWaiting();
  }

  /** The moves of a player whose line stalled come all at once, and a watcher is shown each. */
  #showWaiting() {
    while (this.#waiting.length > 0) {
      if (this.#waiting[0].type === "tick" && !this.isMine) {
        const wait = this.#lastTickAt + this.tickMs / 2 - performance.now();
        if (wait > 0 && this.#waiting.length <= MOST_WAITING) {
          this.#timers.waiting = setTimeout(() => this.#showWaiting(), wait);
          return;
        }
        this.#lastTickAt = performance.now();
      }
      this.#take(this.#waiting.shift());
    }
  }

  #disconnect() {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#waiting = [];
    this.#socket?.close();
  }

  /** @param {number} within */
  #expectNews(within) {
    clearTimeout(this.#timers.news);
    this.#timers.news = setTimeout(() => this.#lose(), within);
  }

  #lose() {
    this.#disconnect();
    if (this.isOver) return;
    this.phase = "lost";
    this.#sent = [];
    this.turns = [];
    this.game = this.#confirmed;
    this.#timers.news = setTimeout(() => this.#reconnect(), RETRY_MS);
    this.#onChange();
  }

  /** A browser hides why a WebSocket was refused, so a plain request goes first. */
  async #reconnect() {
    try {
      await request(this.#closing.signal, gamePath(this.game.id));
      this.#connect();
    } catch (error) {
      if (this.#closing.signal.aborted) return;
      if (!(error instanceof Refusal)) return this.#lose();
      this.phase = "gone";
      this.reason = error.message;
      this.#onChange();
    }
  }

  /** @param {any} message */
  #take({ type, ...fields }) {
    this.reason = type === "error" ? fields.detail : "";
    // Two tabs would otherwise take the controls from each other for ever.
    if (type === "error" && fields.status === 409) this.isOvertaken = true;
    if (type === "state") this.#confirm(fields);
    if (type === "tick") this.#confirm(this.#afterTick(fields));
    if (type === "error") return;
    if (this.isMine) this.#followOwnGame(type);
    else this.#followPlayer(type);
    this.game = this.#sent.reduce(advance, this.#confirmed);

    const isAwaited = this.isMine ? this.#sent.length > 0 : this.phase === "running";
    if (isAwaited && !this.isOver) this.#expectNews(STALL_MS);
    else if (this.phase === "paused" || this.phase === "running") clearTimeout(this.#timers.news);
    if (this.isOver) clearTimeout(this.#timers.move);
    this.#onChange();
  }

  /**
   * @param {Tick} tick
   * @returns {Game}
   */
  #afterTick({ head, length, ...standing }) {
    const before = this.#confirmed;
    const body = standing.crash ? before.body : [head, ...before.body.slice(0, length - 1)];
    return { ...before, ...standing, body, heading: this.#sent[0] };
  }

  /** @param {Game} game */
  #confirm(game) {
    this.#sent.splice(0, game.turn - this.#confirmed.turn);
    this.#confirmed = game;
  }

  /** @param {string} type */
  #followOwnGame(type) {
    if (type === "paused") {
      this.pause();
      this.#sent = [];
    } else if (type === "steering") {
      this.phase = "paused";
      // A first turn came while it was joining.
      if (this.game.turn === 0 && this.turns.length > 0) this.#run();
    }
  }

  /** @param {string} type */
  #followPlayer(type) {
    if (type === "resumed" || (type === "tick" && this.game.speed !== null)) this.phase = "running";
    else if (type === "paused" || this.phase !== "running") this.phase = "paused";
    clearTimeout(this.#timers.away);
    if (type !== "state" || this.#confirmed.steered !== false) {
      this.isPlayerAway = false;
      return;
    }
    this.#timers.away = setTimeout(() => {
      this.isPlayerAway = true;
      this.#onChange();
    }, AWAY_MS);
  }
}
