// The page's end of the worker. Each request has an id, and a reply to a cancelled id is dropped.

/** An answer that came sooner would seem to be part of the reader's own move. */
const PAUSE_MS = 350;
/** How long the worker may be silent, loading included, before it counts as failed. */
const PATIENCE_MS = 30_000;

/** @typedef {(kind: "reply" | "progress" | "failure", text: string) => void} OnAnswer */
/** @typedef {{ onAnswer: OnAnswer, due: number, timer: number, thinking: boolean }} Job */

/** @type {Map<number, Job>} */
const jobs = new Map();
let lastId = 0;
/** @type {Worker | undefined} */
let worker;

/**
 * @param {number} id
 * @param {"reply" | "failure"} kind
 * @param {string} text
 */
function settle(id, kind, text) {
  const job = jobs.get(id);
  if (job) {
    clearTimeout(job.timer);
    job.thinking = false;
    job.timer = setTimeout(() => {
      jobs.delete(id);
      job.onAnswer(kind, text);
    }, job.due - performance.now());
  }
}

/**
 * Fails all that the worker was asked. The next request starts a new one.
 * @param {string} cause
 */
function abandonWorker(cause) {
  worker?.terminate();
  worker = undefined;
  jobs.forEach((job, id) => job.thinking && settle(id, "failure", cause));
}

function losePatience() {
  return setTimeout(() => abandonWorker("it took too long"), PATIENCE_MS);
}

/**
 * @param {number} id
 * @param {string} progress
 */
function report(id, progress) {
  const job = jobs.get(id);
  if (job) {
    clearTimeout(job.timer);
    job.timer = losePatience();
    job.onAnswer("progress", progress);
  }
}

function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = (event) => {
    event.preventDefault();
    abandonWorker("its program did not load or has crashed");
  };
  started.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if ("failure" in data) {
      abandonWorker(data.failure);
    } else if ("progress" in data) {
      report(data.id, data.progress);
    } else {
      settle(data.id, "reply", data.reply);
    }
  };
  return started;
}

/** @param {ToWorker} message */
function send(message) {
  try {
    worker ??= startWorker();
    worker.postMessage(message);
  } catch {
    abandonWorker("the browser would not start it");
  }
}

/**
 * @param {OnAnswer} onAnswer
 * @param {boolean} isPaced
 */
function addJob(onAnswer, isPaced) {
  jobs.set(++lastId, { onAnswer, due: performance.now() + (isPaced ? PAUSE_MS : 0), timer: losePatience(), thinking: true });
  return lastId;
}

/**
 * @param {string} request
 * @param {boolean} isPaced Whether the answer is a move, which waits for the pause.
 * @param {OnAnswer} onAnswer
 */
export function think(request, isPaced, onAnswer) {
  const id = addJob(onAnswer, isPaced);
  // A task of its own, so that the worker's start does not hold up the reader's stone.
  setTimeout(() => jobs.get(id)?.thinking && send({ id, request }));
  return id;
}

/**
 * Waits as long as the quickest answer takes.
 * @param {() => void} onDone
 */
export function pause(onDone) {
  const id = addJob(() => onDone(), true);
  settle(id, "reply", "");
  return id;
}

/** @param {number} id */
export function cancel(id) {
  const job = jobs.get(id);
  clearTimeout(job?.timer);
  jobs.delete(id);
  if (job?.thinking) {
    worker?.postMessage(/** @satisfies {ToWorker} */ ({ id }));
  }
}
