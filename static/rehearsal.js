// Gives each frame of the rehearsal the width of the device that it stands for, shrunk to fit its box.
const SMALLEST_SCALE = 0.6; // Below it a page is better folded than shrunk; a projector has no such layout.
for (const box of document.querySelectorAll(".screen")) {
  const least = box.closest("#projector-screen") ? 0 : SMALLEST_SCALE;
  const fit = () => box.style.setProperty("--scale", Math.max(least, Math.min(1, box.clientWidth / box.dataset.width)));
  new ResizeObserver(fit).observe(box);
}
