// Makes the theme's menu on a narrow screen work by keyboard and with a screen reader.

import { linkToThisPage } from "./page-changes.js";

const toggle = /** @type {HTMLInputElement} */ (document.getElementById("__drawer"));
const menuButton = /** @type {HTMLElement} */ (document.querySelector("header [data-drawer]"));

/**
 * Open or close the menu, and move the focus along. The theme keeps its state in a checkbox that no
 * keyboard reaches.
 * @param {boolean} open
 */
function showDrawer(open) {
  if (toggle.checked !== open) toggle.click();
  const here =
    document.querySelector(".kr-nav [aria-current]") ?? document.querySelector(".kr-nav a");
  const target = open ? here : menuButton;
  if (target instanceof HTMLElement) target.focus({ preventScroll: !open });
}

toggle.addEventListener("change", () => {
  menuButton.setAttribute("aria-expanded", String(toggle.checked));
});

document.addEventListener("click", ({ target, detail }) => {
  // The search's back arrow lies on top of this button, and may be tapped twice.
  if (detail > 1) return;
  if (target instanceof Element && target.closest("[data-drawer]")) showDrawer(!toggle.checked);
});

// The theme closes the menu after a link, but never hears of one to the open page.
addEventListener(
  "click",
  (event) => {
    if (toggle.checked && linkToThisPage(event)) showDrawer(false);
  },
  { capture: true },
);

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && toggle.checked) showDrawer(false);
});

// The drawer would cover whatever the focus moves on to.
document.addEventListener("focusin", ({ target }) => {
  const outside =
    target instanceof Element && !target.closest(".md-sidebar--primary, [data-drawer]");
  if (toggle.checked && outside) toggle.click();
});
