/** The libraries that LeetCode gives a solution: the user's own copies, or else small stand-ins. */

const { createRequire } = require("node:module");

/** The solution used something that this machine lacks. The message says how to get it. */
class Missing extends Error {}

/** The solution used a module of its own that is not there. */
class NotFound extends Error {}

/** @typedef {(one: any, other: any) => number} Order */

class Deque {
  /** @type {Map<number, any>} */
  #items = new Map();
  #first = 0;

  /** @param {any[]} items */
  constructor(items = []) {
    for (const item of items) this.pushBack(item);
  }
  /** @param {any[]} items */
  static fromArray(items) {
    return new this(items);
  }
  /** @param {any} item */
  pushBack(item) {
    this.#items.set(this.#first + this.size(), item);
    return this;
  }
  /** @param {any} item */
  pushFront(item) {
    this.#items.set(--this.#first, item);
    return this;
  }
  popBack() {
    const item = this.back();
    this.#items.delete(this.#first + this.size() - 1);
    return item;
  }
  popFront() {
    const item = this.front();
    this.#items.delete(this.#first++);
    return item;
  }
  front() {
    return this.isEmpty() ? null : this.#items.get(this.#first);
  }
  back() {
    return this.isEmpty() ? null : this.#items.get(this.#first + this.size() - 1);
  }
  size() {
    return this.#items.size;
  }
  isEmpty() {
    return this.size() === 0;
  }
  /** @param {any} sought An item, or a test for one. */
  contains(sought) {
    return this.toArray().some(typeof sought === "function" ? sought : (item) => item === sought);
  }
  toArray() {
    return Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#first + index));
  }
  clone() {
    return Reflect.construct(this.constructor, [this.toArray()]);
  }
  clear() {
    this.#items.clear();
  }
}

class Queue extends Deque {}
Object.assign(Queue.prototype, {
  enqueue: Deque.prototype.pushBack,
  push: Deque.prototype.pushBack,
  dequeue: Deque.prototype.popFront,
  pop: Deque.prototype.popFront,
});

class Stack extends Deque {}
Object.assign(Stack.prototype, {
  push: Deque.prototype.pushBack,
  pop: Deque.prototype.popBack,
  peek: Deque.prototype.back,
});

/** A binary heap, with the interface of version 6 of LeetCode's library. */
class PriorityQueue {
  /** @type {any[]} */
  #heap = [];
  #order;

