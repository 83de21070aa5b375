/** Tells the reader, once on a page, that storage has refused something. */
export function warnIfUnkept() {
  const text = window.hexbook.storage.warning();
  if (text && !document.querySelector(".hex-unkept")) {
    document.body.append(Object.assign(document.createElement("p"), { className: "hex-unkept", role: "alert", textContent: text }));
  }
}
