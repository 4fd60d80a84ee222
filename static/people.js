// A shared device keeps no sheet in its history. A class list is read once it is chosen, unless it is too big.
(() => {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-replace]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    location.replace(link.href);
  });

  // A secret sheet that was left some other way comes back behind its "Hand the device to…" screen.
  const cover = () => document.querySelector("[data-cover]")?.dataset.cover;
  function coverUp() {
    if (!cover()) return;
    document.body.hidden = true;
    location.replace(cover());
  }
  if (performance.getEntriesByType("navigation")[0]?.type === "back_forward" || performance.navigation?.type === 2) coverUp();
  window.addEventListener("pageshow", ({ persisted }) => persisted && coverUp());
  window.addEventListener("pagehide", () => cover() && (document.body.hidden = true));

  // What is pasted replaces a file that was refused.
  document.addEventListener("input", ({ target }) => {
    const file = target.form?.querySelector("[data-most-bytes]");
    if (file && file !== target) file.value = "";
  });

  document.addEventListener("change", ({ target }) => {
    const { mostBytes, tooBig } = target.dataset;
    if (!mostBytes) return;
    target.setCustomValidity(target.files[0]?.size > Number(mostBytes) ? tooBig : "");
    if (target.reportValidity()) {
      if (target.files[0]) target.form.querySelector("button").click();
    } else {
      target.value = "";
      target.addEventListener("blur", () => target.setCustomValidity(""), { once: true });
    }
  });
})();
