// The addresses of the scripts' folder and of the site. They are relative to the bundle that this
// module becomes a part of.

export const scriptsRoot = new URL("./", import.meta.url);
export const siteRoot = new URL("../../", import.meta.url);
