// Typing from paper without the mouse: after each line, the cursor is in the next box.
(() => {
  let shown;
  let sent = true;

  function enter(part) {
    const field = part?.querySelector("input:not([type=hidden]), select, button:not([type=button])");
    field?.focus();
    field?.select?.();
  }

  function focusNext() {
    const due = document.getElementById("due");
    if (!due || due.dataset.stepNumber === shown || !sent) return;
    shown = due.dataset.stepNumber;
    sent = false;
    enter(due);
  }

  // Only after a line typed here: someone else's move must not take the cursor away.
  document.addEventListener("submit", () => (sent = true));
  document.addEventListener("tablee:updated", focusNext);
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (target.matches("select")) {
      if (key !== "Enter") return;
      event.preventDefault();
      target.form.querySelector("button:not([type=button])").click();
    } else if (step && target.closest("#due form")) {
      event.preventDefault();
      const lines = [...document.querySelectorAll("#due form")];
      enter(lines[lines.indexOf(target.form) + step]);
    }
  });
  focusNext();
})();
