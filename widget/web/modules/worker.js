// Searches off the page's thread, in slices, so that a cancelled request stops soon.

const SLICE_MS = 20;
const REPORT_MS = 250;
/** The least module that uses a vector instruction: one function, which makes a vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);

/** @typedef {import("./worker-glue.js").Computer} Computer */

/** @type {Set<number>} */
const wanted = new Set();
/** @type {Promise<Computer> | undefined} */
let program;
/** @type {Promise<void> | undefined} */
let weights;

/** @param {FromWorker} message */
function send(message) {
  postMessage(message);
}

async function loadProgram() {
  /** @type {typeof import("./worker-glue.js")} */
  const glue = await import(WebAssembly.validate(SIMD_PROBE) ? "./worker-simd-glue.js" : "./worker-glue.js");
  await glue.default();
  return new glue.Computer();
}

/** @param {Computer} computer */
async function loadWeights(computer) {
  const response = await fetch(new URL("network.bin", import.meta.url));
  computer.load(new Uint8Array(await response.arrayBuffer()));
}

/** Lets waiting messages in, without the delay that browsers add to a timer. */
function breathe() {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/**
 * @param {number} id
 * @param {import("./worker-glue.js").Job} job
 */
async function work(id, job) {
  let sliceStart = performance.now();
  let reported = sliceStart;
  const deadline = sliceStart + (job.allowance ?? Infinity);
  while (wanted.has(id) && job.advance() && performance.now() < deadline) {
    if (performance.now() - sliceStart > SLICE_MS) {
      await breathe();
      sliceStart = performance.now();
    }
    if (sliceStart - reported > REPORT_MS) {
      reported = sliceStart;
      const progress = job.progress();
      if (progress) {
        send({ id, progress });
      }
    }
  }
}

// Set before anything has loaded, because earlier messages would be lost.
onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data: { id, request } }) => {
  if (request === undefined) {
    wanted.delete(id);
    return;
  }
  wanted.add(id);
  let failure = "its program did not load";
  try {
    const computer = await (program ??= loadProgram());
    for (;;) {
      failure = "its search crashed";
      const job = computer.start(request, Math.random() * 2 ** 32);
      if (job) {
        await work(id, job);
        return send({ id, reply: computer.finish(job) });
      }
      failure = "its network’s weights did not load";
      await (weights ??= loadWeights(computer));
    }
  } catch (error) {
    console.error(error);
    send({ failure });
  } finally {
    wanted.delete(id);
  }
};
