// Typing from paper without the mouse: after each line, the cursor is in the next box.
(() => {
  let shown;
  let sent = true;

  function focusNext() {
    const due = document.getElementById("due");
    if (!due || due.dataset.stepNumber === shown || !sent) return;
    shown = due.dataset.stepNumber;
    sent = false;
    const field = due.querySelector("input:not([type=hidden]), select, button:not([type=button])");
    field?.focus();
    field?.select?.();
  }

  // Only after a line typed here: someone else's move must not take the cursor away.
  document.addEventListener("submit", () => (sent = true));
  document.addEventListener("tablee:updated", focusNext);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("select")) return;
    event.preventDefault();
    event.target.form.querySelector("button:not([type=button])").click();
  });
  focusNext();
})();
