// Searches off the page's thread, in slices, so that a cancelled question stops soon.

const SLICE_MS = 20;
const REPORT_MS = 250;
/** A gap in the work that is longer than this was a suspension, and is not charged to the search. */
const LONGEST_STEP_MS = 1000;
/** Each costs a copy of the program and the weights. */
const MOST_HELPERS = 3;
/** So that a helper has its next errand at hand while this worker is deep in a slice. */
const ERRANDS_EACH = 3;
/** The quickest build first, each with the least module that needs its instructions: one function of vectors. */
const VECTOR_BUILDS = {
  "worker-relaxed": [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 15, 1, 13, 0, 65, 0, 253, 15, 65, 0, 253, 15, 253, 146, 2, 11],
  "worker-simd": [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
};

/** @typedef {import("./worker-glue.js").Computer} Computer */

/** @type {Set<number>} */
const wanted = new Set();
/** @type {Promise<Computer> | undefined} */
let program;
/** @type {Promise<boolean> | undefined} */
let weights;

/**
 * Other workers, started when a review first has errands. A job does for itself any errand that does
 * not come back, so a helper that fails is only left idle.
 * @type {{ worker: Worker, errands: number }[] | undefined}
 */
let helpers;
/** What to do with the reply to each errand that is out. @type {Map<number, (reply: Uint8Array) => void>} */
const errands = new Map();
let lastErrand = 0;

/** @param {FromWorker} message */
function send(message) {
  postMessage(message);
}

/**
 * Gives a sign of life as each part arrives, so that a slow link is not taken for a failure.
 * @param {string} file
 */
async function download(file) {
  const reader = (await fetch(new URL(file, import.meta.url))).body?.getReader();
  const parts = [];
  for (let part; (part = (await reader?.read())?.value); parts.push(part)) {
    send({ isAlive: true });
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

async function loadProgram() {
  const [name] = Object.entries(VECTOR_BUILDS).find(([, probe]) => WebAssembly.validate(Uint8Array.from(probe))) ?? ["worker"];
  /** @type {[typeof import("./worker-glue.js"), BufferSource]} */
  const [glue, wasm] = await Promise.all([import(`./${name}-glue.js`), download(`${name}-glue_bg.wasm`)]);
  await glue.default({ module_or_path: wasm });
  return new glue.Computer();
}

/** Lets waiting messages in, without the delay that browsers add to a timer. */
function breathe() {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

function startHelper() {
  const helper = { worker: new Worker(import.meta.url, { type: "module" }), errands: 0 };
  helper.worker.onerror = (event) => event.preventDefault();
  helper.worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if ("reply" in data) {
      helper.errands--;
      errands.get(data.id)?.(data.reply);
      errands.delete(data.id);
    }
  };
  return helper;
}

/**
 * Hands a job's errands to the helpers that have room for them.
 * @param {number} id
 * @param {import("./worker-glue.js").Job} job
 */
function delegate(id, job) {
  const count = "Worker" in self ? Math.min(MOST_HELPERS, (navigator.hardwareConcurrency || 1) - 1) : 0;
  for (let question, index = 0; index < count; ) {
    if (helpers?.[index].errands === ERRANDS_EACH || !(question = job.errand())) {
      index++;
      continue;
    }
    const helper = (helpers ??= Array.from({ length: count }, startHelper))[index];
    helper.errands++;
    errands.set(++lastErrand, (reply) => wanted.has(id) && job.deliver(reply));
    helper.worker.postMessage(/** @satisfies {ToWorker} */ ({ id: lastErrand, kind: "errand", question }));
  }
}

/**
 * @param {number} id
 * @param {import("./worker-glue.js").Job} job
 */
async function work(id, job) {
  const allowance = job.allowance() ?? Infinity;
  let [spent, breathed, reported, last] = [0, 0, 0, performance.now()];
  while (wanted.has(id) && spent < allowance && job.advance()) {
    if (spent - breathed > SLICE_MS) {
      breathed = spent;
      delegate(id, job);
      await breathe();
    }
    if (spent - reported > REPORT_MS) {
      reported = spent;
      const progress = job.progress();
      send(progress ? { id, progress } : { isAlive: true });
    }
    const now = performance.now();
    spent += now - last > LONGEST_STEP_MS ? REPORT_MS : now - last;
    last = now;
  }
}

/**
 * @param {Extract<ToWorker, { id: number }>} message
 * @returns {Promise<FromWorker>}
 */
async function answer({ id, kind, question }) {
  const computer = await (program ??= loadProgram()).catch(console.error);
  if (!computer) {
    return { failure: "no-program" };
  }
  const start = () => computer.start(kind, question, Math.random() * 2 ** 32);
  let job = start();
  if (job.failure() === "no-weights" && (await (weights ??= download("network.bin").then((bytes) => computer.load(bytes), () => false)))) {
    job = start();
  }
  const failure = job.failure();
  if (failure) {
    return { failure };
  }
  await work(id, job);
  // The job is about to be freed, so no errand may come back to it.
  wanted.delete(id);
  return { id, reply: computer.finish(job) };
}

// Set before anything has loaded, because earlier messages would be lost.
onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("cancel" in data) {
    wanted.delete(data.cancel);
    return;
  }
  wanted.add(data.id);
  // A panic has been logged by its hook already.
  send(await answer(data).catch(() => ({ failure: "crashed" })));
  wanted.delete(data.id);
};
