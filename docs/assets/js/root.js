// This file lies beside the bundles that it becomes a part of, so both addresses hold either way.

export const scriptsRoot = new URL("./", import.meta.url);
export const siteRoot = new URL("../../", import.meta.url);
