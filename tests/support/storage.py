"""Scripts that read and empty what a page has stored."""

_IN_STORE = """(name, table, use) => new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(table);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
        const transaction = opening.result.transaction(table, "readwrite");
        const request = use(transaction.objectStore(table));
        transaction.oncomplete = () => resolve(request.result ?? null);
        opening.result.close();
    };
})"""

DOCUMENT = f"""() => ({_IN_STORE})("kampfregeln", "daten", (store) => store.get("text"))"""
# It has to wait for the writes that were begun before it.
LAST_ENTRIES = f"""() => ({_IN_STORE})("kampfregeln-eingaben", "eingaben", (s) => s.getAll())"""
# The channel tells the page, as another tab would.
EMPTY = f"""async () => {{
    localStorage.clear();
    sessionStorage.clear();
    await ({_IN_STORE})("kampfregeln", "daten", (store) => store.clear());
    await ({_IN_STORE})("kampfregeln-eingaben", "eingaben", (store) => store.clear());
    new BroadcastChannel("kampfregeln").postMessage("");
}}"""
