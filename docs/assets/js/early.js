// This classic script runs before the page is parsed. It starts Python early, and shows a message
// if the modules never load. It keeps its address from release to release, and runs in browsers
// that are too old for the modules.

{
  const modulesHaveLoaded = () => customElements.get("kampf-rechner");

  // A link needs Python, and the network would stand idle while the theme sets the page up. So the
  // largest file is requested at the first paint. runtime/download.js takes the request over.
  const requestAhead = (/** @type {string} */ address) => {
    if (modulesHaveLoaded()) return;
    const control = new AbortController();
    const pending = fetch(address, { signal: control.signal, referrerPolicy: "no-referrer" });
    pending.catch(() => {});
    Object.assign(self, { earlyRequest: { address, control, pending } });
  };

  // Python starts from the device's storage while the page is still being drawn.
  // runtime/worker-client.js takes the worker over.
  const address = document.currentScript ? document.currentScript.dataset.worker : "";
  if (address && !modulesHaveLoaded() && self.WebAssembly && "Worker" in self) {
    const name = `touchPoints=${navigator.maxTouchPoints}`;
    const worker = new Worker(address, { type: "module", name });
    Object.assign(self, { earlyWorker: worker });
    worker.onerror = (event) => {
      event.preventDefault();
      Object.assign(self, { earlyWorker: undefined });
    };
    if (/[?&]v=/.test(location.search)) {
      worker.onmessage = ({ data }) => {
        if (data.value) requestAnimationFrame(() => requestAhead(data.value));
      };
      worker.postMessage({ id: "early", task: "firstDownload" });
    }
  }

  // A reload alone would take a damaged script from the browser's cache again.
  const reloadAfresh = () => {
    const reload = () => location.reload();
    const main = document.querySelector("script[type=module]");
    if (main instanceof HTMLScriptElement) {
      fetch(main.src, { cache: "reload" })
        .then((response) => response.blob())
        .then(reload, reload);
    }
    setTimeout(reload, 5000);
  };

  const showLoadFailure = () => {
    if (modulesHaveLoaded()) return;
    for (const calculator of document.querySelectorAll("kampf-rechner:not([data-state=error])")) {
      calculator.setAttribute("data-state", "error");
      const status = calculator.querySelector("python-status");
      if (!status) continue;
      const text = document.createElement("span");
      text.setAttribute("role", "alert");
      text.textContent = "Der Rechner lädt nicht. Fehlt der Empfang, oder ist dein Browser zu alt?";
      const button = document.createElement("button");
      button.type = "button";
      button.className = "kr-action";
      button.textContent = "Erneut versuchen";
      button.onclick = reloadAfresh;
      status.append(text, button);
      status.setAttribute("data-phase", "failed");
    }
    // Look again, as the theme may swap in further pages with calculators.
    setTimeout(showLoadFailure, 1000);
  };
  addEventListener("load", showLoadFailure);
  // This cancels nothing: modules that arrive later still take over.
  setTimeout(showLoadFailure, 30000);
}
