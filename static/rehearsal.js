// Gives each frame of the rehearsal the width of the device that it stands for, shrunk to fit its box.
for (const box of document.querySelectorAll(".screen")) {
  new ResizeObserver(() => box.style.setProperty("--scale", Math.min(1, box.clientWidth / box.dataset.width))).observe(box);
}
