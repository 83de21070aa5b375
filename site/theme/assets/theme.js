// The theme's controls. The book reads well without them.
import "./contents.js";

const { settings } = window.hexbook;

for (const select of /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("select[data-setting]"))) {
  const name = /** @type {SettingName} */ (select.dataset.setting);
  settings.watch(name, (value) => (select.value = value));
  select.addEventListener("change", () => settings.choose(name, select.value));
}

document.getElementById("open-search")?.addEventListener("click", async () => {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("search"));
  dialog.showModal();
  (await import("./search.js")).attach(dialog);
});
