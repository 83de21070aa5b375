// The one owner of what is kept on the device: one versioned record an item.
/* exported assets, storage */

/** The folder that this script came from. */
const assets = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

const storage = (() => {
  const VERSION = 1;
  // Two sites on one host share their storage, so each key holds the site's path.
  const prefix = `hexbook:${new URL("..", assets).pathname}:`;

  return {
    /**
     * @param {string} item
     * @returns {unknown} Nothing if it is absent, damaged or newer, or if storage is blocked.
     */
    read(item) {
      try {
        const record = JSON.parse(localStorage.getItem(prefix + item) ?? "null");
        return record?.version === VERSION ? record.value : undefined;
      } catch {
        return undefined;
      }
    },

    /**
     * @param {string} item
     * @param {unknown} value
     * @returns {boolean} Whether it was kept. It is not if storage is blocked or full.
     */
    write(item, value) {
      try {
        localStorage.setItem(prefix + item, JSON.stringify({ version: VERSION, value }));
        return true;
      } catch {
        return false;
      }
    },

    /** @param {string} start Of the names of the items to remove. */
    removeAll(start) {
      try {
        Object.keys(localStorage)
          .filter((key) => key.startsWith(prefix + start))
          .forEach((key) => localStorage.removeItem(key));
      } catch {
        // Storage is blocked, so it holds nothing.
      }
    },
  };
})();
