"""Scripts that read, fill and empty what a page has stored."""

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
# As another tab would save it.
FILL = f"""async (text) => {{
    const head = {{ revision: String(Math.random()), running: false }};
    await ({_IN_STORE})("kampfregeln", "daten", (s) => (s.put(text, "text"), s.put(head, "stand")));
    new BroadcastChannel("kampfregeln").postMessage("");
}}"""
# As a browser does it behind the back of an open tab.
EVICT = f"""() => ({_IN_STORE})("kampfregeln", "daten", (store) => store.clear())"""
# An open tab would keep a document that has merely vanished, so it is first shown a blank one.
EMPTY = f"""async () => {{
    const inDocument = (use) => ({_IN_STORE})("kampfregeln", "daten", use);
    const tell = () => new BroadcastChannel("kampfregeln").postMessage("");
    localStorage.clear();
    sessionStorage.clear();
    const head = await inDocument((store) => store.get("stand"));
    if (head) {{
        const isRunning = () => document.documentElement.hasAttribute("data-fight");
        const blank = {{ revision: "blank", since: head.since, running: !head.running }};
        await inDocument((store) => (store.put(null, "text"), store.put(blank, "stand")));
        tell();
        while (isRunning() !== blank.running) await new Promise((later) => setTimeout(later, 5));
    }}
    await ({EVICT})();
    await ({_IN_STORE})("kampfregeln-eingaben", "eingaben", (store) => store.clear());
    tell();
}}"""
