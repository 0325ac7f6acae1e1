import "./calculator/element.js";
import "./calculator/amending.js";
import "./calculator/arrow-keys.js";
import "./calculator/double-tap.js";
import "./calculator/keyboard.js";
import "./abbreviations.js";
import "./drawer.js";
import "./passages.js";
import "./print.js";
import "./search/element.js";
import "./spieltisch.js";
import "./tables.js";
import "./offline/status.js";
import "./offline/reset.js";
import { keeper } from "./offline/keeper.js";
import { reloadOnForeignPage } from "./runtime/release.js";

reloadOnForeignPage();
keeper.begin();
