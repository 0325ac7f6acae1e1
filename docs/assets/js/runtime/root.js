export const siteRoot = new URL("../../../", import.meta.url);
