// Tells a screen reader the new answer once, when the input has come to rest.

const REST_MS = 900;
const region = document.createElement("div");
region.className = "kr-spoken";
region.setAttribute("role", "status");
region.id = "kr-announcer";
document.body.append(region);

let timer = 0;

/**
 * Have this text read out, unless another follows soon.
 * @param {string} text Empty to call off what is still waiting.
 */
export function announce(text) {
  clearTimeout(timer);
  if (!text) return;
  timer = setTimeout(() => {
    if (region.textContent !== text) region.textContent = text;
  }, REST_MS);
}
