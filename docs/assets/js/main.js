// The script of every page. Most of these modules do their work by being imported.

import "./calculators/element.js";
import "./inputs/site-links.js";
import "./ui/double-tap.js";
import "./ui/keyboard.js";
import "./pages/abbreviations.js";
import "./pages/menu.js";
import "./pages/page-changes.js";
import "./pages/passages.js";
import "./pages/print.js";
import "./search/element.js";
import "./spieltisch.js";
import "./pages/tables.js";
import "./offline/elements.js";
import { offlineCopy } from "./offline/copy.js";
import { reloadOnOtherRelease } from "./runtime/release.js";

reloadOnOtherRelease();
offlineCopy.begin();
