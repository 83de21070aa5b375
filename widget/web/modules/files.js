// Files and the clipboard, for the analysis board and the backup.

/** How many pixels a PNG has for each of its SVG's. */
const PNG_SCALE = 2;

/**
 * Reports the bytes of each file that is chosen or dropped, and of each paste outside a box. Of a
 * file past the limit, only enough is read to show that it is.
 * @param {number} byteLimit
 * @param {(bytes: Uint8Array) => void} report
 */
export function watchArrivals(byteLimit, report) {
  /** @param {Blob} file A folder cannot be read, and counts as empty. */
  const take = async (file) => report(new Uint8Array(await file.slice(0, byteLimit + 1).arrayBuffer().catch(() => [])));
  /** @param {Event} event @param {DataTransfer | null} data */
  const receive = (event, data) => {
    const isInBox = event.target instanceof Element && event.target.closest("input, textarea");
    if (data && (data.files.length || (!isInBox && data.getData("text")))) {
      event.preventDefault();
      take(data.files[0] ?? new Blob([data.getData("text")]));
    }
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("change", async ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches("[data-record]") && target.files?.length) {
      await take(target.files[0]);
      target.value = "";
    }
  });
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
function save(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveText(name, text) {
  save(name, new Blob([text], { type: "application/octet-stream" }));
}

/**
 * @param {string} name
 * @param {string} svg
 */
export async function savePng(name, svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => blob && save(name, blob));
}

/**
 * @param {string} text
 * @param {(isCopied: boolean) => void} report
 */
export async function copyText(text, report) {
  try {
    await navigator.clipboard.writeText(text);
    report(true);
  } catch {
    report(false);
  }
}

/** @param {HTMLElement} list */
export function revealCurrent(list) {
  const hadFocus = list.contains(document.activeElement);
  requestAnimationFrame(() => {
    const item = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
    list.scrollTo({ top: (item?.offsetTop ?? 0) - list.clientHeight / 3 });
    if (hadFocus) {
      item?.focus({ preventScroll: true });
    }
  });
}
