// The page's end of the worker. Each request has an id, and a reply to a cancelled id is dropped.

/** An answer that came sooner would seem to be part of the reader's own move. */
const PAUSE_MS = 350;
/** How long the worker may be silent, loading included, before it counts as failed. */
const PATIENCE_MS = 30_000;

/** @typedef {(reply?: string, failure?: string) => void} OnAnswer */
/** @typedef {{ onAnswer: OnAnswer, due: number, timer: number, thinking: boolean }} Job */

/** @type {Map<number, Job>} */
const jobs = new Map();
let lastId = 0;
/** @type {Worker | undefined} */
let worker;

/**
 * @param {number} id
 * @param {string} [reply]
 * @param {string} [failure]
 */
function settle(id, reply, failure) {
  const job = jobs.get(id);
  if (job) {
    clearTimeout(job.timer);
    job.thinking = false;
    job.timer = setTimeout(() => {
      jobs.delete(id);
      job.onAnswer(reply, failure);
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
  jobs.forEach((job, id) => job.thinking && settle(id, undefined, cause));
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
    } else {
      settle(data.id, data.reply);
    }
  };
  return started;
}

/** @param {OnAnswer} onAnswer */
function addJob(onAnswer) {
  const timer = setTimeout(() => abandonWorker("it took too long"), PATIENCE_MS);
  jobs.set(++lastId, { onAnswer, due: performance.now() + PAUSE_MS, timer, thinking: true });
  return lastId;
}

/**
 * @param {string} request
 * @param {OnAnswer} onAnswer
 */
export function think(request, onAnswer) {
  const id = addJob(onAnswer);
  try {
    worker ??= startWorker();
    worker.postMessage(/** @satisfies {ToWorker} */ ({ id, request }));
  } catch {
    abandonWorker("the browser would not start it");
  }
  return id;
}

/**
 * Waits as long as the quickest answer takes.
 * @param {() => void} onDone
 */
export function pause(onDone) {
  const id = addJob(() => onDone());
  settle(id);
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
