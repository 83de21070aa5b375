// Shows the reader's progress in the contents, and remembers where they were.

const { progress, storage } = window.hexbook;
const links = /** @type {HTMLAnchorElement[]} */ (all("#contents a[data-chapter]"));
const here = links.find((link) => link.ariaCurrent)?.dataset.chapter;
const exercises = all("[data-exercise]");

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @param {Tally} tally */
function recordLesson(tally) {
  const earlier = here ? progress.read("lesson", here) : undefined;
  // A finished lesson stays finished when it gains an exercise.
  if (here && tally.done > 0 && !(earlier && earlier.done >= earlier.of)) {
    progress.write("lesson", here, tally);
  }
}

function recordPlace() {
  const passed = all("main h2[id]").filter((heading) => heading.getBoundingClientRect().top < innerHeight / 2);
  if (here) {
    progress.write("place", "last", { chapter: here, anchor: passed.at(-1)?.id ?? "" });
  }
}

function showProgress() {
  for (const link of links) {
    const { done = 0, of = 0 } = progress.read("lesson", link.dataset.chapter ?? "") ?? {};
    link.dataset.tally = !done ? "" : done >= of ? "✓" : `${done}/${of}`;
  }
  const place = progress.read("place", "last");
  const last = links.find((link) => link.dataset.chapter === place?.chapter && !link.ariaCurrent);
  for (const link of all("[data-continue]")) {
    link.hidden = !last;
    link.setAttribute("href", last ? `${last.href}#${encodeURIComponent(place?.anchor ?? "")}` : "#main");
    link.title = last?.textContent ?? "";
  }
  all("[data-unkept]").forEach((notice) => (notice.textContent = storage.warning()));
}

if (exercises.length && here) {
  storage.watch(() => {
    recordLesson({ done: exercises.filter(({ dataset }) => progress.read("exercise", dataset.exercise ?? "")).length, of: exercises.length });
  });
  recordPlace();
  addEventListener("scrollend", recordPlace);
}
addEventListener("hex-tally", (event) => recordLesson(/** @type {CustomEvent<Tally>} */ (event).detail));
storage.watch(showProgress);
all("[data-unreadable]").forEach((notice) => (notice.hidden = !storage.items("").some((item) => storage.isUnreadable(item))));

// The list is longer than the screen, so it opens at this chapter.
const contents = document.getElementById("contents");
const centre = () => contents?.scrollTo({ top: (links.find((link) => link.ariaCurrent)?.offsetTop ?? 0) - innerHeight / 2 });
contents?.addEventListener("toggle", centre);
centre();

document.getElementById("reset-progress")?.addEventListener("click", () => {
  if (confirm("Forget every exercise, lesson and puzzle that you have finished on this device?")) {
    progress.reset();
  }
});

export {};
