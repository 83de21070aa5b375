// Tells embed.js how tall its frame has to be.
new ResizeObserver(() => parent.postMessage(Math.ceil(document.documentElement.getBoundingClientRect().height), "*")).observe(document.documentElement);

export {};
