// What the reader has finished. Each exercise, puzzle and lesson is a record of its own, so two tabs
// never overwrite each other.
/* global storage */
/* exported progress */

/** @type {HexbookProgress} */
const progress = (() => {
  const KINDS = ["exercise", "puzzle", "lesson", "place"];
  const changes = new EventTarget();
  const announce = () => changes.dispatchEvent(new Event("change"));
  /**
   * What storage refused, which lasts as long as the page.
   * @type {Map<string, unknown>}
   */
  const unkept = new Map();
  addEventListener("storage", announce);

  return {
    read(kind, id) {
      const value = unkept.get(`${kind}:${id}`) ?? storage.read(`${kind}:${id}`);
      return typeof value === "object" && value ? /** @type {never} */ (value) : undefined;
    },

    write(kind, id, value) {
      if (JSON.stringify(this.read(kind, id)) !== JSON.stringify(value)) {
        if (storage.write(`${kind}:${id}`, value)) {
          unkept.delete(`${kind}:${id}`);
        } else {
          unkept.set(`${kind}:${id}`, value);
        }
        announce();
      }
    },

    isKept() {
      return unkept.size === 0;
    },

    reset() {
      unkept.clear();
      KINDS.forEach((kind) => storage.removeAll(`${kind}:`));
      announce();
    },

    watch(report) {
      changes.addEventListener("change", report);
      report();
    },
  };
})();
