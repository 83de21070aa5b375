// What the reader has finished. Each exercise, puzzle and lesson is a record of its own, so two tabs
// never overwrite each other.
/* global storage */
/* exported progress */

/** @type {HexbookProgress} */
const progress = (() => {
  const KINDS = ["exercise", "puzzle", "lesson", "place"];
  /**
   * What storage refused, which lasts as long as the page.
   * @type {Map<string, unknown>}
   */
  const unkept = new Map();

  return {
    read: (kind, id) => /** @type {never} */ (unkept.get(`${kind}:${id}`) ?? storage.read(`${kind}:${id}`)),

    write(kind, id, value) {
      if (JSON.stringify(this.read(kind, id)) !== JSON.stringify(value)) {
        // First, since storage tells its watchers at once.
        unkept.set(`${kind}:${id}`, value);
        if (storage.write(`${kind}:${id}`, value)) {
          unkept.delete(`${kind}:${id}`);
        }
      }
    },

    reset() {
      const items = [...unkept.keys(), ...KINDS.flatMap((kind) => storage.items(`${kind}:`))];
      unkept.clear();
      // Lessons go after their exercises, or a watcher would write them again.
      items.filter((item) => !storage.isUnreadable(item)).forEach(storage.remove);
    },
  };
})();
