// Searches off the page's thread, in slices, so that a cancelled request stops soon.
import init, { Job } from "./worker-glue.js";

const SLICE_MS = 20;

/** @type {Set<number>} */
const wanted = new Set();
/** @type {Promise<unknown> | undefined} */
let loaded;

/** @param {FromWorker} message */
function send(message) {
  postMessage(message);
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
 * @param {string} request
 */
async function answer(id, request) {
  const job = new Job(request, Math.random() * 2 ** 32);
  let sliceStart = performance.now();
  while (wanted.has(id) && job.advance()) {
    if (performance.now() - sliceStart > SLICE_MS) {
      await breathe();
      sliceStart = performance.now();
    }
  }
  if (wanted.delete(id)) {
    send({ id, reply: job.reply() });
  }
  job.free();
}

// Set before the module has loaded, because earlier messages would be lost.
onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data: { id, request } }) => {
  if (request === undefined) {
    wanted.delete(id);
    return;
  }
  wanted.add(id);
  let failure = "its program did not load";
  try {
    await (loaded ??= init());
    failure = "its search crashed";
    await answer(id, request);
  } catch (error) {
    console.error(error);
    send({ failure });
  }
};
