// The reader's settings. Each shows as an attribute of <html>, which the stylesheets follow.
/* global storage */
/* exported settings */

/** @type {HexbookSettings} */
const settings = (() => {
  /** The first value of each is its default. */
  const VALUES = { colours: ["red", "blue", "black"], look: ["auto", "light", "dark"], taps: ["one", "two"] };
  const root = document.documentElement;
  const changes = new EventTarget();

  return {
    show(name, value) {
      const wanted = value ?? storage.read(name);
      root.setAttribute(`data-hex-${name}`, VALUES[name].find((known) => known === wanted) ?? VALUES[name][0]);
      changes.dispatchEvent(new Event(name));
    },

    choose(name, value) {
      storage.write(name, value);
      this.show(name, value);
    },

    watch(name, report) {
      const reportNow = () => report(root.getAttribute(`data-hex-${name}`) ?? "");
      changes.addEventListener(name, reportNow);
      reportNow();
    },
  };
})();
