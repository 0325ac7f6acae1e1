// Inlined into every page. It speaks up when the site's modules themselves do not arrive or run.
{
  const complain = () => {
    if (customElements.get("kampf-rechner")) return;
    for (const status of document.querySelectorAll("python-status")) {
      const text = document.createElement("span");
      text.setAttribute("role", "alert");
      text.textContent = "Der Rechner lädt nicht. Fehlt der Empfang, oder ist dein Browser zu alt?";
      const button = document.createElement("button");
      button.type = "button";
      button.className = "kr-action";
      button.textContent = "Erneut versuchen";
      button.onclick = () => location.reload();
      status.textContent = "";
      status.append(text, button);
      status.setAttribute("data-phase", "failed");
    }
    for (const calculator of document.querySelectorAll("kampf-rechner")) {
      calculator.setAttribute("data-state", "error");
    }
  };
  addEventListener("load", complain);
  // This cuts nothing off: modules that arrive later still take over.
  setTimeout(complain, 30000);
}
