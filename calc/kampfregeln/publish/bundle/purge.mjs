// node purge.mjs PURGECSS_FOLDER JOB_FILE
// Prints, as a JSON list, what each of the job's contents uses of its style sheet.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [folder, file] = process.argv.slice(2);
const require = createRequire(join(folder, "package.json"));
const [{ PurgeCSS }, postcss] = [require(folder), require("postcss")];
const { css, contents, variables, firstPaint, skip } = JSON.parse(readFileSync(file, "utf8"));

// Nobody prints, points or types before the first paint.
const INTERACTIVE = /^[^(]*:(hover|active|focus)/;
const UNSEEN = /^(transition|animation|cursor|touch-action|-webkit-tap)/;
const sheet = postcss.parse(css);
// PurgeCSS drops a selector that consists only of `:is()` parts, even if it is used.
sheet.walkRules(/^:is\(.*\)$/, (rule) => {
  rule.before(postcss.comment({ text: "purgecss ignore" }));
});
if (firstPaint) {
  sheet.walkAtRules((rule) => {
    if (rule.name === "page" || rule.params === "print") rule.remove();
  });
  sheet.walkDecls(UNSEEN, (declaration) => declaration.remove());
  sheet.walkRules((rule) => {
    const still = rule.selectors.filter(
      (selector) => !INTERACTIVE.test(selector) && !(skip && selector.match(skip)),
    );
    if (still.length) rule.selectors = still;
    else rule.remove();
  });
}

const used = [];
for (const raw of contents) {
  const [result] = await new PurgeCSS().purge({
    content: [{ raw, extension: "html" }],
    css: [{ raw: sheet.toString() }],
    keyframes: true,
    variables: true,
    safelist: { variables },
  });
  used.push(result.css);
}
console.log(JSON.stringify(used));