  /**
   * @param {Order | {compare: Order}} order
   * @param {any[]} items
   */
  constructor(order, items = []) {
    this.#order = typeof order === "function" ? order : order.compare;
    for (const item of items) this.enqueue(item);
  }
  /**
   * @param {any[]} items
   * @param {any} order
   */
  static fromArray(items, order) {
    return new this(order, items);
  }
  /**
   * @param {any} item
   * @param {never[]} priority
   */
  enqueue(item, ...priority) {
    if (priority.length > 0) throw olderQueue();
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#order(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.#heap;
    if (heap.length <= 1) return heap.pop() ?? null;
    const first = heap[0];
    const item = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#order(heap[child], heap[child + 1]) > 0) child += 1;
      if (!(this.#order(item, heap[child]) > 0)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = item;
    return first;
  }
  /** @param {any} item */
  push(item) {
    return this.enqueue(item);
  }
  pop() {
    return this.dequeue();
  }
  front() {
    return this.#heap[0] ?? null;
  }
  back() {
    return this.toArray().at(-1) ?? null;
  }
  size() {
    return this.#heap.length;
  }
  isEmpty() {
    return this.size() === 0;
  }
  toArray() {
    return [...this.#heap].sort(this.#order);
  }
  /** @param {(item: any) => boolean} test */
  contains(test) {
    return this.#heap.some(test);
  }
  /** @param {(item: any) => boolean} test */
  remove(test) {
    const all = this.toArray();
    this.#heap = all.filter((item) => !test(item));
    return all.filter(test);
  }
  fix() {
    this.#heap = this.toArray();
    return this;
  }
  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
  clear() {
    this.#heap = [];
  }
}

/** @returns {Missing} */
function olderQueue() {
  return new Missing("an older priority queue: npm install @datastructures-js/priority-queue@5");
}

/**
 * @param {1 | -1} sign
 * @returns {typeof PriorityQueue}
 */
function queueByValue(sign) {
  return class extends PriorityQueue {
    /**
     * @param {any} valueOf
     * @param {any[]} [items]
     */
    constructor(valueOf = (/** @type {any} */ item) => item, items) {
      if (valueOf.priority) throw olderQueue();
      super(
        valueOf.compare ?? ((one, other) => sign * compare(valueOf(one), valueOf(other))),
        items,
      );
    }
  };
}

/** @type {Order} */
function compare(one, other) {
  return Number(one > other) - Number(one < other);
}

/**
 * Lodash takes a property's name in place of a function.
 * @param {any} by
 * @returns {(item: any) => any}
 */
function getter(by) {
  if (by === undefined) return (item) => item;
  return typeof by === "function" ? by : (item) => item[by];
}

/**
 * @param {1 | -1} sign
 * @returns {(items: any[], by?: any) => any}
 */
function extreme(sign) {
  return (items, by) => {
    const value = getter(by);
    let best;
    for (const item of items ?? []) {
      if (value(item) === undefined) continue;
      if (best === undefined || sign * compare(value(item), value(best)) > 0) best = item;
    }
    return best;
  };
}

/** @type {Record<string, (...values: any[]) => any>} */
const lodash = {
  max: (items) => extreme(1)(items),
  min: (items) => extreme(-1)(items),
  maxBy: extreme(1),
  minBy: extreme(-1),
  sum: (items) => lodash.sumBy(items),
  sumBy: (items, by) =>
    lodash
      .map(items, by)
      .reduce((/** @type {number} */ sum, /** @type {number} */ value) => sum + value, 0),
  range(start, end, step) {
    if (end === undefined) [start, end] = [0, start];
    step ??= start < end ? 1 : -1;
    const length = Math.max(Math.ceil((end - start) / (step || 1)), 0);
    return Array.from({ length }, (_, index) => start + index * step);
  },
  times: (count, make) =>
    lodash.range(Math.max(count, 0)).map((/** @type {number} */ index) => getter(make)(index)),
  fill: (items, ...rest) => items.fill(...rest),
  map: (items, by) => Object.values(items).map(getter(by)),
  head: (items) => items[0],
  first: (items) => items[0],
  last: (items) => items.at(-1),
  size: (items) => items?.size ?? items?.length ?? Object.keys(items ?? {}).length,
  isEmpty: (items) => lodash.size(items) === 0,
  isEqual: require("node:util").isDeepStrictEqual,
  cloneDeep: (value) => structuredClone(value),
  uniq: (items) => [...new Set(items)],
  flatten: (items) => items.flat(),
  clamp: (value, least, most) =>
    most === undefined ? Math.min(value, least) : Math.max(least, Math.min(value, most)),
  inRange: (value, start, end = 0) => value >= Math.min(start, end) && value < Math.max(start, end),
  constant: (value) => () => value,
  memoize(work, keyOf = (/** @type {any} */ first) => first) {
    const cache = new Map();
    const memoized = (/** @type {any[]} */ ...values) => {
      const key = keyOf(...values);
      if (!cache.has(key)) cache.set(key, work(...values));
      return cache.get(key);
    };
    return Object.assign(memoized, { cache });
  },
};

/**
 * A library with only these members. The use of any other throws a `Missing`.
 * @param {string} name
 * @param {Record<string, any>} members
 * @returns {any}
 */
function partial(name, members) {
  /** @type {(what: string) => never} */
  const refuse = (what) => {
    if (/^(lodash|@datastructures-js\/)/.test(name))
      throw new Missing(`${what}: npm install ${name}`);
    throw new NotFound(`It uses ${what}, which is neither beside it nor installed.`);
  };
  /** @type {any} */
  const library = new Proxy(function () {}, {
    apply: () => refuse(name),
    // A class may extend it, as long as it inherits nothing.
    construct: (_, __, derived) =>
      derived === library ? refuse(name) : Object.create(derived.prototype),
    get(_, key) {
      if (typeof key === "symbol" || key === "then") return undefined;
      if (key === "default") return library;
      if (key === "prototype") return Object.prototype;
      if (key === "__esModule") return true;
      return (
        members[key] ??
        function base() {
          if (new.target && new.target !== base) return;
          refuse(`\`${key}\` from ${name}`);
        }
      );
    },
  });
  return library;
}

/** @type {Record<string, Record<string, any>>} */
const POLYFILLS = {
  lodash,
  "@datastructures-js/queue": { Queue },
  "@datastructures-js/deque": { Deque },
  "@datastructures-js/stack": { Stack },
  "@datastructures-js/priority-queue": {
    PriorityQueue,
    MinPriorityQueue: queueByValue(1),
    MaxPriorityQueue: queueByValue(-1),
  },
  // LeetCode has these too. Their use gets advice.
  "@datastructures-js/heap": { Heap: null, MinHeap: null, MaxHeap: null },
  "@datastructures-js/linked-list": { LinkedList: null, DoublyLinkedList: null },
  "@datastructures-js/set": { EnhancedSet: null },
};

/**
 * Like `require` in the user's folder. A module that isn't there fails only when it is used.
 * @param {string} name
 * @returns {any}
 */
function load(name) {
  // The current folder has what `tsc` has made of the user's other files.
  for (const folder of [process.cwd(), process.env.JUDGE_FOLDER]) {
    try {
      return createRequire(`${folder}/`)(name);
    } catch (error) {
      if (/** @type {any} */ (error).code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  return partial(name, POLYFILLS[name] ?? {});
}

/** Makes each library a global, loaded on first use, that the solution is free to replace. */
function install() {
  /** @type {(name: string, get: () => any) => void} */
  const define = (name, get) => {
    /** @type {(value: any) => any} */
    const set = (value) => {
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
      return value;
    };
    Object.defineProperty(globalThis, name, { get: () => set(get()), set, configurable: true });
  };
  define("_", () => load("lodash"));
  for (const [library, members] of Object.entries(POLYFILLS)) {
    if (library === "lodash") continue;
    for (const name of Object.keys(members)) define(name, () => load(library)[name]);
  }
}

const BROWSER_NAMES = `document window location history screen localStorage sessionStorage alert
  prompt confirm addEventListener requestAnimationFrame Image Audio $ jQuery`.split(/\s+/);

/** @type {any} It takes any use, and does nothing. */
const inert = new Proxy(function () {}, {
  get(_, key) {
    if (key === Symbol.toPrimitive) return () => 0;
    if (key === Symbol.iterator) return () => [].values();
    return key === "then" ? undefined : inert;
  },
  set: () => true,
  apply: () => inert,
  construct: () => inert,
});

/**
 * Supplies a page's globals, if `error` is for the lack of one.
 * @param {unknown} error
 * @returns {boolean} Whether it was.
 */
function imitateBrowser(error) {
  const name = error instanceof ReferenceError ? error.message.split(" ")[0] : "";
  if (!BROWSER_NAMES.includes(name)) return false;
  for (const name of BROWSER_NAMES) Object.assign(globalThis, { [name]: inert });
  // What is set on `window` is a global.
  Object.assign(globalThis, { window: globalThis });
  return true;
}

module.exports = { Missing, NotFound, imitateBrowser, install, load };
