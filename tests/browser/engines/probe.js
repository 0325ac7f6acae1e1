// The first script of every page under test. WebKit's driver cannot read the console, so the
// page keeps its own list of problems, where it outlives the tab.
{
  /** @param {unknown} problem */
  const note = (problem) => {
    const known = localStorage.getItem("problems") ?? "";
    localStorage.setItem("problems", `${known}${location.pathname}: ${problem}\n`);
  };
  addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => note(`unhandled: ${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => {
    note(`policy: ${event.effectiveDirective} ${event.blockedURI} ${event.sourceFile}`);
  });
  for (const level of ["error", "warn"]) {
    console[level] = (...parts) => note(`${level}: ${parts.join(" ")}`);
  }

  window.workersStarted = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.workersStarted++;
    }
  };
}
