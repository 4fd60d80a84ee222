// Typing from paper without the mouse: after each line, the cursor is in the next box.
(() => {
  let shown;
  let sent = true;

  function enter(part) {
    const field = part?.matches("summary") ? part : part?.querySelector("input:not([type=hidden]), select, button:not([type=button]), a");
    field?.focus();
    field?.select?.();
  }

  function focusNext() {
    const due = document.getElementById("due");
    if (!due || due.dataset.stepNumber === shown || !sent) return;
    shown = due.dataset.stepNumber;
    sent = false;
    for (const open of document.querySelectorAll("#others details[open]")) open.open = false;
    enter(due);
  }

  // Only after a line typed here: someone else's move must not take the cursor away.
  document.addEventListener("submit", () => (sent = true));
  document.addEventListener("tablee:updated", focusNext);
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (key === "Enter" && target.matches("select")) {
      event.preventDefault();
      target.form.querySelector("button:not([type=button])").click();
    } else if (step && target.closest("#due, #others") && !target.matches("#place")) {
      // In a short list too, whose value is picked by its first letter: one key has one meaning.
      event.preventDefault();
      const lines = [...document.querySelectorAll("#due form, #others summary, #others [open] form")];
      enter(lines[lines.indexOf(target.form ?? target) + step]);
    }
  });
  focusNext();
})();
