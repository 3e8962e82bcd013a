// What this browser keeps between visits. In one that keeps nothing, Barrow still works.

const SHELF = "kept";

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const database = (async () => {
  // Two copies on one host each keep their own.
  const request = indexedDB.open(`barrow ${new URL(".", location.href).pathname}`);
  request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
  return settled(request);
})();

/** @template Value @param {string} name @param {Value} otherwise @returns {Promise<Value>} */
export function recall(name, otherwise) {
  return database
    .then((open) => settled(open.transaction(SHELF).objectStore(SHELF).get(name)))
    .then((value) => value ?? otherwise, () => otherwise);
}

/** @param {string} name @param {unknown} value @returns {Promise<boolean>} Whether it was kept. */
export function keep(name, value) {
  return database
    .then((open) => settled(open.transaction(SHELF, "readwrite").objectStore(SHELF).put(value, name)))
    .then(() => true, () => false);
}
