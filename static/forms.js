// Forms on a poor network, the side panel and the small controls. htmx sends the requests.
(() => {
  const byId = (id) => document.getElementById(id);
  const NOTICE_MS = 9000;
  const DOUBLE_TAP_MS = 400;
  const answers = new Map(); // By form: how many answers it has had, and when the last came.
  const pending = new Set();
  const tally = (form) => answers.get(form.id) || { count: 0, time: -DOUBLE_TAP_MS };

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb !== "post") return;
    detail.headers["X-CSRFToken"] = document.body.dataset.csrf;
    // The key changes only when this form's own request is answered, so every retry is the same move.
    detail.parameters.key = `${document.body.dataset.key}/${detail.elt.id}/${tally(detail.elt).count}`;
    if (byId("moment") && !detail.formData.has("moment")) detail.parameters.moment = byId("moment").value;
  });

  // Taps that come while a form is on its way, or just as it is answered, are the same tap.
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (pending.has(form.id) || performance.now() - tally(form).time < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);

  document.addEventListener("htmx:beforeRequest", ({ detail }) => {
    const { elt: form, xhr } = detail;
    if (detail.requestConfig.verb !== "post") return;
    if (form.id) pending.add(form.id);
    // On the request itself: by the time it is answered, an update may have taken its form off the page.
    xhr.addEventListener("loadend", () => {
      pending.delete(form.id);
      const answered = xhr.status > 0 && ![502, 504].includes(xhr.status);
      if (!answered) byId("notice").innerHTML = byId("unsent").innerHTML;
      // After a 503 the move may be stored all the same, so the key stays.
      else if (form.id && xhr.status !== 503) answers.set(form.id, { count: tally(form).count + 1, time: performance.now() });
      if (answered && xhr.status < 300 && form.reset) form.reset();
      document.dispatchEvent(new Event("tablee:sent"));
    });
  });

  let noticeTimer;
  new MutationObserver(() => {
    clearTimeout(noticeTimer);
    if (byId("notice").firstChild) noticeTimer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
  }).observe(byId("notice"), { childList: true });

  let opener;
  document.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.target.id !== "panel-body") return;
    if (byId("panel").hidden) opener = document.activeElement;
    byId("panel").hidden = false;
    byId("panel").scrollTop = 0;
    byId("panel").focus();
  });

  function closePanel() {
    if (byId("panel").hidden) return;
    byId("panel").hidden = true;
    opener?.focus();
  }
  document.addEventListener("tablee:close-panel", closePanel);
  document.addEventListener("keydown", (event) => event.key === "Escape" && closePanel());
  document.addEventListener("focusin", ({ target }) => target.closest("#panel") || (byId("panel").hidden = true));

  function step(button) {
    const input = button.parentElement.querySelector("input");
    const { low, high, by } = input.dataset;
    const next = (parseFloat(input.value.replace(",", ".")) || 0) + button.dataset.step * by;
    input.value = Math.min(high, Math.max(low, next)).toLocaleString(document.documentElement.lang, { useGrouping: false });
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-step]")) step(target.closest("[data-step]"));
    else if (target.closest("[data-back]")) history.back();
    else if (target.closest("#notice")) byId("notice").replaceChildren();
    else if (target.closest("[data-close]") || (target.isConnected && !target.closest("#panel"))) closePanel();
  });
})();
