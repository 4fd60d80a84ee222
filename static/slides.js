// The projector's keyboard, which a presenter's remote also drives, and the debrief's slides.
(() => {
  const byId = (id) => document.getElementById(id);

  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, select")) return;
    const button = [...document.querySelectorAll("[data-keys]")].find(({ dataset }) => dataset.keys.split(" ").includes(event.key));
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  });

  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-full-screen]")) return;
    const page = document.documentElement;
    if (document.fullscreenElement || document.webkitFullscreenElement) (document.exitFullscreen || document.webkitExitFullscreen).call(document);
    else (page.requestFullscreen || page.webkitRequestFullscreen)?.call(page);
  });

  const slides = [...document.querySelectorAll("[data-slide]")];
  if (!slides.length) return;
  const SMALLEST_TEXT = 0.6;
  let shown = 0;

  function show(index) {
    shown = Math.max(0, Math.min(slides.length - 1, index));
    slides.forEach((slide, other) => (slide.hidden = other !== shown));
    byId("contents").selectedIndex = shown;
    history.replaceState(null, "", `#${shown + 1}`);
    // What a class did decides how much a slide has to say: shrink its text until it fits.
    const slide = slides[shown];
    for (let size = 1; size >= SMALLEST_TEXT; size -= 0.04) {
      slide.style.setProperty("--fit", size);
      if (slide.scrollHeight <= slide.clientHeight && slide.scrollWidth <= slide.clientWidth) break;
    }
  }

  // The address names a slide by its number, or by the start of its key.
  function follow() {
    const asked = location.hash.slice(1);
    show(/^\d+$/.test(asked) ? asked - 1 : slides.findIndex(({ dataset }) => dataset.slide.startsWith(asked)));
  }

  function turn(index) {
    show(index);
    slides[shown].focus();
  }

  byId("previous").addEventListener("click", () => turn(shown - 1));
  byId("next").addEventListener("click", () => turn(shown + 1));
  byId("contents").addEventListener("change", ({ target }) => show(target.selectedIndex));
  byId("notes").addEventListener("click", ({ currentTarget }) => {
    currentTarget.setAttribute("aria-pressed", document.body.classList.toggle("with-notes"));
    show(shown);
  });
  window.addEventListener("hashchange", follow);
  window.addEventListener("resize", () => show(shown));
  follow();
})();
