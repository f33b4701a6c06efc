/** An autopilot's connection. Each question is answered by one frame. */

import { CONNECTION_LOST, connect, failure, query } from "./api.js";

/** @import { Cell, Fields, Position } from "./api.js" */
/** @typedef {Position & {route: Cell[], outcome: string | null, seed: number, agent: string}} Frame */

export class Pilot {
  #socket;
  /** @type {(answer: Frame | Error) => void} */
  #deliver = () => {};
  /** @type {Error | undefined} */
  #ending;

  /** @param {Fields} fields */
  constructor(fields) {
    this.#socket = connect(
      `v1/auto?${query(fields)}`,
      (message) => {
        if (message.type === "frame") this.#deliver(message);
        else this.close(failure(message.status, message.detail));
      },
      () => this.close(),
    );
  }

  /**
   * @param {number | undefined} moves Leave it out for the first frame, which comes unasked.
   * @param {AbortSignal} signal
   * @returns {Promise<Frame>}
   */
  async next(moves, signal) {
    if (this.#ending) throw this.#ending;
    if (moves !== undefined) this.#socket.send({ moves });
    const giveUp = () =>
      this.close(signal.reason instanceof DOMException ? undefined : signal.reason);
    signal.addEventListener("abort", giveUp);
    /** @type {Frame | Error} */
    const answer = await new Promise((resolve) => (this.#deliver = resolve));
    signal.removeEventListener("abort", giveUp);
    if (answer instanceof Error) throw answer;
    return answer;
  }

  /** @param {Error} ending */
  close(ending = new Error(CONNECTION_LOST)) {
    this.#ending ??= ending;
    this.#socket.close();
    this.#deliver(this.#ending);
  }
}
